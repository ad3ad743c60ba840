import type { Range } from "../runtime/core/position.ts";

export interface SourceFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  text: string;
}

/** Text that the expression parsers see: a whole template file, or the value of one YAML scalar. */
export interface Fragment {
  file: SourceFile;
  text: string;
  /** Where a range of the text stands in the file. */
  toFile(range: Range): Range;
}

export interface Span extends Range {
  fragment: Fragment;
}

export function wholeFile(file: SourceFile): Fragment {
  return { file, text: file.text, toFile: (range) => range };
}

export const textOf = (span: Span): string => span.fragment.text.slice(span.start, span.end);

/** From the start of one span to the end of another. Inlined code can mix fragments; then the last one stands. */
export function through(first: Span, last: Span): Span {
  if (first.fragment !== last.fragment) return last;
  return { fragment: first.fragment, start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

export type SourceProblem = "missing" | "link" | "too-large" | "not-text";

/** Where sources come from: the disk, or an editor's unsaved buffers over it. */
export interface SourceHost {
  read(path: string): string | { problem: SourceProblem };
}
