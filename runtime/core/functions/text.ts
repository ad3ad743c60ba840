import { escapeHtml } from "../escape.ts";
import { compileRegex } from "../regex.ts";
import { INTEGER, listOf, optional, STRING } from "../types.ts";
import { weigh } from "../values.ts";
import { anything, type Builtin, builtin, flag, number, pattern, scalar, text } from "./builtin.ts";

function transform(doc: string, change: (input: string) => string): Builtin {
  return builtin({ doc, parameters: [text("text")], returns: STRING, run: ([input]) => change(input) });
}

const capitalize = (word: string) => word.toLowerCase().replace(/^./s, (first) => first.toUpperCase());
const LONGEST_JSON_INDENT = 10;

export const textFunctions: Record<string, Builtin> = {
  upper: transform("In capitals.", (input) => input.toUpperCase()),
  lower: transform("In small letters.", (input) => input.toLowerCase()),
  capitalize: transform("The first letter a capital, the rest small.", capitalize),
  title: transform("Each word capitalised.", (input) => input.split(" ").map(capitalize).join(" ")),
  trim: transform("Without white space at either end.", (input) => input.trim()),
  urlencode: transform("Percent-encoded for a URL.", (input) => encodeURIComponent(Buffer.from(input).toString())),
  slug: transform("Small letters and digits joined by dashes, safe in a path.", (input) =>
    (
      input
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? []
    ).join("-"),
  ),
  string: builtin({
    doc: "The value as text.",
    parameters: [scalar("value")],
    returns: STRING,
    run: ([value]) => String(value),
  }),
  escape: builtin({
    doc: "Escaped for HTML, once. Also `e`.",
    parameters: [scalar("value")],
    returns: STRING,
    run: ([value]) => escapeHtml(String(value)),
  }),
  wordcount: builtin({
    doc: "The number of words.",
    parameters: [text("text")],
    returns: INTEGER,
    run: ([input]) => input.match(/\w+/g)?.length ?? 0,
  }),
  split: builtin({
    doc: "The parts between separators.",
    parameters: [text("text"), text("separator")],
    returns: listOf(STRING),
    run([input, separator], { meter }) {
      meter.spend(input.length / 4);
      return input.split(separator);
    },
  }),
  replace: builtin({
    doc: "With `old` replaced, at most `count` times.",
    parameters: [text("text"), scalar("old"), scalar("new"), number("count", -1)],
    returns: STRING,
    run([input, old, replacement, count], { meter }) {
      const [from, to] = [String(old), String(replacement)];
      const parts = from === "" ? ["", ...(input ? input.split("") : [""]), ""] : input.split(from);
      meter.spend(parts.length);
      meter.spendCharacters(input.length + parts.length * to.length);
      if (count === -1 || from === "" || count >= parts.length - 1) return parts.join(to);
      const replaced = Math.max(Math.ceil(count), 0) + 1;
      return [parts.slice(0, replaced).join(to), ...parts.slice(replaced)].join(from);
    },
  }),
  truncate: builtin({
    doc: "Cut to a length, at a space unless `killwords`, with `end` added.",
    parameters: [text("text"), number("length", 255), flag("killwords", false), text("end", "...")],
    returns: STRING,
    run([input, wanted, killwords, end]) {
      const length = wanted || 255;
      if (input.length <= length) return input;
      const space = killwords ? -1 : input.lastIndexOf(" ", length);
      // Half of a character cannot be written.
      return input.substring(0, space === -1 ? length : space).replace(/\p{Cs}$/u, "") + end;
    },
  }),
  indent: builtin({
    doc: "Every line but the first indented, or that one too.",
    parameters: [text("text"), number("width", 4), flag("first", false)],
    returns: STRING,
    run([input, width, first], { meter }) {
      if (input === "") return "";
      const lines = input.split("\n");
      const spaces = Math.max(Math.ceil(width || 4), 0);
      meter.spendCharacters(input.length + lines.length * spaces);
      return lines.map((line, i) => (i || first ? " ".repeat(spaces) + line : line)).join("\n");
    },
  }),
  extract: builtin({
    doc: "What an RE2 pattern first matches, or its first group. Absent without a match.",
    parameters: [text("text"), pattern],
    returns: optional(STRING),
    run([subject, source], { meter }) {
      meter.spend(subject.length);
      const matcher = compileRegex(source).matcher(subject);
      return matcher.find() ? matcher.group(Math.min(matcher.groupCount(), 1)) : null;
    },
  }),
  dump: builtin({
    doc: "As JSON, indented by `spaces`. Also `tojson` and `json`.",
    parameters: [anything("value"), number("spaces", 0)],
    returns: STRING,
    run([value, spaces], { meter }) {
      meter.spend((weigh(value) * (1 + Math.min(Math.max(spaces, 0), LONGEST_JSON_INDENT))) / 16);
      return JSON.stringify(value, null, spaces);
    },
  }),
  "indent partial": builtin({
    parameters: [text("text"), text("indent")],
    returns: STRING,
    run([input, indent], { meter }) {
      const lines = input === "" ? [] : input.split(/(?<=\n)/);
      meter.spendCharacters(input.length + lines.length * indent.length);
      return lines.map((line) => indent + line).join("");
    },
  }),
};
