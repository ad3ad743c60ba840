import type { Json } from "../../generated/formats.ts";
import { Fault } from "./fault.ts";

/** Plain JSON. Null is the one absent value. */
export type Value = Json;
export type Fields = { [name: string]: Value };
export type Kind = "string" | "number" | "boolean" | "array" | "object";

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function kindOf(value: Value): Kind | "absent" {
  if (value === null) return "absent";
  return Array.isArray(value) ? "array" : (typeof value as Kind);
}

/** Own properties only, so that no name reaches a prototype. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T, name: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));
}

export function lookUp(holder: Value, key: Value): Value {
  if (holder === null) return null;
  if (isFields(holder)) return own(holder, print(key)) ?? null;
  if (Array.isArray(holder) || typeof holder === "string") {
    if (key === "length") return holder.length;
    if (typeof key === "number") return holder[key] ?? null;
  }
  throw wrongType(holder, `something that has ${quote(key)}`);
}

export function isTrue(value: Value): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function print(value: Value): string {
  if (typeof value === "object") throw wrongType(value, "text, a number or a boolean");
  return String(value);
}

export function asList(value: Value): Value[] {
  if (!Array.isArray(value)) throw wrongType(value, "a list");
  return value;
}

export function asFields(value: Value): Fields {
  if (!isFields(value)) throw wrongType(value, "an object");
  return value;
}

export function wrongType(value: Value, expected: string): Fault {
  return new Fault("type-error", `expected ${expected}, got ${quote(value)}`);
}

/** A value as messages show it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

export function equal(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => equal(item, b[i] ?? null));
  if (!isFields(a) || !isFields(b)) return false;
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...names].every((name) => equal(own(a, name) ?? null, own(b, name) ?? null));
}

/** A text that equal values share, for use as a key. */
export function identity(value: Value): string {
  return JSON.stringify(value, (_name, part: Value) =>
    isFields(part)
      ? Object.fromEntries(
          Object.entries(part)
            .filter(([, field]) => field !== null)
            .sort(([a], [b]) => compare(a, b)),
        )
      : part,
  );
}

/** By code unit and never by locale, so that every host sorts alike. Absent values come last in both directions. */
export function compare(a: Value, b: Value, direction = 1): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let i = 0; i < a.length && i < b.length; i++) {
      const order = compare(a[i] ?? null, b[i] ?? null, direction);
      if (order) return order;
    }
    return (a.length - b.length) * direction;
  }
  return a < b ? -direction : a > b ? direction : 0;
}

const weights = new WeakMap<object, number>();
const WORTH_REMEMBERING = 256;

/** About the length of a value as JSON. Remembered, since a value that holds itself twice over doubles at no cost. */
export function weigh(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return 4;
  let weight = weights.get(value);
  if (weight !== undefined) return weight;
  weight = 2;
  if (Array.isArray(value)) for (const item of value) weight += weigh(item) + 1;
  else for (const [name, field] of Object.entries(value)) weight += name.length + weigh(field) + 4;
  if (weight > WORTH_REMEMBERING) weights.set(value, weight);
  return weight;
}

/** Whether a parsed document nests deeper than `levels`. It looks no further down, so it cannot overflow the stack. */
export function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeper(part, levels - 1));
}
