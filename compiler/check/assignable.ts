import type { Type } from "../../generated/formats.ts";
import { describe, describeChoices, fieldOf, itemsOf, kindsOf, optional } from "../../runtime/core/types.ts";
import { own, quote } from "../../runtime/core/values.ts";

/**
 * Why a value of one type cannot stand where the other is expected, if it cannot.
 * Bounds, patterns and formats are left to run time.
 */
export function whyNotAssignable(actual: Type, expected: Type, name: string): string | undefined {
  if (actual.nullable && !expected.nullable) return `${name} may be absent`;
  if (actual.type === "never" || expected.type === "any") return undefined;
  if (
    !kindsOf(actual).every((kind) => kindsOf(expected).includes(kind)) ||
    (expected.type === "integer" && actual.type !== "integer")
  ) {
    return `${name} is ${describe(actual)}, but must be ${describe(expected)}`;
  }
  if (expected.enum && expected.type !== "boolean") {
    const stray = actual.enum?.find((value) => !expected.enum?.includes(value));
    if (!actual.enum || stray !== undefined)
      return `${name} may be ${stray === undefined ? `any ${actual.type}` : quote(stray)}, but must be ${describeChoices(expected.enum)}`;
  }
  if (expected.type === "array") return whyNotAssignable(itemsOf(actual), itemsOf(expected), `an item of ${name}`);
  return expected.type === "object" ? whyFieldsDiffer(actual, expected, name) : undefined;
}

function whyFieldsDiffer(actual: Type, expected: Type, name: string): string | undefined {
  for (const key of Object.keys({ ...expected.properties, ...actual.properties })) {
    const given = fieldOf(actual, key) ?? (actual.rest && optional(actual.rest));
    const declared = own(expected.properties, key) ?? expected.rest;
    const isRequired = expected.required?.includes(key) && declared?.default === undefined;
    if (!declared) return `${name} has a field "${key}", which is not allowed`;
    if (!own(actual.properties, key) && isRequired && !declared.nullable) return `${name} lacks the field "${key}"`;
    const problem = given && whyNotAssignable(given, isRequired ? declared : optional(declared), `${name}.${key}`);
    if (problem) return problem;
  }
  if (!actual.rest) return undefined;
  return expected.rest
    ? whyNotAssignable(actual.rest, optional(expected.rest), `a field of ${name}`)
    : `${name} may have fields that are not allowed`;
}

/** Whether a value of one type could ever equal a value of the other. */
export function comparable(a: Type, b: Type): boolean {
  if (a.type === "never" || b.type === "never") return true;
  if (a.type === "array" && b.type === "array") return comparable(itemsOf(a), itemsOf(b));
  return kindsOf(a).some((kind) => kindsOf(b).includes(kind));
}
