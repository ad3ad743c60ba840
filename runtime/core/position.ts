/** Offsets into a text; the end is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Both count from 1. A column counts UTF-16 units, as editors do. */
export function positionAt(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", end + 1))
    [line, lineStart] = [line + 1, end + 1];
  return { line, column: offset - lineStart + 1 };
}

export function describePosition(file: string, text: string, offset: number): string {
  const { line, column } = positionAt(text, offset);
  return `${file}:${line}:${column}`;
}
