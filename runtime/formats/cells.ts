// One cell as people type it. What could mean two things is refused, never guessed.
import type { Type } from "../../generated/formats.ts";
import { MONTHS } from "../core/functions/dates.ts";
import { quote, type Value } from "../core/values.ts";
import { plainName } from "./names.ts";

/** `readings` are what an ambiguous cell could mean. */
export type CellResult = { value: Value } | { problem: string; readings?: Value[] };

const BOOLEANS = new Map([
  ...["true", "yes", "y", "x", "[x]", "1", "✓", "✔", "✅"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0", "[]", "✗", "❌"].map((word) => [word, false] as const),
]);

/** Text that does not fit is handed back as it is, for the type check to refuse. */
export function readCell(cell: string, type: Type, decimalCommaLikely: boolean): CellResult {
  const isFreeText = type.type === "string" && !type.enum && !type.format;
  const text =
    isFreeText || type.format === "email" || type.format === "uri"
      ? cell
      : cell.replace(/^(\*{1,2}|_{1,2}|`)(.+)\1$/, "$2");
  const choice =
    type.enum?.find((each) => String(each) === text) ??
    onlyOne(type.enum?.filter((each) => typeof each === "string" && plainName(each) === plainName(text)));
  if (choice !== undefined) return { value: choice };
  if (text === "" || (!isFreeText && /^([-–—]|n\/a)$/i.test(text))) {
    if (type.default !== undefined || type.nullable) return { value: type.default ?? null };
    return isFreeText ? { value: "" } : { problem: "is empty; fill it in, or make the column optional" };
  }
  if (type.type === "number" || type.type === "integer") return readNumber(text, decimalCommaLikely);
  if (type.type === "boolean") return { value: BOOLEANS.get(plainName(text.replaceAll("\uFE0F", ""))) ?? text };
  return type.format === "date" ? readDate(text) : { value: text };
}

const onlyOne = <T>(matches: T[] | undefined) => (matches?.length === 1 ? matches[0] : undefined);

function readNumber(typed: string, decimalCommaLikely: boolean): CellResult {
  const text = typed.replace("−", "-").replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, "");
  const mark = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (mark === "," || (mark && decimalCommaLikely)) {
    return {
      problem: `${quote(typed)} could be ${text.replace(mark, "")} or ${text.replace(mark, ".")}0; write it one of those ways`,
      readings: [Number(text.replace(mark, "")), Number(text.replace(mark, "."))],
    };
  }
  let plain = text.replace(",", ".");
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) plain = text.replaceAll(",", "");
  else if (!mark && /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(text))
    plain = text.replaceAll(".", "").replace(",", ".");
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return { value: typed };
  const isExact = !/^[+-]?\d+$/.test(plain) || Number.isSafeInteger(Number(plain));
  return isExact
    ? { value: Number(plain) }
    : { problem: `${typed} has too many digits for a number; make the column a string` };
}

/** A number in a form that readNumber does not refuse. */
export function writeNumber(number: number, decimalCommaLikely = false): string {
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) return number.toExponential();
  return "problem" in readNumber(String(number), decimalCommaLikely) ? `${number}0` : String(number);
}

function readDate(typed: string): CellResult {
  const text = typed.replace(/[T ]00:00(:00(\.0+)?)?Z?$/, "");
  const iso = (year: string, month: string | number, day: string) => ({
    value: `${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`,
  });
  const [, year, month = "", day = ""] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  if (year) return iso(year, month, day);

  const [, first = "", mark, second = "", lastYear] = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/.exec(text) ?? [];
  if (lastYear) {
    if (mark === "." || Number(first) > 12 || Number(first) === Number(second)) return iso(lastYear, second, first);
    if (Number(second) > 12) return iso(lastYear, first, second);
    return {
      problem: `${quote(typed)} could be ${iso(lastYear, second, first).value} or ${iso(lastYear, first, second).value}; write it one of those ways`,
      readings: [iso(lastYear, second, first).value, iso(lastYear, first, second).value],
    };
  }

  const named =
    /^(?:(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<name>[a-z]{3,9})\.?|(?<name2>[a-z]{3,9})\.? (?<day2>\d\d?)(?:st|nd|rd|th)?),?[ -](?<year>\d{4})$/i.exec(
      text,
    )?.groups;
  const name = (named?.name ?? named?.name2)?.toLowerCase();
  const index = name ? MONTHS.findIndex((each) => each.toLowerCase().startsWith(name)) : -1;
  return named?.year && index !== -1 ? iso(named.year, index + 1, named.day ?? named.day2 ?? "") : { value: typed };
}
