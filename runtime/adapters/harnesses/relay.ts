// Where the broker sends what it lets through. Keys and tokens are added here, outside the sandbox.
import type { IncomingHttpHeaders } from "node:http";
import type { McpServer } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { LIMITS } from "../../core/limits.ts";
import { isFields, nestsDeeper } from "../../core/values.ts";
import type { BrokeredRequest } from "../../run/agent-ports.ts";
import { parseJson } from "../../run/answer-schema.ts";
import { describeResponse, type HttpResponse, http, joinUrl, pick, textAt } from "../http.ts";
import { anthropic } from "../models/anthropic.ts";
import { openai, tokenFieldOf } from "../models/openai.ts";
import { postToModel } from "../models/post.ts";
import type { Endpoint } from "../models/protocol.ts";
import type { Settings } from "../settings.ts";
import { limited, messagesOf, objectionTo, usageIn, valuesIn, WIRES, type Wire } from "./wires.ts";

const SERVER_TIMEOUT_MS = 120_000;
/** A harness can mend these itself, as by shortening a conversation. */
const HARNESS_MAY_MEND = [400, 413];

export interface ModelAccess extends Endpoint {
  /** The route's, for messages. */
  name: string;
  wire: Wire;
  maxTokens: number;
  mayOffer(tool: string): boolean;
  scrub(text: string): string;
}

const headersLike = (pattern: RegExp, headers: IncomingHttpHeaders | HttpResponse["headers"]) =>
  Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) => (pattern.test(name) ? [[name, String(value)]] : [])),
  );

/** Throws for a request that may not go out. */
export function brokered(
  access: ModelAccess,
  text: string,
  given: IncomingHttpHeaders,
  signal: AbortSignal,
): BrokeredRequest {
  const { route, name, wire, scrub } = access;
  const request = parseJson(text)?.parsed;
  if (request === undefined || !isFields(request) || nestsDeeper(request, LIMITS.nesting.most))
    throw new Fault("agent-failed", "the agent's request to the model is not a JSON object, or is nested too deeply");
  const objection = objectionTo(request, wire, access.mayOffer);
  if (objection) throw new Fault("agent-failed", `the agent's request to the model ${objection}, which is not granted`);

  const model = textAt(request, "model") ?? "";
  const body = JSON.stringify(limited(request, wire, access.maxTokens, tokenFieldOf(route, access.url)));
  const own = (wire === "messages" ? anthropic : openai).request({ model, messages: [], maxTokens: 1 }, access);
  const url = wire === "responses" ? joinUrl(access.url, WIRES.responses.path) : own.url;
  const headers = { ...own.headers, ...headersLike(/^anthropic-(beta|version)$/, given) };
  return {
    model,
    body,
    length: messagesOf(request).length,
    send: () =>
      postToModel({ url, headers, body, route, name, model, signal, scrub }, (response, lasting) => {
        const { status, text: reply } = response;
        if (status >= 300 && !HARNESS_MAY_MEND.includes(status)) throw lasting(describeResponse(response, scrub));
        const turn = {
          status,
          type: String(response.headers["content-type"] ?? "application/json"),
          body: status < 300 ? reply : scrub(reply),
        };
        return { turn, usage: usageIn(reply) };
      }),
  };
}

export interface ServerAccess {
  name: string;
  url: string;
  token: string | undefined;
}

export function serverAccess(name: string, { url, token }: McpServer, settings: Settings): ServerAccess {
  const label = `harnesses.servers.${name}`;
  return { name, url: settings.url(url, `${label}.url`), token: settings.secret(token, `${label}.token`) };
}

export async function callServer(
  { url, token }: ServerAccess,
  method: string,
  body: string | undefined,
  given: IncomingHttpHeaders,
  signal?: AbortSignal,
): Promise<HttpResponse & { passed: Record<string, string> }> {
  const headers = {
    ...headersLike(/^mcp-/, given),
    accept: "application/json, text/event-stream",
    authorization: token && `Bearer ${token}`,
  };
  const response = await http({ url, method, headers, body, timeoutMs: SERVER_TIMEOUT_MS, signal });
  return { ...response, passed: headersLike(/^(mcp-|content-type$)/, response.headers) };
}

/** Why the server cannot be used, if it cannot. */
export async function serverProblem(
  server: ServerAccess,
  scrub: (text: string) => string,
): Promise<string | undefined> {
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "blueplan", version: "1" } };
  try {
    const hello = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
    const response = await callServer(server, "POST", hello, {}, AbortSignal.timeout(10_000));
    if (response.passed["mcp-session-id"])
      await callServer(server, "DELETE", undefined, response.passed, AbortSignal.timeout(10_000));
    const isReady = valuesIn(response.text).some((message) => pick(message, "result", "protocolVersion"));
    return isReady ? undefined : `it answers initialize with ${describeResponse(response, scrub)}`;
  } catch (error) {
    return `it cannot be reached: ${messageOf(error)}`;
  }
}
