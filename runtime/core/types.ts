import type { Type } from "../../generated/formats.ts";
import { type Kind, mapValues, own, quote, type Value } from "./values.ts";

export const STRING: Type = { type: "string" };
export const NUMBER: Type = { type: "number" };
export const INTEGER: Type = { type: "integer" };
export const BOOLEAN: Type = { type: "boolean" };
export const DATE: Type = { type: "string", format: "date" };
export const DATE_TIME: Type = { type: "string", format: "date-time" };
/** Any JSON. It can be passed on and serialised, but not looked into. */
export const ANY: Type = { type: "any", nullable: true };
/** The items of an empty list. Also the type of a mistake: it fits everywhere, so one typo gives one error. */
export const NEVER: Type = { type: "never" };
export const ABSENT: Type = { type: "never", nullable: true };

export const SCALARS: readonly Kind[] = ["string", "number", "boolean"];
const KINDS: readonly Kind[] = [...SCALARS, "array", "object"];

export const listOf = (items: Type): Type => ({ type: "array", items });
export const objectOf = (properties: Record<string, Type>): Type => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
export const optional = (type: Type): Type => (type.nullable ? type : { ...type, nullable: true });
export const present = (type: Type): Type => (type.nullable ? { ...type, nullable: false } : type);
export const described = (type: Type, description: string): Type => ({ ...type, description });
export const itemsOf = (type: Type): Type => type.items ?? NEVER;
export const isMistake = (type: Type): boolean => type.type === "never" && !type.nullable;

/** One item of a list, which is absent unless the list is known to be long enough. */
export function itemAt(list: Type, index = 0): Type {
  return (list.minItems ?? 0) > index ? itemsOf(list) : optional(itemsOf(list));
}

export function typeOfConstant(value: Exclude<Value, object>): Type {
  if (value === null) return ABSENT;
  if (typeof value === "number") return { type: Number.isInteger(value) ? "integer" : "number", enum: [value] };
  return { type: typeof value === "string" ? "string" : "boolean", enum: [value] };
}

/** The kinds of value that a type admits, absence aside. */
export function kindsOf({ type }: Type): readonly Kind[] {
  if (type === "never") return [];
  if (type === "any") return KINDS;
  if (type === "scalar") return SCALARS;
  return [type === "integer" ? "number" : type];
}

export function fieldOf(object: Type, name: string): Type | undefined {
  const field = own(object.properties, name);
  if (!field) return undefined;
  const alwaysThere = object.required?.includes(name) || (field.default ?? null) !== null;
  return alwaysThere ? field : optional(field);
}

/** The type of a field whose name is not known. */
export function anyFieldOf(object: Type): Type {
  return Object.values(object.properties ?? {}).reduce(join, object.rest ?? NEVER);
}

/** The narrowest type that holds the values of both. */
export function join(a: Type, b: Type): Type {
  if (a === b) return a;
  const joined = joinPresent(a, b);
  return a.nullable || b.nullable ? optional(joined) : joined;
}

function joinPresent(a: Type, b: Type): Type {
  if (a.type === "never") return b;
  if (b.type === "never") return a;
  if (a.type === "array" && b.type === "array") {
    return { ...listOf(join(itemsOf(a), itemsOf(b))), minItems: Math.min(a.minItems ?? 0, b.minItems ?? 0) };
  }
  if (a.type === "object" && b.type === "object") return joinObjects(a, b);
  const kinds = new Set([...kindsOf(a), ...kindsOf(b)]);
  if (kinds.has("array") || kinds.has("object")) return { type: "any" };
  if (kinds.size > 1) return { type: "scalar" };
  return {
    type: a.type === b.type ? a.type : "number",
    ...(a.enum && b.enum && { enum: [...new Set([...a.enum, ...b.enum])] }),
    ...(a.format && a.format === b.format && { format: a.format }),
  };
}

function joinObjects(a: Type, b: Type): Type {
  const side = (object: Type, name: string) => fieldOf(object, name) ?? optional(object.rest ?? NEVER);
  const fields = mapValues({ ...a.properties, ...b.properties }, (_field, name) => join(side(a, name), side(b, name)));
  return { ...objectOf(fields), ...((a.rest || b.rest) && { rest: join(a.rest ?? NEVER, b.rest ?? NEVER) }) };
}

/** Forgets constants and lengths, for a variable that will be set again. */
export function widen(type: Type): Type {
  const { enum: _constants, minItems: _length, format: _format, ...wide } = type;
  if (wide.type === "integer") wide.type = "number";
  if (wide.items) wide.items = widen(wide.items);
  if (wide.properties) wide.properties = mapValues(wide.properties, widen);
  return wide;
}

const NOUNS = { string: "text", number: "a number", boolean: "a boolean", array: "a list", object: "an object" };

export function describeKinds(kinds: readonly Kind[]): string {
  return either(kinds.map((kind) => NOUNS[kind]));
}

/** A type as messages name it. */
export function describe(type: Type): string {
  if (type.type === "never") return "none";
  if (type.type === "any") return "data of no declared type";
  return type.type === "integer" ? "a whole number" : describeKinds(kindsOf(type));
}

export function describeChoices(values: readonly unknown[]): string {
  return either(values.length > 12 ? [...values.slice(0, 11).map(quote), "others"] : values.map(quote));
}

export function either(words: readonly string[], last = "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}
