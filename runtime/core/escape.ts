// A template yields pieces: the author's own text, and values. The target decides how a value stays a value.
import { assembleYaml } from "./escape-yaml.ts";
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
  if (target === "yaml") return assembleYaml(pieces);
  return { markdown, json, commit }[target](splitLines(pieces)).join("\n");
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
  const frontMatterEnd = /^\uFEFF?---\s*$/.test(skeletons[0] ?? "")
    ? Math.max(
        skeletons.findIndex((shape, i) => i > 0 && /^(---|\.\.\.)\s*$/.test(shape)),
        0,
      )
    : 0;
  let inTable = false;
  const body = lines.slice(frontMatterEnd).map((line, i) => {
    const [shape = "", below = ""] = skeletons.slice(frontMatterEnd + i, frontMatterEnd + i + 2);
    inTable = /^[\s>]*\|/.test(shape) || (shape.includes("|") && (inTable || isDelimiterRow(below)));
    return inTable ? write(line, escapeCell, (piece) => piece.from !== "author") : write(line);
  });
  if (frontMatterEnd === 0) return body;
  const frontMatter = lines.slice(0, frontMatterEnd).flatMap((line): Line => [...line, { text: "\n", from: "author" }]);
  return [assembleYaml(frontMatter) + body.join("\n")];
}

/** Inside the author's quotes a value is escaped; outside them, text becomes a whole string. */
function json(lines: Line[]): string[] {
  return lines.map((line) => {
    let quoted = false;
    return line
      .map((piece) => {
        if (piece.from !== "author")
          return quoted ? inQuotes(piece.text) : isText(piece) ? JSON.stringify(piece.text) : piece.text;
        for (const [token] of piece.text.matchAll(/\\.|"/g)) if (token === '"') quoted = !quoted;
        return piece.text;
      })
      .join("");
  });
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
