// The HTTP API's operations. The server and the OpenAPI description are both made from this table.
import { randomUUID } from "node:crypto";
import type { ApiRequest } from "../../generated/formats.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { isDateTime, isoTime, parseTime } from "../../runtime/core/time.ts";
import type { Value } from "../../runtime/core/values.ts";
import { dossierOf } from "../../runtime/run/dossier.ts";
import { checkInputs } from "../../runtime/run/execute.ts";
import { checkApprovable } from "../../runtime/run/operations.ts";
import { planOf } from "../../runtime/run/plan-file.ts";
import { type Run, runIdOf } from "../../runtime/run/records.ts";
import { summarise } from "../../runtime/run/summary.ts";
import { enqueue, type RunWork } from "../jobs.ts";
import { describePause, pauseOf, setPaused } from "../pauses.ts";
import { statusOf } from "../status.ts";
import { parseTask, tenantOf, workFor } from "../tasks.ts";
import type { Worker } from "../worker.ts";

export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    [this.status, this.code] = [status, code];
  }
}

export interface Call {
  worker: Worker;
  /** The token's name. */
  by: string;
  /** The tenants that the token may see. */
  visible: readonly Tenant[];
  /** The one that the path names. Throws 404 unless the token may see it. */
  tenant(): Tenant;
  run: string;
  query: URLSearchParams;
  body: ApiRequest;
  rawBody: Value;
}

export interface Operation {
  method: "GET" | "POST";
  path: string;
  summary: string;
  /** The default is any token. */
  access?: "public" | "operator";
  /** The keys that the body may have, of which the first `required` must be there; or a task. */
  takes?: readonly (keyof ApiRequest)[] | "task";
  required?: number;
  query?: readonly string[];
  /** The default is 200. */
  status?: number;
  /** Text is sent as it is, and anything else as JSON. */
  handle(call: Call): Promise<object | string>;
}

const MOST_LISTED = 1000;

async function queueRun({ worker, by }: Call, tenant: Tenant, work: RunWork): Promise<object> {
  const store = worker.host.store(tenant.name);
  const pause = await pauseOf(worker.host, { tenant: tenant.name, blueprint: work.blueprint });
  if (pause) throw new Fault("paused", describePause(pause));
  const run = runIdOf(tenant.name, work.blueprint, work.key);
  const earlier = await store.run(run);
  await store.write({ kind: "queued", runId: run, body: { blueprint: work.blueprint, by } });
  await enqueue(worker.queue, tenant, {
    ...work,
    attempt: (earlier?.attempt ?? 0) + (earlier && !earlier.ended ? 0 : 1),
  });
  return { tenant: tenant.name, run };
}

async function existing({ worker, tenant, run: id }: Call): Promise<Run> {
  const run = await worker.host.store(tenant().name).run(id);
  if (!run) throw new HttpError(404, "not-found", "there is no such run");
  return run;
}

function decision(kind: "approve" | "reject", summary: string): Operation {
  return {
    method: "POST",
    path: `/v1/tenants/{tenant}/runs/{run}/${kind}`,
    summary,
    ...(kind === "approve" ? { takes: ["digest"], required: 1 } : { takes: ["reason"] }),
    status: 202,
    async handle(call) {
      const [run, { digest, reason }] = [await existing(call), call.body];
      checkApprovable(run, digest);
      return {
        tenant: call.tenant().name,
        run: await enqueue(call.worker.queue, call.tenant(), { kind, run: run.id, by: call.by, digest, reason }),
      };
    },
  };
}

function pausing(verb: "pause" | "resume"): Operation[] {
  const act = async ({ worker, by, body }: Call, tenant?: string) => {
    const scope = { tenant, blueprint: body.blueprint };
    await setPaused(worker.host, scope, verb === "pause", by, body.reason);
    return { paused: (await pauseOf(worker.host, scope)) !== undefined };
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
    async handle({ worker }) {
      if (worker.isReady && (await worker.host.busyTenants().catch(() => undefined))) return { ok: true };
      throw new HttpError(503, "not-ready", "the worker is starting, draining or without its state");
    },
  },
  {
    method: "GET",
    path: "/metrics",
    summary: "Prometheus metrics",
    access: "operator",
    handle: ({ worker }) => worker.telemetry.metrics(worker.host),
  },
  {
    method: "GET",
    path: "/v1/status",
    summary: "what blueplan status shows, for the token's tenants",
    async handle({ worker, visible }) {
      const tenants = [];
      for (const tenant of visible) tenants.push(await statusOf(worker.host, worker.catalogue, tenant));
      return { ok: tenants.every(({ ok }) => ok), tenants };
    },
  },
  {
    method: "POST",
    path: "/v1/tenants/{tenant}/runs",
    summary: "queue a run",
    takes: ["blueprint", "inputs", "key", "at"],
    required: 1,
    status: 202,
    async handle(call) {
      const { worker } = call;
      const [tenant, { blueprint = "", inputs = {}, key = `api:${randomUUID()}`, at }] = [call.tenant(), call.body];
      if (at !== undefined && !isDateTime(at))
        throw new HttpError(400, "bad-request", "at must be an ISO time with its offset, such as 2027-01-04T07:00:00Z");
      // Where this host can read the plan, a slip is answered now and not found later in the run.
      const { listings, error } = await worker.catalogue.shelf(tenant);
      if (!error && (!listings.some(({ id }) => id === blueprint) || Object.keys(inputs).length > 0)) {
        await worker.host.withSession(tenant, async (session) =>
          checkInputs(await planOf(session, blueprint, "committed"), inputs),
        );
      }
      return queueRun(call, tenant, {
        kind: "run",
        blueprint,
        key,
        slot: at && isoTime(parseTime(at, "UTC")),
        inputs,
        attempt: 1,
      });
    },
  },
  {
    method: "GET",
    path: "/v1/tenants/{tenant}/runs",
    summary: "list runs, newest first",
    query: ["blueprint", "limit"],
    handle({ worker, tenant, query }) {
      const limit = Number(query.get("limit") ?? 20);
      if (!Number.isInteger(limit) || limit < 1 || limit > MOST_LISTED)
        throw new HttpError(400, "bad-request", `limit must be from 1 to ${MOST_LISTED}`);
      return worker.host.withSession(tenant(), async (session) => {
        const runs = await session.store.runs({ blueprint: query.get("blueprint")?.replaceAll("\0", ""), limit });
        return { runs: await Promise.all(runs.map((run) => summarise(session, run))) };
      });
    },
  },
  {
    method: "GET",
    path: "/v1/tenants/{tenant}/runs/{run}",
    summary: "what blueplan show gives; before a run begins, its outcome is queued",
    handle: (call) =>
      call.worker.host.withSession(call.tenant(), async (session) => {
        const isQueued =
          !(await session.store.run(call.run)) && (await session.store.records({ run: call.run, limit: 1 })).length > 0;
        return isQueued ? { run: call.run, outcome: "queued" } : dossierOf(session, await existing(call));
      }),
  },
  decision("approve", "approve the diff that has this digest"),
  decision("reject", "reject the diff"),
  ...pausing("pause"),
  ...pausing("resume"),
  {
    method: "POST",
    path: "/v1/tasks",
    summary: "hand over a task",
    takes: "task",
    status: 202,
    async handle(call) {
      const { host, catalogue } = call.worker;
      const task = parseTask(call.rawBody);
      const tenant = tenantOf(host, task, call.visible);
      return queueRun(call, tenant, await workFor(host, catalogue, tenant, task));
    },
  },
];
