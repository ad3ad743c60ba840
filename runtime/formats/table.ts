import type { Type } from "../../generated/formats.ts";
import { escapeCell, isDelimiterRow, unescapeCell } from "../core/escape.ts";
import { Fault } from "../core/fault.ts";
import { type Fields, print, type Value } from "../core/values.ts";
import { writeNumber } from "./cells.ts";
import {
  columnsOf,
  type Grid,
  inHeaderOrder,
  inOrder,
  missingColumns,
  neededColumns,
  noSuchColumns,
  type Row,
  typedRows,
} from "./grid.ts";
import { appendText, type End, insertLines } from "./insert.ts";
import { findSection, type Line, markdownLines } from "./markdown.ts";
import { unseenRows } from "./unique.ts";

interface Table extends Grid {
  /** The offsets at which a row can be added. */
  start: number;
  end: number;
  /** The quote marks and indent before its rows. */
  margin: string;
  /** The row of dashes under its header. */
  rule: Row;
  /** The line of a row that may as well be the header of another table. */
  doubtful?: number;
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

const marginOf = (line: Line) => /^[\s>]*/.exec(line.text)?.[0] ?? "";
const isRule = ({ cells }: Row) => cells.every((cell) => /^:?-+:?$/.test(cell));
/** People also type a dash for an empty cell. */
const mayBeData = ({ cells }: Row) => cells.every((cell) => /^-{0,2}$/.test(cell));

/** The row of dashes, if this line below makes the one above it a header. */
function ruleAt(line: Line | undefined, open: Table | undefined): Row | undefined {
  if (!line || !isDelimiterRow(line.text.slice(marginOf(line).length))) return undefined;
  const row = parseRow(line);
  return open && mayBeData(row) && !isRule(row) ? undefined : row;
}

function addRow(table: Table, line: Line): void {
  const row = parseRow(line);
  const repeatsRule = table.rows.at(-1)?.cells.join("|") === table.header.cells.join("|");
  if (!isDelimiterRow(line.text.slice(marginOf(line).length)) || (mayBeData(row) && !repeatsRule)) table.rows.push(row);
  table.end = line.end;
}

function findTables(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const [i, line] of lines.entries()) {
    const below = lines[i + 1];
    // People leave blank lines and comments between rows, and mean the table to go on.
    if (line.inert || /^\s*(<!--.*-->\s*)?$/.test(line.text) || line.end === open?.start) continue;
    const touchesTable = line.start === open?.end;
    const rule = touchesTable ? undefined : ruleAt(below, open);
    if (!line.text.includes("|") || /^#{1,6} /.test(line.text)) open = undefined;
    else if (below && rule) {
      const header = parseRow(line);
      if (open && mayContinue(open, header, rule)) open.doubtful = line.number;
      tables.push((open = { header, rule, rows: [], start: below.end, end: below.end, margin: marginOf(below) }));
    } else if (open && (touchesTable || /^[\s>]*\|/.test(line.text))) addRow(open, line);
    else open = undefined;
  }
  return tables;
}

/** Whether what Markdown takes for a new header and its rule could be two more rows of the table above. */
function mayContinue(above: Table, header: Row, rule: Row): boolean {
  const sameWidth = header.cells.length === above.header.cells.length;
  return (
    sameWidth && mayBeData(rule) && !mayBeData(above.rule) && missingColumns(header, above.header.cells).length > 0
  );
}

function tablesWith(file: string, tables: readonly Table[], names: readonly string[]): Table[] {
  const matching = tables.filter(({ header }) => missingColumns(header, names).length === 0);
  if (matching.length === 0)
    throw noSuchColumns(
      file,
      tables.map(({ header }) => header),
      names,
    );
  const line = matching.find(({ doubtful }) => doubtful)?.doubtful;
  if (line)
    throw new Fault(
      "file-invalid",
      `${file}:${line}: this could be a row of the table above or the header of another; remove the gap above it, or write --- in the row below`,
    );
  return matching;
}

/** The rows of every table that has the columns, since people split one list under several headings. */
export function readTable(file: string, lines: readonly Line[], row: Type | undefined): Fields[] {
  return tablesWith(file, findTables(lines), neededColumns(row)).flatMap((table) => typedRows(file, table, row));
}

const writeCell = (cell: Value) => (typeof cell === "number" ? writeNumber(cell) : escapeCell(print(cell ?? "")));
const writeRow = (cells: readonly Value[]) => `| ${cells.map(writeCell).join(" | ")} |\n`;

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
  const fresh = unseenRows(file, tables, { rows, unique }, (text) => unescapeCell(escapeCell(text)).trim());
  const table = at === "end" ? tables.at(-1) : tables[0];
  const written = (table ? inHeaderOrder(file, table.header, fresh) : inOrder(names, fresh))
    .map((cells) => (table?.margin ?? "") + writeRow(cells))
    .join("");
  if (table)
    return { text: written ? insertLines(existing ?? "", table[at], written) : (existing ?? ""), added: fresh.length };
  const whole = `${existing?.trim() ? "\n" : ""}${writeRow(names)}${writeRow(names.map(() => "---"))}${written}`;
  return { text: appendText(file, existing, whole, "end", section), added: fresh.length };
}
