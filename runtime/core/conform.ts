import type { StringFormat, Type } from "../../generated/formats.ts";
import { compileRegex } from "./regex.ts";
import { isDate, isDateTime } from "./time.ts";
import { describe, describeChoices, itemsOf, kindsOf } from "./types.ts";
import { type Fields, isFields, kindOf, own, quote, type Value } from "./values.ts";

export type DataPath = readonly (string | number)[];
export interface Misfit {
  path: DataPath;
  problem: string;
}

const MOST_MISFITS = 10;

const FORMATS: Record<StringFormat, (text: string) => boolean> = {
  date: isDate,
  "date-time": isDateTime,
  email: (text) => /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d-]+\.)+[a-z\d-]+$/i.test(text),
  uri: (text) => /^[a-z][a-z\d+.-]*:[!#-;=?-[\]_a-z~]+$/i.test(text),
  uuid: (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text),
};

/**
 * Checks a value against a type and fills in defaults, without changing the original.
 * With `nullIsMissing`, a null in a field that is not required counts as left out: strict model APIs and YAML say it so.
 */
export function conform(value: Value, type: Type, { nullIsMissing = false } = {}): { value: Value; misfits: Misfit[] } {
  const misfits: Misfit[] = [];
  const path: (string | number)[] = [];

  function report(problem: string, ...below: string[]): void {
    if (misfits.length < MOST_MISFITS) misfits.push({ path: [...path, ...below], problem });
  }

  function checkBelow(key: string | number, part: Value, expected: Type): Value {
    path.push(key);
    const checked = check(part, expected);
    path.pop();
    return checked;
  }

  function check(part: Value, expected: Type): Value {
    if (part === null && expected.nullable) return part;
    const problem = kindProblem(part, expected) ?? boundProblem(part, expected);
    if (problem) report(problem);
    if (expected.type === "array" && Array.isArray(part))
      return part.map((item, i) => checkBelow(i, item, itemsOf(expected)));
    return expected.type === "object" && isFields(part) ? checkFields(part, expected) : part;
  }

  function checkFields(fields: Fields, expected: Type): Fields {
    const checked = new Map<string, Value>();
    for (const [name, field] of Object.entries(fields)) {
      const declared = own(expected.properties, name) ?? expected.rest;
      if (!declared) report("is not an allowed field", name);
      else if (field === null && nullIsMissing && !declared.nullable && !expected.required?.includes(name)) continue;
      else checked.set(name, checkBelow(name, field, declared));
    }
    for (const [name, declared] of Object.entries(expected.properties ?? {})) {
      if (declared.default !== undefined && !checked.has(name))
        checked.set(name, checkBelow(name, declared.default, declared));
    }
    for (const name of expected.required ?? []) if (!checked.has(name)) report("is missing", name);
    return Object.fromEntries(checked);
  }

  return { value: check(value, type), misfits };
}

function kindProblem(value: Value, type: Type): string | undefined {
  const kind = kindOf(value);
  const fits =
    kind !== "absent" &&
    kindsOf(type).includes(kind) &&
    (kind !== "number" || (type.type === "integer" ? Number.isInteger(value) : Number.isFinite(value)));
  if (fits && (!type.enum || type.enum.some((allowed) => allowed === value))) return undefined;
  const shown = typeof value === "number" ? value : quote(value);
  return `must be ${type.enum ? describeChoices(type.enum) : describe(type)}, not ${shown}`;
}

function boundProblem(value: Value, type: Type): string | undefined {
  if (typeof value === "number") {
    if (value < (type.minimum ?? -Infinity)) return `must be at least ${type.minimum}, not ${value}`;
    if (value > (type.maximum ?? Infinity)) return `must be at most ${type.maximum}, not ${value}`;
    if (value <= (type.exclusiveMinimum ?? -Infinity)) return `must be above ${type.exclusiveMinimum}, not ${value}`;
    if (value >= (type.exclusiveMaximum ?? Infinity)) return `must be below ${type.exclusiveMaximum}, not ${value}`;
  } else if (Array.isArray(value)) {
    if (value.length < (type.minItems ?? 0)) return `must have at least ${type.minItems} items, not ${value.length}`;
    if (value.length > (type.maxItems ?? Infinity))
      return `must have at most ${type.maxItems} items, not ${value.length}`;
  } else if (typeof value === "string") {
    const length = type.minLength === undefined && type.maxLength === undefined ? 0 : Array.from(value).length;
    if (length < (type.minLength ?? 0)) return `must have at least ${type.minLength} characters, not ${length}`;
    if (length > (type.maxLength ?? Infinity)) return `must have at most ${type.maxLength} characters, not ${length}`;
    if (type.format && !FORMATS[type.format](value)) return `must be a valid ${type.format}, not ${quote(value)}`;
    if (type.pattern && !compileRegex(type.pattern).test(value))
      return `must match ${type.pattern}, not ${quote(value)}`;
  }
  return undefined;
}

export function describePath(path: DataPath): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : i ? `.${key}` : key)).join("");
}

/** `whole` names the value itself, for a misfit at its root. */
export function describeMisfits(misfits: readonly Misfit[], whole: string): string {
  return misfits.map(({ path, problem }) => `${describePath(path) || whole} ${problem}`).join("; ");
}
