import { Agent, request as plainRequest } from "node:http";
import { codeOf, messageOf } from "../core/fault.ts";
import { describeLimit, LIMITS } from "../core/limits.ts";
import { LONGEST_TIMER_MS } from "../core/time.ts";
import type { Value } from "../core/values.ts";

export interface HttpRequest {
  url: string;
  method?: string;
  headers?: Record<string, string | undefined>;
  /** JSON. */
  body?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  bytes: Buffer;
  text: string;
}

/** No response came. The message names only the host, since a path may hold a secret. */
export class Unreachable extends Error {}

/** Servers close an idle connection after two seconds or more, so a request never meets one that is closing. */
const POOLING = { keepAlive: true, timeout: 1000 };
const pools: { plain?: Agent; secure?: Agent } = {};

/** Through `node:http`, which starts ten times sooner than `fetch`. It follows no redirect. */
export async function http({
  url,
  method = "GET",
  headers = {},
  body,
  timeoutMs,
  signal: caller,
}: HttpRequest): Promise<HttpResponse> {
  const target = new URL(url);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), Math.min(timeoutMs, LONGEST_TIMER_MS));
  const signal = caller ? AbortSignal.any([caller, deadline.signal]) : deadline.signal;
  const all = {
    "user-agent": "blueplan",
    "content-type": body === undefined ? undefined : "application/json",
    ...headers,
  };
  const options = {
    method,
    signal,
    headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
  };
  try {
    const https = target.protocol === "https:" ? await import("node:https") : undefined;
    const request = https?.request ?? plainRequest;
    const agent =
      (await proxyAgent(target, signal)) ??
      (https ? (pools.secure ??= new https.Agent(POOLING)) : (pools.plain ??= new Agent(POOLING)));
    return await new Promise((resolve, reject) => {
      const outgoing = request(target, { ...options, agent }, (response) => {
        const chunks: Buffer[] = [];
        let size = 0;
        response.on("data", (chunk: Buffer) => {
          chunks.push(chunk);
          if ((size += chunk.length) > LIMITS.responseBytes.most)
            outgoing.destroy(new RangeError(`its response is too large: ${describeLimit("responseBytes")}`));
        });
        response.on("error", reject).on("end", () => {
          const bytes = Buffer.concat(chunks);
          resolve({ status: response.statusCode ?? 0, headers: response.headers, bytes, text: bytes.toString() });
        });
      });
      outgoing.on("error", reject).end(body);
    });
  } catch (error) {
    caller?.throwIfAborted();
    const reason = deadline.signal.aborted
      ? `no answer within ${timeoutMs / 1000} s`
      : codeOf(error) === "ECONNREFUSED"
        ? "the connection was refused"
        : messageOf(error) || codeOf(error);
    throw new Unreachable(`${target.origin}: ${reason}`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** Follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
async function proxyAgent({ protocol, hostname, host }: URL, signal: AbortSignal): Promise<Agent | undefined> {
  const variable = (name: string) => process.env[name] ?? process.env[name.toUpperCase()];
  const proxy = variable(protocol === "https:" ? "https_proxy" : "http_proxy");
  const exempt = (variable("no_proxy") ?? "localhost,127.0.0.1,[::1]")
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ""));
  if (!proxy || exempt.some((entry) => entry === "*" || entry === host || `.${hostname}`.endsWith(`.${entry}`)))
    return undefined;
  // The agent needs the signal too, or a silent proxy would hang the request.
  return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { signal });
}

/** The statuses that say "not now", as opposed to "not this". */
export const isPassing = (status: number): boolean => status === 408 || status === 429 || status >= 500;

export function retryAfterMs({ headers }: HttpResponse): number | undefined {
  const header = String(headers["retry-after"] ?? "");
  const wait = headers["retry-after-ms"]
    ? Number(headers["retry-after-ms"])
    : /^[\d.]+$/.test(header)
      ? Number(header) * 1000
      : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

export function jsonOf({ text }: HttpResponse): Value {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A value somewhere inside a reply whose shape is only promised. */
export function pick(value: Value | undefined, ...path: (string | number)[]): Value | undefined {
  return path.reduce(
    (holder, key) =>
      typeof holder === "object" && holder !== null && Object.hasOwn(holder, key)
        ? (holder as Record<string, Value>)[key]
        : undefined,
    value,
  );
}

export const textAt = (value: Value | undefined, ...path: (string | number)[]): string | undefined => {
  const found = pick(value, ...path);
  return typeof found === "string" ? found : undefined;
};

export const numberAt = (value: Value | undefined, ...path: (string | number)[]): number | undefined => {
  const found = pick(value, ...path);
  return typeof found === "number" && found >= 0 ? found : undefined;
};

/** The status and the server's own words. `scrub` comes before the cut, which could otherwise leave half a secret. */
export function describeResponse(response: HttpResponse, scrub: (text: string) => string): string {
  const json = jsonOf(response);
  const words =
    textAt(json, "error", "message") ??
    textAt(json, "errors", 0, "message") ??
    textAt(json, "errors", 0) ??
    textAt(json, "message") ??
    textAt(json, "error") ??
    response.text;
  return `HTTP ${response.status} ${scrub(words).replace(/\s+/g, " ").slice(0, 300)}`.trim();
}

export const joinUrl = (base: string, path: string): string =>
  base.replace(/\/*(\?.*)?$/, (_end, query = "") => `/${path}${query}`);
