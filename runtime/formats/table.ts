import type { Type } from "../../generated/formats.ts";
import { escapeCell, isDelimiterRow, unescapeCell } from "../core/escape.ts";
import { type Fields, print, type Value } from "../core/values.ts";
import {
  columnsOf,
  type Grid,
  inHeaderOrder,
  missingColumns,
  neededColumns,
  noSuchColumns,
  type Row,
  typedRows,
  unseenRows,
} from "./grid.ts";
import { appendText, type End, insertLines } from "./insert.ts";
import { findSection, type Line, markdownLines } from "./markdown.ts";

interface Table extends Grid {
  /** The offsets at which a row can be added. */
  start: number;
  end: number;
}

function parseRow({ number, text }: Line): Row {
  const cuts = Array.from(text.matchAll(/(?<!\\)\|/g), ({ index }) => index);
  const opening = /^[\s>]*\|/.test(text) ? [] : [-1];
  const closing = text.slice((cuts.at(-1) ?? -1) + 1).trim() === "" ? [] : [text.length];
  const edges = [...opening, ...cuts, ...closing];
  const raw = edges.slice(1).map((edge, i) => text.slice((edges[i] ?? 0) + 1, edge));
  return {
    line: number,
    cells: raw.map((cell) => unescapeCell(cell).trim()),
    columns: raw.map((cell, i) => (edges[i] ?? 0) + 2 + Math.max(cell.search(/\S/), 0)),
  };
}

function findTables(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const [i, line] of lines.entries()) {
    const below = lines[i + 1];
    // People leave blank lines and comments between rows, and mean the table to go on.
    if (line.inert || /^\s*(<!--.*-->\s*)?$/.test(line.text) || line.end === open?.start) continue;
    const touchesTable = line.start === open?.end;
    if (!line.text.includes("|") || /^#{1,6} /.test(line.text)) open = undefined;
    else if (below && !touchesTable && isDelimiterRow(below.text.replace(/^[\s>]*/, ""))) {
      tables.push((open = { header: parseRow(line), rows: [], start: below.end, end: below.end }));
    } else if (open && (touchesTable || /^[\s>]*\|/.test(line.text))) {
      if (!isDelimiterRow(line.text)) open.rows.push(parseRow(line));
      open.end = line.end;
    } else open = undefined;
  }
  return tables;
}

function tablesWith(file: string, tables: readonly Table[], names: readonly string[]): Table[] {
  const matching = tables.filter(({ header }) => missingColumns(header, names).length === 0);
  if (matching.length === 0)
    throw noSuchColumns(
      file,
      tables.map(({ header }) => header),
      names,
    );
  return matching;
}

/** The rows of every table that has the columns, since people split one list under several headings. */
export function readTable(file: string, lines: readonly Line[], row: Type | undefined): Fields[] {
  return tablesWith(file, findTables(lines), neededColumns(row)).flatMap((table) => typedRows(file, table, row));
}

const writeRow = (cells: readonly Value[]) => `| ${cells.map((cell) => escapeCell(print(cell ?? ""))).join(" | ")} |\n`;

export interface RowsToAdd {
  rows: Fields[];
  at: End;
  unique?: string;
  section?: string;
}

export function appendTableRows(
  file: string,
  existing: string | null,
  { rows, at, unique, section }: RowsToAdd,
): { text: string; added: number } {
  const lines = markdownLines(existing ?? "");
  const all = findTables(section === undefined || existing === null ? lines : findSection(file, lines, section).lines);
  const names = columnsOf(rows);
  const tables = all.length === 0 ? [] : tablesWith(file, all, names);
  const fresh = unseenRows(file, tables, rows, unique);
  const table = at === "end" ? tables.at(-1) : tables[0];
  const written = inHeaderOrder(table?.header.cells ?? names, fresh)
    .map(writeRow)
    .join("");
  if (table)
    return { text: written ? insertLines(existing ?? "", table[at], written) : (existing ?? ""), added: fresh.length };
  const whole = `${existing?.trim() ? "\n" : ""}${writeRow(names)}${writeRow(names.map(() => "---"))}${written}`;
  return { text: appendText(file, existing, whole, "end", section), added: fresh.length };
}
