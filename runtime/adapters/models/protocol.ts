import type { ModelRoute, Type } from "../../../generated/formats.ts";
import { type Fields, mapValues, type Value } from "../../core/values.ts";
import type { ModelReply, ModelRequest } from "../../run/ports.ts";

export interface Endpoint {
  url: string;
  key: string | undefined;
  route: ModelRoute;
}

/** A failure that a route reported inside HTTP 200. */
export interface Reported {
  error: string;
  status?: number;
}

/** One wire format. Retries, time-outs and budgets are the same for all. */
export interface Protocol {
  /** From the request's URL to one that can be asked for free. */
  probePath: string;
  request(
    request: ModelRequest,
    endpoint: Endpoint,
  ): { url: string; headers: Record<string, string | undefined>; body: object };
  /** Undefined for something that is no reply of this protocol. */
  reply(json: Value): ModelReply | Reported | undefined;
}

const DEEPEST_STRICT = 10;

function isClosable(type: Type, depth: number): boolean {
  if (type.type === "any" || depth > DEEPEST_STRICT) return false;
  if (type.type === "array") return type.items !== undefined && isClosable(type.items, depth + 1);
  const fields = Object.values(type.properties ?? {});
  return (
    type.type !== "object" ||
    (fields.length > 0 && (type.rest?.type ?? "any") === "any" && fields.every((field) => isClosable(field, depth + 1)))
  );
}

/**
 * The part of a type that constrained decoding accepts: closed objects, without bounds or patterns.
 * Undefined where the type cannot be put so. The whole type is checked locally either way.
 * With `allRequired`, as OpenAI demands, a field that may be left out may be null instead.
 */
export function strictSchema(answer: Type | undefined, allRequired: boolean): Fields | undefined {
  function reduce(
    { type, enum: choices, description, properties, required = [], items }: Type,
    nullable: boolean | undefined,
  ): Fields {
    const schema: Fields = {
      type,
      ...(choices && { enum: choices }),
      ...(items && { items: reduce(items, items.nullable) }),
      ...(properties && {
        properties: mapValues(properties, (field, name) =>
          reduce(field, field.nullable || (allRequired && !required.includes(name))),
        ),
        required: allRequired ? Object.keys(properties) : required,
        additionalProperties: false,
      }),
    };
    return { ...(nullable ? { anyOf: [schema, { type: "null" }] } : schema), ...(description && { description }) };
  }
  return answer?.type === "object" && !answer.nullable && isClosable(answer, 1) ? reduce(answer, false) : undefined;
}
