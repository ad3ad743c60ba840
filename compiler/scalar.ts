// Maps a position in a YAML scalar's value back into its source. Quoting, folding and indentation
// only change white space and escapes, so the other characters of both line up one for one.
import type { Scalar } from "yaml";
import type { Fragment, SourceFile } from "./source.ts";

const ESCAPE = /\\(?:x\w{2}|u\w{4}|U\w{8}|[\s\S])/y;
const ESCAPED_SPACE = /^\\([ \t\ntnrvfLP_]|x(09|0[a-d]|20|a0)|u00(09|0[a-d]|20|a0))$/;

/** The source offset of each character of the value that is not white space. */
function inkOffsets(source: string, node: Scalar): number[] {
  let [at = 0, end = 0] = node.range ?? [];
  if (node.type?.startsWith("QUOTE")) [at, end] = [at + 1, end - 1];
  else if (node.type?.startsWith("BLOCK")) at = source.indexOf("\n", at) + 1 || end;
  const offsets: number[] = [];
  while (at < end) {
    ESCAPE.lastIndex = at;
    const escaped = node.type === "QUOTE_DOUBLE" ? ESCAPE.exec(source)?.[0] : undefined;
    if (escaped ? !ESCAPED_SPACE.test(escaped) : /\S/.test(source.charAt(at))) offsets.push(at);
    if (escaped && /^\\U(?!0000)/.test(escaped)) offsets.push(at);
    at += escaped?.length ?? (node.type === "QUOTE_SINGLE" && source[at] === "'" ? 2 : 1);
  }
  return [...offsets, end];
}

export function scalarFragment(file: SourceFile, text: string, findNode: () => Scalar | undefined): Fragment {
  let offsets: number[] | undefined;
  const inkBefore = (offset: number) => text.slice(0, offset).replace(/\s+/g, "").length;
  return {
    file,
    text,
    toFile({ start, end }) {
      const node = offsets ? undefined : findNode();
      offsets ??= node ? inkOffsets(file.text, node) : [0];
      const last = offsets.at(-1) ?? 0;
      const from = offsets[inkBefore(start)] ?? last;
      return { start: from, end: Math.max(from, Math.min((offsets[inkBefore(end) - 1] ?? last) + 1, last)) };
    },
  };
}
