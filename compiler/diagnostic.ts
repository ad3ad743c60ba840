import { positionAt } from "../runtime/core/position.ts";
import { type ArgumentsOf, CATALOGUE, type Code, type Severity } from "./catalogue.ts";
import type { Span } from "./source.ts";

/** Positions count from 1, and the end is exclusive. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: Severity;
  code: Code;
  message: string;
}

export type Place = Pick<Diagnostic, "file" | "line" | "column" | "endLine" | "endColumn">;

export function placeOf(span: Span): Place {
  const { path, text } = span.fragment.file;
  const { start, end } = span.fragment.toFile(span);
  const last = positionAt(text, Math.max(start, text.charAt(end - 1) === "\n" ? end - 1 : end));
  return { file: path, ...positionAt(text, start), endLine: last.line, endColumn: last.column };
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1, endLine: 1, endColumn: 1 });

export function diagnose<C extends Code>(code: C, place: Place, ...args: ArgumentsOf<C>): Diagnostic {
  const { severity, message } = CATALOGUE[code];
  return { ...place, severity, code, message: (message as (...given: ArgumentsOf<C>) => string)(...args) };
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === "error";

/** These are about the one word at their position. Each call of a macro may word them differently. */
const ABOUT_ONE_WORD: readonly Code[] = ["unknown-name", "unknown-field", "unknown-enum-value"];

const identityOf = ({ file, line, column, code, message }: Diagnostic) =>
  `${file}:${line}:${column} ${code} ${ABOUT_ONE_WORD.includes(code) ? "" : message}`;

/** In reading order, each once: a module or template that several blueprints share has its mistakes only once. */
export function arrange(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const once = new Map(diagnostics.map((each) => [identityOf(each), each]));
  return [...once.values()].sort((a, b) =>
    a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
  );
}
