import type { FieldSchemas, SchemaObject, TenantSchema, Type } from "../generated/formats.ts";
import { conform, describeMisfits } from "../runtime/core/conform.ts";
import { Fault } from "../runtime/core/fault.ts";
import { compileRegex } from "../runtime/core/regex.ts";
import { suggest } from "../runtime/core/suggest.ts";
import { ANY, DATE, describe, NEVER, optional, typeOfConstant } from "../runtime/core/types.ts";
import { quote } from "../runtime/core/values.ts";
import type { Compilation } from "./compilation.ts";
import type { Field } from "./parse.ts";

const NUMBER_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] as const;
const KEYWORDS_OF = {
  object: ["properties", "required", "additionalProperties"],
  array: ["items", "minItems", "maxItems"],
  string: ["minLength", "maxLength", "pattern", "format"],
  number: NUMBER_KEYWORDS,
} as const;
const COPIED = ["description", "default", "minItems", "maxItems", ...KEYWORDS_OF.string, ...NUMBER_KEYWORDS] as const;

/** Lowers a tenant's JSON Schema to the checker's own type. No code is ever generated from it. */
export function lowerSchema(compilation: Compilation, field: Field<TenantSchema>): Type {
  const { value } = field;
  if (!field.sound) return NEVER;
  if (typeof value !== "string") return lowerObject(compilation, field.as(value));
  const name = value.replace("?", "");
  const type = name === "date" ? DATE : ({ type: name } as Type);
  return name === value ? type : optional(type);
}

/** Inputs and columns: one schema each, required unless it has a default or may be absent. */
export function lowerFields(compilation: Compilation, fields: Field<FieldSchemas> | undefined): Type {
  const properties = (fields?.members() ?? []).map((field) => [field.name, lowerSchema(compilation, field)] as const);
  const required = properties.filter(([, type]) => type.default === undefined && !type.nullable).map(([name]) => name);
  return { type: "object", properties: Object.fromEntries(properties), required };
}

export function lowerDeclaredInputs(compilation: Compilation, owner: Field<{ inputs?: FieldSchemas }>): Type {
  return owner.mentions("inputs") && !owner.open("inputs") ? NEVER : lowerFields(compilation, owner.open("inputs"));
}

function lowerObject(compilation: Compilation, field: Field<SchemaObject>): Type {
  const schema = field.value;
  const errors = compilation.diagnostics.length;
  const invalid = (key: keyof SchemaObject, message: string) =>
    compilation.report("invalid-schema", field.at(key).span, message);

  const named = schema.type === undefined ? [] : [schema.type].flat().map((name) => name ?? "null");
  const constants = schema.const === undefined ? schema.enum : [schema.const];
  const choices = constants?.filter((choice) => choice !== null);
  const given = named.filter((name) => name !== "null");
  const implied = choices
    ? choices.map((choice) => typeOfConstant(choice).type)
    : Object.entries(KEYWORDS_OF).flatMap(([kind, keys]) =>
        keys.some((key) => key in schema) ? [kind as Type["type"]] : [],
      );
  const kinds = new Set(given.length > 0 ? given : implied);
  if (kinds.has("number")) kinds.delete("integer");
  const [kind = "any", another] = kinds;
  if (another)
    invalid(schema.type ? "type" : "enum", "a value has one type, and perhaps null; split it into two fields");
  if (schema.const !== undefined && schema.enum) invalid("const", "give const or enum, not both");
  if (choices?.length === 0 || (named.length > 0 && given.length === 0))
    invalid(constants ? "enum" : "type", "this leaves no value to choose");

  const mayBeNull = schema.nullable === true || named.includes("null") || named.length === 0;
  const nullable = constants
    ? mayBeNull && (constants.includes(null) || schema.nullable === true)
    : mayBeNull && (kind === "any" || named.length > 0 || schema.nullable === true);
  const type: Type = { type: kind, ...(nullable && { nullable }), ...(choices && { enum: choices }) };
  for (const key of COPIED) if (key in schema) Object.assign(type, { [key]: schema[key] });
  for (const [owner, keys] of Object.entries(KEYWORDS_OF)) {
    const stray = owner !== kind.replace("integer", "number") && !another && keys.find((key) => key in schema);
    if (stray) invalid(stray, `${stray} does not apply to ${describe(type)}`);
  }

  const items = field.get("items");
  if (kind === "array") type.items = items ? lowerSchema(compilation, items) : ANY;
  if (kind === "object") Object.assign(type, lowerProperties(compilation, field));
  if (compilation.diagnostics.length === errors) checkConstants(type, invalid);
  return compilation.diagnostics.length === errors ? type : NEVER;
}

function lowerProperties(compilation: Compilation, field: Field<SchemaObject>): Partial<Type> {
  const { properties = {} } = lowerFields(compilation, field.get("properties"));
  const { required = [], additionalProperties: others = true } = field.value;
  for (const name of field.get("required")?.members() ?? []) {
    if (!Object.hasOwn(properties, name.value))
      compilation.report(
        "invalid-schema",
        name.span,
        `"${name.value}" is required, but is not under properties${suggest(name.value, Object.keys(properties))}`,
      );
  }
  const rest = others === true ? ANY : others && lowerSchema(compilation, field.at("additionalProperties").as(others));
  return { properties, required: [...new Set(required)], ...(rest && { rest }) };
}

function checkConstants(type: Type, invalid: (key: keyof SchemaObject, message: string) => void): void {
  try {
    if (type.pattern !== undefined) compileRegex(type.pattern);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return invalid("pattern", error.message);
  }
  const stray = type.enum?.find((choice) => conform(choice, { type: type.type }).misfits.length > 0);
  if (stray !== undefined)
    invalid("enum", `${quote(stray)} is not ${describe(type)}${type.type === "string" ? "; put it in quotes" : ""}`);
  const misfits = type.default === undefined ? [] : conform(type.default, type).misfits;
  if (misfits.length > 0) invalid("default", describeMisfits(misfits, "the default"));
}
