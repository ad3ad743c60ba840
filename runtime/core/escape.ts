// A template yields pieces: the author's own text, and values. The target decides how a value stays a value.
import { Fault } from "./fault.ts";
import { extensionOf } from "./paths.ts";

export type Target = "text" | "html" | "markdown" | "yaml" | "json" | "csv" | "commit";

export interface Piece {
  text: string;
  /** `markup` is text that the author vouched for as HTML. `data` is a number, a boolean or JSON. */
  from: "author" | "value" | "markup" | "data";
}

const TARGETS = new Map<string, Target>([
  ...["html", "htm", "xhtml", "xml", "svg"].map((extension) => [extension, "html"] as const),
  ...["md", "markdown", "mdx"].map((extension) => [extension, "markdown"] as const),
  ["yaml", "yaml"],
  ["yml", "yaml"],
  ["json", "json"],
  ["csv", "csv"],
]);

export const targetOf = (path: string): Target => TARGETS.get(extensionOf(path)) ?? "text";

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  '"': "&quot;",
  "'": "&#39;",
  "<": "&lt;",
  ">": "&gt;",
  "`": "&#96;",
  "\\": "&#92;",
};
export const escapeHtml = (text: string): string =>
  text.replace(/[&"'<>`\\]/g, (character) => ENTITIES[character] ?? character);

/** Parsers disagree about a backslash before a pipe, so one that could stand there becomes an entity. */
export function escapeCell(text: string): string {
  return text
    .replace(/\\(?=\||$)/g, "&#92;")
    .replaceAll("|", "\\|")
    .replace(/\r\n?|\n/g, "<br>");
}

export function unescapeCell(text: string): string {
  return text
    .replaceAll("\\|", "|")
    .replaceAll("&#92;", "\\")
    .replace(/<br ?\/?>/gi, "\n");
}

export const isDelimiterRow = (line: string): boolean =>
  line.includes("|") && /^[\s|:-]+$/.test(line) && line.includes("-");

type Line = Piece[];

const isText = (piece: Piece) => piece.from === "value" || piece.from === "markup";
const oneLine = (text: string) => text.replace(/[\r\n]+/g, " ");
const inQuotes = (text: string) => JSON.stringify(text).slice(1, -1);
/** The line with a placeholder for each value, so that no value can change how its line is read. */
const skeleton = (line: Line) => line.map((piece) => (piece.from === "author" ? piece.text : "x")).join("");
const write = (line: Line, escape: (text: string) => string = String, applies = isText) =>
  line.map((piece) => (applies(piece) ? escape(piece.text) : piece.text)).join("");

export function assemble(pieces: Piece[], target: Target): string {
  if (target === "text" || pieces.every((piece) => piece.from === "author")) return write(pieces);
  if (target === "html") return write(pieces, escapeHtml, (piece) => piece.from === "value" || piece.from === "data");
  if (target === "csv")
    throw new Fault(
      "bad-value",
      "a CSV file cannot be made from a template with values; write it with data, or append rows",
    );
  // A lone value is the whole document, so there is no structure for it to break out of.
  if (target !== "commit" && skeleton(pieces).trim() === "x") return write(pieces);
  return { markdown, yaml, json, commit }[target](splitLines(pieces)).join("\n");
}

function splitLines(pieces: Piece[]): Line[] {
  let line: Line = [];
  const lines = [line];
  for (const piece of pieces) {
    if (piece.from !== "author") line.push(piece);
    else {
      for (const [i, text] of piece.text.split("\n").entries()) {
        if (i > 0) lines.push((line = []));
        if (text) line.push({ text, from: "author" });
      }
    }
  }
  return lines;
}

function markdown(lines: Line[]): string[] {
  const skeletons = lines.map(skeleton);
  const frontMatterEnd = skeletons[0] === "---" ? Math.max(skeletons.indexOf("---", 1), 0) : 0;
  let inTable = false;
  const body = lines.slice(frontMatterEnd).map((line, i) => {
    const [shape = "", below = ""] = skeletons.slice(frontMatterEnd + i, frontMatterEnd + i + 2);
    inTable = /^[\s>]*\|/.test(shape) || (shape.includes("|") && (inTable || isDelimiterRow(below)));
    return inTable ? write(line, escapeCell, (piece) => piece.from !== "author") : write(line);
  });
  return [...yaml(lines.slice(0, frontMatterEnd)), ...body];
}

/** Text that YAML reads back as the same text without quotes. */
const isPlain = (text: string) =>
  /^(?!(true|false|null|yes|no|on|off)$)(\p{L}[\p{L}\d ./()_@-]*(?<! )|\d{4}-[\dW-]+)$/iu.test(text);

function yaml(lines: Line[]): string[] {
  let blockIndent = Infinity;
  return lines.map((line) => {
    const shape = skeleton(line);
    const indent = shape.length - shape.trimStart().length;
    if (shape.trim() === "") return write(line);
    if (indent > blockIndent) return write(line, (text) => text.replace(/\r\n?|\n/g, `\n${" ".repeat(indent)}`));
    blockIndent = /[:-] [|>][+-]?\s*$/.test(shape) ? indent : Infinity;
    if (!line.some(isText)) return write(line);
    const lead = /^\s*(- )*([^"'[{#:]+: +)?/.exec(shape)?.[0] ?? "";
    const opening = shape.charAt(lead.length);
    if (opening === '"') return write(line, inQuotes);
    if (opening === "'" || opening === "#") return write(line, (text) => oneLine(text).replaceAll("'", "''"));
    if (opening === "[" || opening === "{" || !write(line).startsWith(lead) || shape.endsWith(":")) {
      return writeFlow(line, (text) => (isPlain(text) ? text : JSON.stringify(text)));
    }
    const scalar = write(line).slice(lead.length);
    return lead + (isPlain(scalar) ? scalar : JSON.stringify(scalar));
  });
}

const json = (lines: Line[]): string[] => lines.map((line) => writeFlow(line, (text) => JSON.stringify(text)));

/** Inside the author's double quotes a value is escaped; outside them, `bare` makes it a whole scalar. */
function writeFlow(line: Line, bare: (text: string) => string): string {
  let quoted = false;
  return line
    .map((piece) => {
      if (piece.from !== "author") return quoted ? inQuotes(piece.text) : isText(piece) ? bare(piece.text) : piece.text;
      for (const [token] of piece.text.matchAll(/\\.|"/g)) if (token === '"') quoted = !quoted;
      return piece.text;
    })
    .join("");
}

/** A value may give the body, but none of its lines may pass for a trailer or for the end of the message. */
function commit(lines: Line[]): string[] {
  return lines.map((line, row) => {
    if (line.every((piece) => piece.from === "author")) return write(line);
    if (row === 0 || (/^[\w-]+: /.test(skeleton(line)) && line[0]?.from === "author"))
      return write(line, oneLine, (piece) => piece.from !== "author");
    return write(line).replace(/^(?=[ \t]*([\w-]+[ \t]*:|---))/gm, "> ");
  });
}
