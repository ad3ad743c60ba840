import { stringify } from "csv-stringify/sync";
import type { Type } from "../../generated/formats.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Fields, Value } from "../core/values.ts";
import { writeNumber } from "./cells.ts";
import { findHeader, type Header } from "./csv-header.ts";
import { cellText, parseRows } from "./csv-rows.ts";
import { columnsOf, type Grid, inHeaderOrder, inOrder, neededColumns, typedRows } from "./grid.ts";
import { lineEndOf } from "./insert.ts";
import type { RowsToAdd } from "./table.ts";
import { unseenRows } from "./unique.ts";

const decimalCommaLikely = (delimiter: string) => delimiter === ";";

function findGrid(file: string, text: string, names: readonly string[]): Grid & Header {
  const found = findHeader(file, text, names);
  const { header, delimiter, start } = found;
  try {
    const rows = parseRows(text.slice(start), delimiter, header.lastLine + 1);
    return { ...found, rows, decimalCommaLikely: decimalCommaLikely(delimiter) };
  } catch (error) {
    throw new Fault("file-invalid", `${file} is not CSV below its header on line ${header.line}: ${messageOf(error)}`);
  }
}

/** Cells past the last name may mean that the header is a title, and would be lost either way. */
function refuseUnnamedCells(file: string, { header, rows }: Grid): void {
  const named = header.cells.findLastIndex(Boolean) + 1;
  const wider = rows.find(({ cells }) => cells.slice(named).some(Boolean));
  if (wider)
    throw new Fault(
      "file-invalid",
      `${file}:${wider.line}: the row has more cells than the header on line ${header.line} has names; name every column, quote a separator inside a cell, or give columns`,
    );
}

export function readCsv(file: string, text: string, row: Type | undefined): Fields[] {
  if (text.trim() === "" && !row) return [];
  const grid = findGrid(file, text, neededColumns(row));
  if (!row?.properties) refuseUnnamedCells(file, grid);
  return typedRows(file, grid, row);
}

function writeRecords(records: Value[][], delimiter = ",", lineEnd = "\n"): string {
  const cast = {
    boolean: String,
    number: (n: number) => ({ value: writeNumber(n, decimalCommaLikely(delimiter)), escape_formulas: false }),
  };
  return stringify(records, {
    delimiter,
    record_delimiter: lineEnd,
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast,
  });
}

export function writeCsv(rows: readonly Fields[], declared: readonly string[] = []): string {
  const names = [...new Set([...declared, ...columnsOf(rows)])];
  return names.length === 0 ? "" : writeRecords([names, ...inOrder(names, rows)]);
}

export function appendCsvRows(
  file: string,
  existing: string | null,
  { rows, at, unique }: RowsToAdd,
): { text: string; added: number } {
  const grid = existing?.trim() ? findGrid(file, existing, columnsOf(rows)) : undefined;
  const fresh = unseenRows(file, grid ? [grid] : [], { rows, unique }, cellText);
  if (!existing || !grid) return { text: writeCsv(fresh), added: fresh.length };
  const lineEnd = lineEndOf(existing);
  const offset = at === "end" ? existing.length : grid.start;
  const lead = fresh.length === 0 || /[\r\n]/.test(existing.charAt(offset - 1)) ? "" : lineEnd;
  const written = writeRecords(inHeaderOrder(file, grid.header, fresh), grid.delimiter, lineEnd);
  return { text: existing.slice(0, offset) + lead + written + existing.slice(offset), added: fresh.length };
}
