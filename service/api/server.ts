import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { ApiRequest } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-request.js";
import { asFault, Fault, type FaultCode, messageOf } from "../../runtime/core/fault.ts";
import { describeProblems } from "../../runtime/core/format-problems.ts";
import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { digest } from "../../runtime/core/plan.ts";
import { nestsDeeper, type Value } from "../../runtime/core/values.ts";
import { parseJson } from "../../runtime/run/answer-schema.ts";
import { NotApplicable } from "../../runtime/run/operations.ts";
import { OPERATOR } from "../host.ts";
import type { Worker } from "../worker.ts";
import { openApi } from "./openapi.ts";
import { HttpError, OPERATIONS, type Operation } from "./operations.ts";

export interface Token {
  name: string;
  secret: string;
  /** A tenant's name, or the operator's mark. */
  scope: string;
}

const DESCRIPTION: Operation = {
  method: "GET",
  path: "/openapi.json",
  summary: "",
  access: "public",
  handle: async () => openApi(),
};
const ROUTES = [...OPERATIONS, DESCRIPTION].map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.path.replace(/\{(\w+)\}/g, "(?<$1>[\\w.-]+)")}$`),
}));
const STATUSES: Partial<Record<FaultCode, number>> = {
  "input-invalid": 400,
  "limit-exceeded": 413,
  "plan-missing": 404,
  "task-refused": 422,
  paused: 409,
  "plan-stale": 409,
  "plan-invalid": 409,
};

export async function serveApi(worker: Worker, tokens: readonly Token[], host: string, port: number): Promise<Server> {
  // Looked up by digest, so that the time a look-up takes says nothing of a token.
  const byDigest = new Map(tokens.map((token) => [digest(token.secret), token]));

  async function answer(request: IncomingMessage): Promise<[number, object | string]> {
    const [path = "", query] = (request.url ?? "").split("?", 2);
    const token = byDigest.get(digest(/^Bearer (.+)/i.exec(request.headers.authorization ?? "")?.[1] ?? ""));
    const route = ROUTES.find(({ operation, pattern }) => operation.method === request.method && pattern.test(path));
    if (!token && route?.operation.access !== "public")
      throw new HttpError(401, "unauthorized", "send a token of the profile as Authorization: Bearer");
    if (!route) throw new HttpError(404, "not-found", "there is no such operation; /openapi.json lists them");
    const { operation, pattern } = route;
    if (operation.access === "operator" && token?.scope !== OPERATOR)
      throw new HttpError(403, "forbidden", "this needs the operator's token");

    const visible = worker.host.tenants.filter(({ name }) => token?.scope === OPERATOR || token?.scope === name);
    const { tenant: name, run = "" } = pattern.exec(path)?.groups ?? {};
    function tenant() {
      const found = visible.find((each) => each.name === name);
      if (!found) throw new HttpError(404, "not-found", "there is no such tenant");
      return found;
    }
    if (name) tenant();
    const rawBody = operation.takes ? await readBody(request) : {};
    const call = {
      worker,
      by: token?.name ?? "",
      visible,
      tenant,
      run,
      query: new URLSearchParams(query),
      rawBody,
      body: checked(rawBody, operation),
    };
    return [operation.status ?? 200, await operation.handle(call)];
  }

  function refusal(error: unknown): [number, object] {
    if (error instanceof HttpError) return [error.status, { error: { code: error.code, message: error.message } }];
    if (error instanceof NotApplicable) return [409, { error: { code: "not-applicable", message: error.message } }];
    const fault = asFault(error);
    const status = STATUSES[fault.code];
    if (status) return [status, { error: fault }];
    // The rest may name the operator's paths and hosts.
    worker.host.log("error", "a request failed", { error: fault.toJSON() });
    return [503, { error: { code: fault.code, message: "the worker cannot do this now; its log says why" } }];
  }

  const server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    void answer(request)
      .catch(refusal)
      .then(([status, body]) => {
        const headers = {
          "content-type": typeof body === "string" ? "text/plain; version=0.0.4" : "application/json",
          "cache-control": "no-store",
          "x-content-type-options": "nosniff",
        };
        response
          .writeHead(status, { ...headers, ...(status === 401 && { "www-authenticate": "Bearer" }) })
          .end(typeof body === "string" ? body : JSON.stringify(body));
      });
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Fault(
      "route-unavailable",
      `cannot listen on ${host}:${port}: ${messageOf(error)}; choose another address with --listen`,
    );
  });
  return server;
}

async function readBody(request: IncomingMessage): Promise<Value> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((size += chunk.length) > LIMITS.requestBytes.most) break;
    chunks.push(chunk);
  }
  // What is left is thrown away, so that the client can finish sending and hear the refusal.
  request.resume();
  if (size > LIMITS.requestBytes.most)
    throw new HttpError(413, "limit-exceeded", `the body is too large: ${describeLimit("requestBytes")}`);
  const body = parseJson(Buffer.concat(chunks).toString() || "{}");
  if (!body || nestsDeeper(body.parsed, LIMITS.nesting.most))
    throw new HttpError(400, "bad-request", "the body is not JSON, or is nested too deeply");
  return body.parsed;
}

function checked(body: Value, { takes, required = 0 }: Operation): ApiRequest {
  if (!takes || takes === "task") return {};
  const bad = (message: string) => new HttpError(400, "bad-request", message);
  if (!validate(body)) throw bad(describeProblems(validate.errors ?? [], body, "the body"));
  const [stray, missing] = [
    Object.keys(body).find((key) => !takes.some((each) => each === key)),
    takes.slice(0, required).find((key) => !body[key]),
  ];
  if (stray || missing) throw bad(stray ? `this operation takes no "${stray}"` : `the body needs the key "${missing}"`);
  return body;
}
