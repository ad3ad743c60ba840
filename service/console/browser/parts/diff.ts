// A unified diff, drawn so that nothing in a file can pass for anything but that file's text.
import { type Child, h, hasInvisible } from "../dom.ts";
import { count } from "../format.ts";
import { badge, notice } from "./basics.ts";

interface Line {
  kind: "added" | "removed" | "kept" | "hunk";
  number?: number;
  text: string;
}

interface FileDiff {
  path: string;
  change: "New" | "Deleted" | "Changed";
  lines: Line[];
}

const FIRST_SHOWN = 500;
const SIGNS = { added: "+", removed: "−", kept: "", hunk: "" };

/** It goes by each hunk's line counts. An added line that reads "++ b/other" would otherwise look like a new file. */
function parse(diff: string): FileDiff[] {
  const files: FileDiff[] = [];
  let [before, oldLine, newLine, oldLeft, newLeft] = ["", 0, 0, 0, 0];
  for (const line of diff.split("\n").slice(0, -1)) {
    const [lines, text] = [files.at(-1)?.lines, line.slice(1)];
    if (line.startsWith("\\")) lines?.push({ kind: "hunk", text: text.trim() });
    else if (oldLeft > 0 || newLeft > 0) {
      const kind = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "kept";
      lines?.push({ kind, text, number: kind === "removed" ? oldLine : newLine });
      if (kind !== "added") [oldLine, oldLeft] = [oldLine + 1, oldLeft - 1];
      if (kind !== "removed") [newLine, newLeft] = [newLine + 1, newLeft - 1];
    } else if (line.startsWith("--- ")) before = line;
    else if (line.startsWith("+++ ")) {
      const change = line === "+++ /dev/null" ? "Deleted" : before === "--- /dev/null" ? "New" : "Changed";
      files.push({ path: (change === "Deleted" ? before : line).slice("+++ b/".length), change, lines: [] });
    } else {
      [oldLine = 0, oldLeft = 0, newLine = 0, newLeft = 0] = (line.match(/\d+/g) ?? []).map(Number);
      if (files.at(-1)?.change === "Changed") lines?.push({ kind: "hunk", text: line });
    }
  }
  return files;
}

const row = ({ kind, number, text }: Line) =>
  h(
    "div",
    { class: kind },
    h("span", {}, number ? String(number) : ""),
    h("span", {}, SIGNS[kind]),
    h("span", {}, text),
  );

function fileView({ path, change, lines }: FileDiff, isWhole: boolean): HTMLElement {
  const sum = (wanted: "added" | "removed") => `${SIGNS[wanted]}${lines.filter(({ kind }) => kind === wanted).length}`;
  const shown = isWhole ? lines.length : FIRST_SHOWN;
  const body = h("div", { class: "lines" }, lines.slice(0, shown).map(row));
  const more = h("button", { class: "quiet" }, `Show ${count(lines.length - shown, "more line")}`);
  more.addEventListener("click", () => more.replaceWith(h("div", { class: "lines" }, lines.slice(shown).map(row))));
  const summary = h("span", { class: "muted" }, `${sum("added")} ${sum("removed")}`);
  return h(
    "div",
    { class: "file" },
    h("header", {}, h("code", {}, path), summary, badge(change === "Deleted" ? "bad" : "plain", change)),
    body,
    lines.length > shown && more,
  );
}

/** A diff that awaits approval must be shown `isWhole`. */
export function diffView(diff: string, isWhole: boolean): Child {
  return [
    hasInvisible(diff.replaceAll("\r\n", "\n")) &&
      notice("warn", "This diff has invisible characters", "Each is shown by its code, in a box."),
    parse(diff).map((file) => fileView(file, isWhole)),
  ];
}
