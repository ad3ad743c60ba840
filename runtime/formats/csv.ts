import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { Type } from "../../generated/formats.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Fields, Value } from "../core/values.ts";
import {
  columnsOf,
  type Grid,
  inHeaderOrder,
  isBlank,
  missingColumns,
  neededColumns,
  noSuchColumns,
  type Row,
  typedRows,
  unseenRows,
} from "./grid.ts";
import { lineEndOf } from "./insert.ts";
import { splitLines } from "./markdown.ts";
import type { RowsToAdd } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header is looked for, below titles and notes. */
const TITLE_LINES = 30;

function parseRows(text: string, delimiter: string, firstLine: number): Row[] {
  const records: string[][] = parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  });
  let next = firstLine;
  return records.map((record) => {
    const line = next;
    next += 1 + (record.join("").match(/\r\n?|\n/g)?.length ?? 0);
    // Takes off the apostrophe that keeps a cell from being a formula.
    return { line, cells: record.map((cell) => cell.replace(/^'(?=[=+\-@\t\r＝＋－＠])/, "").trim()) };
  });
}

/** The separator is the one that yields a header with the wanted columns. */
function findGrid(file: string, text: string, names: readonly string[]): Grid & { delimiter: string; start: number } {
  const candidates = splitLines(text.slice(0, 1 << 20))
    .slice(0, TITLE_LINES)
    .flatMap((line) =>
      DELIMITERS.flatMap((delimiter) => {
        const closed = line.text.split('"').length % 2 === 1;
        const [header] =
          closed && !/^sep=.$/i.test(line.text) ? attempt(() => parseRows(line.text, delimiter, line.number)) : [];
        return header && !isBlank(header) ? [{ header, delimiter, line }] : [];
      }),
    );
  const fitting = candidates.filter(({ header }) => missingColumns(header, names).length === 0);
  const width = ({ header }: (typeof candidates)[number]) => header.cells.filter(Boolean).length;
  const [best] = fitting
    .filter(({ line }) => names.length === 0 || line === fitting[0]?.line)
    .toSorted((a, b) => width(b) - width(a));
  if (!best)
    throw noSuchColumns(
      file,
      candidates.toSorted((a, b) => width(b) - width(a)).map(({ header }) => header),
      names,
    );
  const { header, delimiter, line } = best;
  try {
    return {
      header,
      delimiter,
      start: line.end,
      rows: parseRows(text.slice(line.end), delimiter, line.number + 1),
      decimalCommaLikely: delimiter === ";",
    };
  } catch (error) {
    throw new Fault("file-invalid", `${file} is not CSV below its header on line ${line.number}: ${messageOf(error)}`);
  }
}

function attempt(parseOne: () => Row[]): Row[] {
  try {
    return parseOne();
  } catch {
    return [];
  }
}

export function readCsv(file: string, text: string, row: Type | undefined): Fields[] {
  return text.trim() === "" && !row ? [] : typedRows(file, findGrid(file, text, neededColumns(row)), row);
}

function writeRecords(records: Value[][], delimiter = ",", lineEnd = "\n"): string {
  const cast = { boolean: String, number: (n: number) => ({ value: String(n), escape_formulas: false }) };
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
  return names.length === 0 ? "" : writeRecords([names, ...inHeaderOrder(names, rows)]);
}

export function appendCsvRows(
  file: string,
  existing: string | null,
  { rows, at, unique }: RowsToAdd,
): { text: string; added: number } {
  const grid = existing?.trim() ? findGrid(file, existing, columnsOf(rows)) : undefined;
  const fresh = unseenRows(file, grid ? [grid] : [], rows, unique);
  if (!existing || !grid) return { text: writeCsv(fresh), added: fresh.length };
  const lineEnd = lineEndOf(existing);
  const offset = at === "end" ? existing.length : grid.start;
  const lead = fresh.length === 0 || /[\r\n]/.test(existing.charAt(offset - 1)) ? "" : lineEnd;
  const written = writeRecords(inHeaderOrder(grid.header.cells, fresh), grid.delimiter, lineEnd);
  return { text: existing.slice(0, offset) + lead + written + existing.slice(offset), added: fresh.length };
}
