import type { Type } from "../../generated/formats.ts";
import { conform, describeMisfits } from "../core/conform.ts";
import { Fault } from "../core/fault.ts";
import { LIMITS } from "../core/limits.ts";
import type { Question } from "../core/ports.ts";
import { STRING } from "../core/types.ts";
import { type Fields, mapValues, nestsDeeper, type Value } from "../core/values.ts";

/** A type as JSON Schema again. */
export function toJsonSchema({ type, nullable, enum: choices, properties, rest, items, ...plain }: Type): Fields {
  return {
    ...(type !== "any" && { type: nullable ? [type, "null"] : type }),
    ...(plain as Fields),
    ...(choices && { enum: nullable ? [...choices, null] : choices }),
    ...(properties && { properties: mapValues(properties, toJsonSchema) }),
    ...(type === "object" && rest?.type !== "any" && { additionalProperties: rest ? toJsonSchema(rest) : false }),
    ...(items && { items: toJsonSchema(items) }),
  };
}

export const jsonRule = (type: Type): string =>
  `one JSON value and nothing else. It must fit this JSON Schema:\n${JSON.stringify(toJsonSchema(type))}`;

export const askAgain = (problem: string): string =>
  `That cannot be used: ${problem}. Answer again, with the JSON alone.`;

/** Reads a model's whole reply as a value of the type. A code fence around it is allowed, but nothing is repaired. */
export function parseAnswer(text: string, type: Type | undefined): { value: Value } | { problem: string } {
  if (!type) return text.trim() === "" ? { problem: "the answer is empty" } : { value: text };
  const [before, ...fenced] = text.split(/^[ \t]*```(?:json)?|```[ \t]*$/im);
  const value =
    parseJson(text) ?? (before !== undefined && fenced.length === 2 ? parseJson(fenced[0] ?? "") : undefined);
  if (!value) return { problem: "the answer is not JSON" };
  return fitAnswer(value.parsed, type);
}

/** An answer that was written down is checked as a real one is. For a model, text stands for its raw reply. */
export function fitRecorded(answer: Value, { kind, answer: type }: Question): Value {
  const isRawReply = typeof answer === "string" && kind === "model" && type?.type !== "string";
  const result = isRawReply ? parseAnswer(answer, type) : fitAnswer(answer, type ?? STRING);
  if ("problem" in result) throw new Fault("answer-invalid", `the answer cannot be used: ${result.problem}`);
  return result.value;
}

function fitAnswer(answer: Value, type: Type): { value: Value } | { problem: string } {
  if (nestsDeeper(answer, LIMITS.nesting.most)) return { problem: "the answer is nested too deeply" };
  const { value, misfits } = conform(answer, type, { nullIsMissing: true });
  return misfits.length > 0 ? { problem: describeMisfits(misfits, "the answer") } : { value };
}

export function parseJson(text: string): { parsed: Value } | undefined {
  try {
    return { parsed: JSON.parse(text) };
  } catch {
    return undefined;
  }
}
