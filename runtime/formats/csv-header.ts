// Finds a CSV file's header and separator, below any titles.
import { Fault } from "../core/fault.ts";
import { type CsvRow, parseRows } from "./csv-rows.ts";
import { isBlank, missingColumns, noSuchColumns } from "./grid.ts";
import { type Line, splitLines } from "./markdown.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header is looked for, below titles and notes. */
const TITLE_LINES = 30;

export interface Header {
  header: CsvRow;
  delimiter: string;
  /** The offset just below it. */
  start: number;
}

/** A line as each separator would split it, the one with the most filled cells first. */
interface Candidate {
  line: Line;
  splits: Header[];
  best: Header;
}

const width = ({ header }: Header) => header.cells.filter(Boolean).length;
const cellCount = ({ splits }: Candidate, delimiter: string) =>
  splits.find((split) => split.delimiter === delimiter)?.header.cells.length ?? 0;

function firstRow(text: string, delimiter: string, line: number): CsvRow | undefined {
  try {
    return parseRows(text, delimiter, line, 1)[0];
  } catch {
    return undefined;
  }
}

function* candidates(text: string): Generator<Candidate> {
  // A quoted cell may run on below the last line that can start a header.
  const lines = splitLines(text.slice(0, 1 << 20)).slice(0, 2 * TITLE_LINES);
  for (const line of lines.slice(0, TITLE_LINES)) {
    if (/^sep=.$/i.test(line.text)) continue;
    const source = text.slice(line.start, line.text.includes('"') ? lines.at(-1)?.end : line.end);
    const splits = DELIMITERS.flatMap((delimiter) => {
      const header = firstRow(source, delimiter, line.number);
      return header ? [{ header, delimiter, start: lines[header.lastLine - 1]?.end ?? text.length }] : [];
    }).toSorted((a, b) => width(b) - width(a));
    const [best] = splits;
    if (best && !splits.some(({ header }) => isBlank(header))) yield { line, splits, best };
  }
}

/** The first line that has the columns, with the separator that yields them. */
export function findHeader(file: string, text: string, names: readonly string[]): Header {
  if (names.length === 0) return inferHeader(file, text);
  const tried: Header[] = [];
  for (const { splits } of candidates(text)) {
    const fitting = splits.find(({ header }) => missingColumns(header, names).length === 0);
    if (fitting) return fitting;
    tried.push(...splits);
  }
  throw noSuchColumns(
    file,
    tried.toSorted((a, b) => width(b) - width(a)).map(({ header }) => header),
    names,
  );
}

/** Without names to go by, the header is the first line of several cells that is no title. */
function inferHeader(file: string, text: string): Header {
  const records: Candidate[] = [];
  for (const each of candidates(text)) if (each.line.start >= (records.at(-1)?.best.start ?? 0)) records.push(each);
  const [first] = records;
  if (!first) throw noSuchColumns(file, [], []);
  const wide = records.filter(({ best }) => width(best) > 1);
  const found = wide.find((each, i) => !isTitle(each, wide[i + 1], records)) ?? first;
  if (found === first) return found.best;

  // In a file of one column, a cell may hold a separator and so look like a header.
  const { delimiter } = found.best;
  const below = records.slice(records.indexOf(found) + 1);
  const split = below.filter((each) => cellCount(each, delimiter) > 1);
  const isSetOff = !records.some(({ best }) => best.start === found.line.start);
  if (below.length > 0 ? split.length * 2 >= below.length : isSetOff || delimiter === ",") return found.best;
  throw new Fault(
    "file-invalid",
    `${file}: the header could be line ${first.line.number} or line ${found.line.number}; give columns to say which`,
  );
}

/** A title that holds a separator reads as prose or has a blank line under it, and the table below is wider. */
function isTitle({ line, best }: Candidate, next: Candidate | undefined, records: readonly Candidate[]): boolean {
  if (!next || width(next.best) <= width(best) || cellCount(next, best.delimiter) === best.header.cells.length)
    return false;
  const isProse = (text: string) => text.includes(`${best.delimiter} `);
  return (isProse(line.text) && !isProse(next.line.text)) || !records.some((each) => each.line.start === best.start);
}
