import { findSection, frontMatterLength, markdownLines, withoutBlankEnds } from "./markdown.ts";

export type End = "start" | "end";

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/** Adds whole lines at an offset, with the file's own line ends. Every byte that was there stays. */
export function insertLines(text: string, offset: number, lines: string): string {
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const lead = /^\uFEFF?$/.test(before) || /[\r\n]/.test(before.slice(-1)) ? "" : "\n";
  const added = lead + lines + (lines.endsWith("\n") ? "" : "\n");
  return before + added.replace(/\r?\n/g, lineEndOf(text)) + after;
}

export function appendText(file: string, existing: string | null, added: string, at: End, title?: string): string {
  if (existing === null) return insertLines("", 0, title === undefined ? added : `## ${title}\n\n${added}`);
  const lines = markdownLines(existing);
  if (title === undefined)
    return insertLines(
      existing,
      at === "end" ? existing.length : (lines[frontMatterLength(lines)]?.start ?? existing.length),
      added,
    );
  const section = findSection(file, lines, title);
  const body = withoutBlankEnds(section.lines);
  const offset = at === "end" ? body.at(-1)?.end : body[0]?.start;
  return offset === undefined
    ? insertLines(existing, section.start, `\n${added}`)
    : insertLines(existing, offset, added);
}
