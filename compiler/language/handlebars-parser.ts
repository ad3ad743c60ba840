import { type Position, type Program, parse } from "handlebars/dist/cjs/handlebars/compiler/base.js";
import { messageOf } from "../../runtime/core/fault.ts";
import type { Compilation } from "../compilation.ts";
import { type SourceFile, type Span, wholeFile } from "../source.ts";

export interface ParsedHandlebars {
  root: Program;
  spanOf(node: { loc: { start: Position; end: Position } }): Span;
}

export function parseHandlebars(compilation: Compilation, file: SourceFile): ParsedHandlebars | undefined {
  const fragment = wholeFile(file);
  const lineStarts = [0, ...Array.from(file.text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  const offsetOf = ({ line, column }: Position) => (lineStarts[line - 1] ?? file.text.length) + column;
  const unclosed = unclosedBlock(compilation, file);
  try {
    return {
      root: parse(file.text),
      spanOf: ({ loc }) => ({ fragment, start: offsetOf(loc.start), end: offsetOf(loc.end) }),
    };
  } catch (error) {
    if (error instanceof RangeError) compilation.holdTo("nesting", Infinity, { fragment, start: 0, end: 0 });
    const message = messageOf(error);
    const [, mismatch, line = /on line (\d+)/.exec(message)?.[1] ?? 1, column] =
      /^(.*) - (\d+):(\d+)$/.exec(message) ?? [];
    const found = /got '(\w+)'/.exec(message)?.[1];
    if (found === "EOF" && unclosed) {
      compilation.report("template-syntax", unclosed.span, `this block has no {{/${unclosed.name}}}`);
    } else {
      const lineStart = offsetOf({ line: Number(line), column: 0 });
      const start = mismatch ? lineStart + Number(column) : offendingOffset(file.text, lineStart, message);
      const problem =
        found === "OPEN_ENDBLOCK" ? "this closes no block" : "Handlebars cannot read this; is a }} or a quote missing?";
      compilation.report("template-syntax", { fragment, start, end: start + 2 }, mismatch ?? problem);
    }
    return undefined;
  }
}

/** The parser names a line and quotes the text around the error, with a row of dashes up to it. */
function offendingOffset(text: string, lineStart: number, message: string): number {
  const [, excerpt = "", dashes = ""] = message.split("\n");
  const line = text.slice(lineStart).split("\n", 1)[0] ?? "";
  const upcoming = excerpt.slice(dashes.length - 1);
  for (let length = upcoming.length; length > 0; length--) {
    const at = line.lastIndexOf(upcoming.slice(0, length));
    if (at !== -1) return lineStart + at;
  }
  return lineStart;
}

/** The parser does not say which block is left open, and is slow on very deep ones, so they are counted first. */
function unclosedBlock(compilation: Compilation, file: SourceFile): { name: string; span: Span } | undefined {
  const open: { name: string; span: Span }[] = [];
  for (const { 0: whole, 1: mark, 2: name = "", index } of file.text.matchAll(/\{\{~?([#^/])[*>]? ?([\w-]+)/g)) {
    const span = { fragment: wholeFile(file), start: index, end: index + whole.length };
    if (mark === "/") open.pop();
    else compilation.holdTo("nesting", open.push({ name, span }), span);
  }
  return open.at(-1);
}
