// What Markdown tables and CSV files share: a header, rows of cells, and columns matched by name.
import type { Type } from "../../generated/formats.ts";
import { conform } from "../core/conform.ts";
import { Fault } from "../core/fault.ts";
import { suggest } from "../core/suggest.ts";
import { STRING } from "../core/types.ts";
import { type Fields, own, print, type Value } from "../core/values.ts";
import { readCell } from "./cells.ts";
import { plainName } from "./markdown.ts";

export interface Row {
  line: number;
  cells: string[];
  /** Where each cell starts on its line, from 1. Without it, messages count cells. */
  columns?: number[];
}

export interface Grid {
  header: Row;
  rows: Row[];
  /** Semicolons part the cells, so 1.234 may well be a thousand and more. */
  decimalCommaLikely?: boolean;
}

export const isBlank = (row: Row): boolean => row.cells.every((cell) => cell === "");

export function missingColumns(header: Row, names: readonly string[]): string[] {
  const there = new Set(header.cells.map(plainName));
  return names.filter((name) => !there.has(plainName(name)));
}

/** A column with a default may be left out of the file. */
export function neededColumns(row: Type | undefined): string[] {
  return Object.entries(row?.properties ?? {}).flatMap(([name, type]) => (type.default === undefined ? [name] : []));
}

/** For a file in which no header has all the columns: says what the nearest one lacks. */
export function noSuchColumns(file: string, headers: readonly Row[], names: readonly string[]): Fault {
  const [nearest] = headers.toSorted((a, b) => missingColumns(a, names).length - missingColumns(b, names).length);
  if (!nearest)
    return new Fault("file-invalid", `${file} has no table; it needs a header with the columns ${names.join(", ")}`);
  const [name = ""] = missingColumns(nearest, names);
  return new Fault(
    "file-invalid",
    `${file}:${nearest.line}: the table has no column "${name}"${suggest(name, nearest.cells.filter(Boolean))}`,
  );
}

function columnOf(file: string, header: Row, name: string): number {
  const names = header.cells.map(plainName);
  const index = names.indexOf(plainName(name));
  if (index !== names.lastIndexOf(plainName(name)))
    throw new Fault("file-invalid", `${file}:${header.line}: two columns are named "${name}"`);
  return index;
}

const fieldName = (header: string) =>
  header
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("_") ?? header;

export function typedRows(
  file: string,
  { header, rows, decimalCommaLikely = false }: Grid,
  row: Type | undefined,
): Fields[] {
  const declared =
    row?.properties ?? Object.fromEntries(header.cells.filter(Boolean).map((cell) => [fieldName(cell), STRING]));
  const columns = Object.entries(declared).map(([name, type]) => ({ name, type, index: columnOf(file, header, name) }));
  const width = header.cells.findLastIndex(Boolean) + 1;
  const repeatsHeader = ({ cells }: Row) => width > 1 && header.cells.every((cell, i) => cell === (cells[i] ?? ""));

  function cellValue({ line, cells, columns: starts }: Row, { type, index }: (typeof columns)[number]): Value {
    const read = readCell(cells[index] ?? "", type, decimalCommaLikely);
    const problem = "problem" in read ? read.problem : conform(read.value, type).misfits[0]?.problem;
    if (problem === undefined && "value" in read) return read.value;
    throw new Fault(
      "file-invalid",
      `${file}:${line}:${starts?.[index] ?? index + 1}: column "${header.cells[index]}" ${problem}`,
    );
  }

  return rows
    .filter((each) => !isBlank(each) && !repeatsHeader(each))
    .map((each) => {
      if (each.cells.slice(header.cells.length).some(Boolean)) {
        throw new Fault(
          "file-invalid",
          `${file}:${each.line}: the row has ${each.cells.length} cells, but the header has ${header.cells.length}; quote or escape a separator inside a cell`,
        );
      }
      return Object.fromEntries(columns.map((column) => [column.name, cellValue(each, column)]));
    });
}

export const columnsOf = (rows: readonly Fields[]): string[] => [...new Set(rows.flatMap(Object.keys))];

/** The rows whose key is neither in the grids nor in an earlier row. */
export function unseenRows(file: string, grids: readonly Grid[], rows: Fields[], unique: string | undefined): Fields[] {
  if (unique === undefined) return rows;
  const seen = new Set(
    grids.flatMap(({ header, rows: existing }) => {
      const index = columnOf(file, header, unique);
      return existing.map(({ cells }) => cells[index]);
    }),
  );
  return rows.filter((row) => {
    const key = print(Object.entries(row).find(([name]) => plainName(name) === plainName(unique))?.[1] ?? "")
      .replace(/\r\n?/g, "\n")
      .trim();
    return !seen.has(key) && seen.add(key);
  });
}

/** Each row's values in the order of the header. */
export function inHeaderOrder(header: readonly string[], rows: readonly Fields[]): Value[][] {
  const names = header.map(plainName);
  const places = new Map(columnsOf(rows).map((name) => [names.indexOf(plainName(name)), name]));
  return rows.map((row) => names.map((_name, i) => own(row, places.get(i) ?? "") ?? null));
}
