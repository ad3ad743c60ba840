import { structuredPatch } from "diff";
import type { Change } from "../core/ports.ts";

/** Finding the shortest diff of two very different files takes quadratic time. Past this, one replaces the other. */
const MOST_EDITS = 2000;

function hunksOf(before: string, after: string): string[] {
  const patch =
    before && after
      ? structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_EDITS })
      : undefined;
  if (patch)
    return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ]);
  const [old, current] = [before, after].map((text) => (text === "" ? [] : text.replace(/\n$/, "").split("\n"))) as [
    string[],
    string[],
  ];
  const side = (mark: string, lines: string[], text: string) => [
    ...lines.map((line) => mark + line),
    ...(/[^\n]$/.test(text) ? ["\\ No newline at end of file"] : []),
  ];
  const range = ({ length }: string[]) => `${Math.min(length, 1)},${length}`;
  return [`@@ -${range(old)} +${range(current)} @@`, ...side("-", old, before), ...side("+", current, after)];
}

export function unifiedDiff(before: ReadonlyMap<string, string | null>, changes: readonly Change[]): string {
  return changes
    .flatMap(({ path, text }) => {
      const old = before.get(path) ?? null;
      return [
        `--- ${old === null ? "/dev/null" : `a/${path}`}`,
        `+++ ${text === null ? "/dev/null" : `b/${path}`}`,
        ...hunksOf(old ?? "", text ?? ""),
      ];
    })
    .map((line) => `${line}\n`)
    .join("");
}
