import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { asFault, Fault, type FaultCode, messageOf } from "../../runtime/core/fault.ts";
import { digest } from "../../runtime/core/plan.ts";
import { NotApplicable } from "../../runtime/run/operations.ts";
import type { Describe } from "../console/blueprint.ts";
import { CONSOLE_POLICY, consoleFile } from "../console/files.ts";
import { Glances } from "../console/glances.ts";
import { Installs } from "../console/installs.ts";
import { OPERATOR } from "../host.ts";
import { checked, readBody } from "./body.ts";
import { type Backend, type Call, HttpError, type Operation } from "./call.ts";
import { openApi } from "./openapi.ts";
import { OPERATIONS } from "./operations.ts";
import { checkHost, checkOrigin } from "./origin.ts";
import { OPERATOR_VIEW, TENANT_VIEW } from "./views.ts";

export interface Token {
  name: string;
  secret: string;
  /** A tenant's name, or the operator's mark. */
  scope: string;
}

export interface ApiSettings {
  tokens: readonly Token[];
  address: string;
  port: number;
  /** The host names, beside localhost and addresses, under which a browser may come. */
  hostNames: readonly string[];
  describe: Describe;
}

interface Reply {
  status: number;
  type: string;
  text: string;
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
  "plan-stale": 409,
  "plan-invalid": 409,
};

const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "content-security-policy": CONSOLE_POLICY,
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
};

const replyWith = (status: number, body: object | string): Reply =>
  typeof body === "string"
    ? { status, type: "text/plain; version=0.0.4", text: body }
    : { status, type: "application/json", text: JSON.stringify(body) };

/** Serves the API, and the console that is built on it. */
export async function serveApi(backend: Backend, settings: ApiSettings): Promise<Server> {
  const { tokens, address, port, hostNames, describe } = settings;
  // Looked up by digest, so that the time a look-up takes says nothing of a token.
  const byDigest = new Map(tokens.map((token) => [digest(token.secret), token]));
  const glances = new Glances(backend.host, backend.catalogue);
  const installs = new Installs(backend.host);

  async function answer(request: IncomingMessage): Promise<Reply> {
    const [path = "", query] = (request.url ?? "").split("?", 2);
    // The console's files hold no data, so a link from another site may lead to them.
    const file = request.method === "GET" ? consoleFile(path) : undefined;
    if (file) {
      checkHost(request.headers, hostNames);
      return { status: 200, ...file };
    }
    checkOrigin(request.headers, hostNames);

    const token = byDigest.get(digest(/^Bearer (.+)/i.exec(request.headers.authorization ?? "")?.[1] ?? ""));
    const route = ROUTES.find(({ operation, pattern }) => operation.method === request.method && pattern.test(path));
    if (!token && route?.operation.access !== "public")
      throw new HttpError(401, "unauthorized", "send a token of the profile as Authorization: Bearer");
    if (!route) throw new HttpError(404, "not-found", "there is no such operation; /openapi.json lists them");
    const { operation, pattern } = route;
    const isOperator = token?.scope === OPERATOR;
    if (operation.access === "operator" && !isOperator)
      throw new HttpError(403, "forbidden", "this needs the operator's token");

    const visible = backend.host.tenants.filter(({ name }) => isOperator || token?.scope === name);
    const names = pattern.exec(path)?.groups ?? {};
    function tenant() {
      const found = visible.find((each) => each.name === names.tenant);
      if (!found) throw new HttpError(404, "not-found", "there is no such tenant");
      return found;
    }
    if (names.tenant) tenant();
    const rawBody = operation.takes ? await readBody(request) : {};
    const call: Call = {
      backend,
      glances,
      installs,
      describe,
      by: token?.name ?? "",
      isOperator,
      view: isOperator ? OPERATOR_VIEW : TENANT_VIEW,
      visible,
      tenant,
      names,
      query: new URLSearchParams(query),
      rawBody,
      body: checked(rawBody, operation),
    };
    return replyWith(operation.status ?? 200, await operation.handle(call));
  }

  function refusal(error: unknown): Reply {
    const refuse = (status: number, code: string, message: string) => replyWith(status, { error: { code, message } });
    if (error instanceof HttpError) return refuse(error.status, error.code, error.message);
    if (error instanceof NotApplicable) return refuse(409, "not-applicable", error.message);
    const fault = asFault(error);
    const status = STATUSES[fault.code];
    if (status) return replyWith(status, { error: fault });
    // The rest may name the operator's paths and hosts.
    backend.host.log("error", "a request failed", { error: fault.toJSON() });
    return refuse(503, fault.code, "the worker cannot do this now; its log says why");
  }

  const server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    void answer(request)
      .catch(refusal)
      .then(({ status, type, text }) => {
        const challenge = status === 401 && { "www-authenticate": "Bearer" };
        response.writeHead(status, { ...HEADERS, ...challenge, "content-type": type }).end(text);
      });
  });
  await once(server.listen(port, address), "listening").catch((error) => {
    throw new Fault(
      "route-unavailable",
      `cannot listen on ${address}:${port}: ${messageOf(error)}; choose another address with --listen`,
    );
  });
  return server;
}
