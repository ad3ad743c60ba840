import { parse } from "csv-parse/sync";
import type { Row } from "./grid.ts";

export interface CsvRow extends Row {
  /** Past `line` where a quoted cell holds a line break. */
  lastLine: number;
}

/** Takes off the apostrophe that keeps a cell from being a formula. */
export const cellText = (cell: string): string =>
  cell
    .replace(/^'(?=[=+\-@\t\r＝＋－＠])/, "")
    .replace(/\r\n?/g, "\n")
    .trim();

/** Drops spaces after a quoted cell. The parser's own `rtrim` would also refuse a cell such as `"Big" deal`. */
function withoutPadding(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\r\\n]`;
  return text.replace(new RegExp(`((?:^|${edge}) *"[^"]*(?:""[^"]*)*")(?: +(?=${edge}|$))?`, "g"), "$1");
}

export function parseRows(text: string, delimiter: string, firstLine: number, most?: number): CsvRow[] {
  const records: string[][] = parse(withoutPadding(text, delimiter), {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    record_delimiter: ["\r\n", "\n", "\r"],
    to: most,
  });
  let next = firstLine;
  return records.map((record) => {
    const line = next;
    next += 1 + (record.join().match(/\r\n?|\n/g)?.length ?? 0);
    return { line, lastLine: next - 1, cells: record.map(cellText) };
  });
}
