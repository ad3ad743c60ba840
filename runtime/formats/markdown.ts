// Just enough of Markdown's block structure to find headings, tables and tasks, and to edit a file by line.
import { Fault } from "../core/fault.ts";
import { suggest } from "../core/suggest.ts";
import { nameFinder } from "./names.ts";

export interface Line {
  /** From 1. */
  number: number;
  /** Without its line end. */
  text: string;
  start: number;
  /** Just past its line end. */
  end: number;
  /** In front matter, a code fence or a comment, where nothing is structure. */
  inert: boolean;
}

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: whole, 1: content = "", index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const mark = index === 0 && content.startsWith("\uFEFF") ? 1 : 0;
    if (whole.length > mark)
      lines.push({
        number: lines.length + 1,
        text: content.slice(mark),
        start: index + mark,
        end: index + whole.length,
        inert: false,
      });
  }
  return lines;
}

/** How many lines the front matter takes, with both fences. */
export function frontMatterLength(lines: readonly Line[]): number {
  if (lines[0]?.text.trimEnd() !== "---") return 0;
  return lines.findIndex((line, i) => i > 0 && /^(---|\.\.\.)$/.test(line.text.trimEnd())) + 1;
}

export function markdownLines(text: string): Line[] {
  const lines = splitLines(text);
  const frontMatter = frontMatterLength(lines);
  let closes: ((line: string) => boolean) | undefined;
  for (const line of lines) {
    line.inert = line.number <= frontMatter || closes !== undefined;
    if (line.inert) {
      if (closes?.(line.text)) closes = undefined;
      continue;
    }
    const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line.text)?.[1];
    if (fence) closes = (next) => next.trim().startsWith(fence) && /^(`+|~+)$/.test(next.trim());
    else if (line.text.trimStart().startsWith("<!--") && !line.text.includes("-->"))
      closes = (next) => next.includes("-->");
    line.inert = closes !== undefined;
  }
  return lines;
}

export interface Heading {
  title: string;
  level: number;
  /** Indexes into the lines: the heading's first, and the first below it. */
  at: number;
  body: number;
}

export function headings(lines: readonly Line[]): Heading[] {
  return lines.flatMap((line, at) => {
    if (line.inert) return [];
    const marks = /^ {0,3}(#{1,6})(?:\s|$)/.exec(line.text);
    if (marks?.[1])
      return [
        {
          title: line.text.slice(marks[0].length).trim().replace(/ #+$/, "").trim(),
          level: marks[1].length,
          at,
          body: at + 1,
        },
      ];
    const underline = /^ {0,3}(=+|-+)$/.exec(lines[at + 1]?.text.trimEnd() ?? "")?.[1];
    const isParagraph = /^ {0,3}(?![-*+>|=]|\d+[.)] )\S/.test(line.text) && !lines[at - 1]?.text.trim();
    return underline && isParagraph
      ? [{ title: line.text.trim(), level: underline.startsWith("=") ? 1 : 2, at, body: at + 2 }]
      : [];
  });
}

export interface Section {
  lines: Line[];
  /** The offset at which its body starts. */
  start: number;
}

/** What stands under a heading, down to the next of the same or a higher level. */
export function findSection(file: string, lines: readonly Line[], title: string): Section {
  const all = headings(lines);
  const [heading, again] = nameFinder(all.map((each) => each.title))(title).map((i) => all[i]);
  if (!heading)
    throw new Fault(
      "file-missing",
      `${file} has no section "${title}"${suggest(
        title,
        all.map((each) => each.title),
      )}`,
    );
  if (again)
    throw new Fault(
      "file-invalid",
      `${file}:${again.at + 1}: the section "${title}" is also at line ${heading.at + 1}; rename one`,
    );
  const next = all.find(({ at, level }) => at > heading.at && level <= heading.level);
  return { lines: lines.slice(heading.body, next?.at), start: lines[heading.body - 1]?.end ?? 0 };
}

export function withoutBlankEnds(lines: readonly Line[]): Line[] {
  const hasText = (line: Line) => line.text.trim() !== "";
  return lines.slice(Math.max(lines.findIndex(hasText), 0), lines.findLastIndex(hasText) + 1);
}

export function readTasks(lines: readonly Line[]): { text: string; done: boolean; section: string }[] {
  const titles = new Map(headings(lines).map(({ at, title }) => [at, title]));
  let section = "";
  return lines.flatMap((line, i) => {
    section = titles.get(i) ?? section;
    const task = line.inert ? null : /^[\s>]*(?:[-*+]|\d+[.)])\s*\[([\sxX]{0,3})\](?![([])/.exec(line.text);
    return task ? [{ text: line.text.slice(task[0].length).trim(), done: /x/i.test(task[1] ?? ""), section }] : [];
  });
}
