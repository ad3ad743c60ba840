// What Markdown tables and CSV files share: a header, rows of cells, and columns matched by name.
import type { Type } from "../../generated/formats.ts";
import { conform } from "../core/conform.ts";
import { Fault } from "../core/fault.ts";
import { suggest } from "../core/suggest.ts";
import { STRING } from "../core/types.ts";
import { type Fields, own, type Value } from "../core/values.ts";
import { readCell } from "./cells.ts";
import { nameFinder, plainName } from "./names.ts";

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
  const find = nameFinder(header.cells);
  return names.filter((name) => find(name).length === 0);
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

/** Gives a column's index, or -1. Two columns for one name are refused, and so are two names for one column. */
export function columnFinder(file: string, header: Row): (name: string) => number {
  const find = nameFinder(header.cells);
  const taken = new Map<number, string>();
  const refuse = (problem: string) => new Fault("file-invalid", `${file}:${header.line}: ${problem}`);
  return (name) => {
    const [index, again] = find(name);
    if (index === undefined) return -1;
    if (again !== undefined) throw refuse(`two columns are named "${name}"`);
    const other = taken.get(index) ?? name;
    if (other !== name) throw refuse(`"${other}" and "${name}" both name the column "${header.cells[index]}"`);
    taken.set(index, name);
    return index;
  };
}

const fieldName = (header: string) =>
  header
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("_") ?? header;

interface Column {
  name: string;
  type: Type;
  index: number;
}

function columnsIn(file: string, header: Row, row: Type | undefined): Column[] {
  const indexOf = columnFinder(file, header);
  if (row?.properties)
    return Object.entries(row.properties).map(([name, type]) => ({ name, type, index: indexOf(name) }));
  const cells = header.cells.filter(Boolean);
  const uses = new Map<string, number>();
  for (const name of cells.map(fieldName)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return cells.map((cell) => {
    // "Done %" beside "Done" keeps its sign, or the two would be one field.
    const name = fieldName(cell);
    const keepsSigns = uses.get(name) !== 1 && plainName(name) !== plainName(cell);
    return { name: keepsSigns ? cell.toLowerCase() : name, type: STRING, index: indexOf(cell) };
  });
}

export function typedRows(
  file: string,
  { header, rows, decimalCommaLikely = false }: Grid,
  row: Type | undefined,
): Fields[] {
  const columns = columnsIn(file, header, row);
  const width = header.cells.findLastIndex(Boolean) + 1;
  const repeatsHeader = ({ cells }: Row) => width > 1 && header.cells.every((cell, i) => cell === (cells[i] ?? ""));

  function cellValue({ line, cells, columns: starts }: Row, { type, index }: Column): Value {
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

/** Each row's values in the order of a file's header. */
export function inHeaderOrder(file: string, header: Row, rows: readonly Fields[]): Value[][] {
  const indexOf = columnFinder(file, header);
  const places = new Map(columnsOf(rows).map((name) => [indexOf(name), name]));
  return inOrder(
    header.cells.map((_cell, i) => places.get(i)),
    rows,
  );
}

export const inOrder = (names: readonly (string | undefined)[], rows: readonly Fields[]): Value[][] =>
  rows.map((row) => names.map((name) => (name === undefined ? null : (own(row, name) ?? null))));
