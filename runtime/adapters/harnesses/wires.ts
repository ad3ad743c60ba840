// The model APIs that agents speak, as far as the broker must understand them.
import type { ModelRoute } from "../../../generated/formats.ts";
import { type Fields, isFields, quote, type Value } from "../../core/values.ts";
import { parseJson } from "../../run/answer-schema.ts";
import type { Usage } from "../../run/records.ts";
import { numberAt, pick, textAt } from "../http.ts";

export type Wire = "messages" | "chat" | "responses";

interface WireFormat {
  api: ModelRoute["api"];
  /** After /v1/. */
  path: string;
  /** Whatever else a request has could choose another model or price, or reach the provider's own tools and storage. */
  fields: string;
}

const COMMON = "model stream tools tool_choice temperature top_p metadata";
const OPENAI = `${COMMON} store parallel_tool_calls prompt_cache_key prompt_cache_retention`;

export const WIRES: Record<Wire, WireFormat> = {
  messages: {
    api: "anthropic",
    path: "messages",
    fields: `${COMMON} messages system max_tokens top_k stop_sequences thinking output_config context_management cache_control`,
  },
  chat: {
    api: "openai",
    path: "chat/completions",
    fields: `${OPENAI} messages max_tokens max_completion_tokens stream_options stop reasoning_effort verbosity response_format`,
  },
  responses: {
    api: "openai",
    path: "responses",
    fields: `${OPENAI} input instructions max_output_tokens reasoning text include client_metadata`,
  },
};

/** A namespace is only a group of the client's own tools. */
function toolsIn(holder: Value | undefined): Value[] {
  return [pick(holder, "tools") ?? []]
    .flat()
    .flatMap((tool) => (textAt(tool, "type") === "namespace" ? toolsIn(tool) : [tool]));
}

/** Whether content names something that the provider would fetch or look up, where it could be given inline. */
function refersOut(value: Value): boolean {
  if (Array.isArray(value)) return value.some(refersOut);
  if (!isFields(value)) return false;
  const url = textAt(value, "image_url") ?? textAt(value, "image_url", "url") ?? textAt(value, "source", "url");
  if (
    (url !== undefined && !url.startsWith("data:")) ||
    value.file_url ||
    value.file_id ||
    value.type === "item_reference"
  )
    return true;
  return [value.content, value.output, value.source, value.file].some((part) => part !== undefined && refersOut(part));
}

export const messagesOf = (request: Fields): Value[] => [request.messages ?? request.input ?? []].flat();

/** Why the request may not go out, if it may not. */
export function objectionTo(request: Fields, wire: Wire, mayOffer: (tool: string) => boolean): string | undefined {
  const field = Object.keys(request).find((name) => !WIRES[wire].fields.split(" ").includes(name));
  if (field) return `has the field ${quote(field)}`;
  for (const tool of [request, ...messagesOf(request)].flatMap(toolsIn)) {
    const [type = "function", name = ""] = [
      textAt(tool, "type"),
      textAt(tool, "name") ?? textAt(tool, "function", "name"),
    ];
    const isClients = type === "function" || type === "custom" || textAt(tool, "execution") === "client";
    if (!isClients) return `asks for the provider's own tool ${quote(type)}`;
    if (!mayOffer(name)) return `offers the tool ${quote(name)}`;
  }
  return refersOut(messagesOf(request)) ? "asks the provider to fetch a URL or a stored file" : undefined;
}

/** The request with the blueprint's longest answer, and with usage asked for where that is optional. */
export function limited(request: Fields, wire: Wire, maxTokens: number, chatField: string): Fields {
  const { max_tokens, max_completion_tokens, max_output_tokens, ...rest } = request;
  const most = Math.min(numberAt(max_tokens ?? max_completion_tokens ?? max_output_tokens) || Infinity, maxTokens);
  if (wire !== "chat") return { ...rest, [wire === "messages" ? "max_tokens" : "max_output_tokens"]: most };
  return { ...rest, [chatField]: most, ...(request.stream === true && { stream_options: { include_usage: true } }) };
}

/** The JSON values of a reply: those of an event stream, or the one that it is. */
export function valuesIn(body: string): Value[] {
  const events = Array.from(body.matchAll(/^data:([^\r\n]*)/gm), ([, data = ""]) => data);
  return (body.trimStart().startsWith("{") ? [body] : events).flatMap((text) => [parseJson(text)?.parsed ?? null]);
}

/** A stream gives running totals, in whichever event its API chooses. Cached tokens count as prompt tokens. */
export function usageIn(body: string): Partial<Usage> {
  const reports = valuesIn(body).map(
    (event) => pick(event, "usage") ?? pick(event, "message", "usage") ?? pick(event, "response", "usage"),
  );
  const total = (name: string) =>
    reports.reduce<number | undefined>((most, report) => {
      const found = numberAt(report, name);
      return found === undefined ? most : Math.max(found, most ?? 0);
    }, undefined);
  const fresh = total("input_tokens") ?? total("prompt_tokens");
  const cached = (total("cache_read_input_tokens") ?? 0) + (total("cache_creation_input_tokens") ?? 0);
  return {
    input_tokens: fresh === undefined ? undefined : fresh + cached,
    output_tokens: total("output_tokens") ?? total("completion_tokens"),
    cost: total("cost"),
  };
}
