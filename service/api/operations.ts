// The HTTP API's operations. The server and the OpenAPI description are both made from this table.
import { pauseOf, setPaused } from "../pauses.ts";
import { statusOf } from "../status.ts";
import { type Call, HttpError, type Operation } from "./call.ts";
import { HARNESS_OPERATIONS } from "./harnesses.ts";
import { PAGE_OPERATIONS } from "./pages.ts";
import { RUN_OPERATIONS } from "./runs.ts";

function pausing(verb: "pause" | "resume"): Operation[] {
  const act = async ({ backend, by, body }: Call, tenant?: string) => {
    const scope = { tenant, blueprint: body.blueprint };
    await setPaused(backend.host, scope, verb === "pause", by, body.reason);
    return { paused: (await pauseOf(backend.host, scope)) !== undefined };
  };
  return [
    {
      method: "POST",
      path: `/v1/${verb}`,
      summary: `${verb} everything`,
      access: "operator",
      takes: ["reason"],
      handle: (call) => act(call),
    },
    {
      method: "POST",
      path: `/v1/tenants/{tenant}/${verb}`,
      summary: `${verb} a tenant, or one of its blueprints`,
      takes: ["blueprint", "reason"],
      handle: (call) => act(call, call.tenant().name),
    },
  ];
}

export const OPERATIONS: Operation[] = [
  {
    method: "GET",
    path: "/healthz",
    summary: "answers while the process is alive",
    access: "public",
    handle: async () => ({ ok: true }),
  },
  {
    method: "GET",
    path: "/readyz",
    summary: "answers 200 once plans are loaded, while the state answers and the worker is not draining",
    access: "public",
    async handle({ backend }) {
      if (backend.isReady && (await backend.host.busyTenants().catch(() => undefined))) return { ok: true };
      throw new HttpError(503, "not-ready", "the worker is starting, draining or without its state");
    },
  },
  {
    method: "GET",
    path: "/metrics",
    summary: "Prometheus metrics",
    access: "operator",
    handle: ({ backend }) => backend.telemetry.metrics(backend.host),
  },
  {
    method: "GET",
    path: "/v1/status",
    summary: "what blueplan status shows, for the token's tenants",
    async handle({ backend, visible, view }) {
      const tenants = [];
      for (const tenant of visible) tenants.push(view.status(await statusOf(backend.host, backend.catalogue, tenant)));
      return { ok: tenants.every(({ ok }) => ok), tenants };
    },
  },
  ...RUN_OPERATIONS,
  ...pausing("pause"),
  ...pausing("resume"),
  ...PAGE_OPERATIONS,
  ...HARNESS_OPERATIONS,
];
