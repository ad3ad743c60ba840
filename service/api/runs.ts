// The operations that start, read and decide runs.
import { randomUUID } from "node:crypto";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { isDateTime, isoTime, parseTime } from "../../runtime/core/time.ts";
import { type Dossier, dossierOf } from "../../runtime/run/dossier.ts";
import { checkInputs } from "../../runtime/run/execute.ts";
import { checkApprovable, NotApplicable } from "../../runtime/run/operations.ts";
import { planOf } from "../../runtime/run/plan-file.ts";
import { attemptAfter, isDone, type Run, runIdOf } from "../../runtime/run/records.ts";
import { type RunSummary, summarise } from "../../runtime/run/summary.ts";
import { enqueue, type RunWork, type Work } from "../jobs.ts";
import { describePause } from "../pauses.ts";
import { scopedPauseOf } from "../status.ts";
import { parseTask, tenantOf, workFor } from "../tasks.ts";
import { type Call, HttpError, numberIn, type Operation } from "./call.ts";

export interface Accepted {
  tenant: string;
  run: string;
}

export interface RunList {
  runs: RunSummary[];
  /** The `before` of the next page, if there is one. */
  next: string | null;
}

export type RunView = Dossier | { run: string; outcome: "queued" };

const MOST_LISTED = 1000;

async function refuseIfPaused({ backend, view }: Call, tenant: Tenant, blueprint: string): Promise<void> {
  const pause = await scopedPauseOf(backend.host, tenant.name, blueprint);
  if (pause) throw new HttpError(409, "paused", describePause(view.pause(pause)));
}

async function queueRun(call: Call, tenant: Tenant, work: RunWork): Promise<Accepted> {
  const { backend, by } = call;
  const store = backend.host.store(tenant.name);
  await refuseIfPaused(call, tenant, work.blueprint);
  const run = runIdOf(tenant.name, work.blueprint, work.key);
  const earlier = await store.run(run);
  await store.write({ kind: "queued", runId: run, body: { blueprint: work.blueprint, by } });
  await enqueue(backend.queue, tenant, { ...work, attempt: attemptAfter(earlier) });
  return { tenant: tenant.name, run };
}

/** Who asked is recorded first, so that the ledger has it whatever becomes of the job. */
async function queueOn({ backend, by, tenant }: Call, work: Exclude<Work, RunWork>): Promise<Accepted> {
  await backend.host.store(tenant().name).write({ kind: `${work.kind}-requested`, runId: work.run, body: { by } });
  return { tenant: tenant().name, run: await enqueue(backend.queue, tenant(), work) };
}

async function existing({ backend, tenant, names }: Call): Promise<Run> {
  const run = await backend.host.store(tenant().name).run(names.run ?? "");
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
      return queueOn(call, { kind, run: run.id, by: call.by, digest, reason });
    },
  };
}

export const RUN_OPERATIONS: Operation[] = [
  {
    method: "POST",
    path: "/v1/tenants/{tenant}/runs",
    summary: "queue a run",
    takes: ["blueprint", "inputs", "key", "at"],
    required: 1,
    status: 202,
    async handle(call) {
      const { backend } = call;
      const [tenant, { blueprint = "", inputs = {}, key = `api:${randomUUID()}`, at }] = [call.tenant(), call.body];
      if (at !== undefined && !isDateTime(at))
        throw new HttpError(400, "bad-request", "at must be an ISO time with its offset, such as 2027-01-04T07:00:00Z");
      // Where this host can read the plan, a slip is answered now and not found later in the run.
      const { listings, error } = await backend.catalogue.shelf(tenant);
      if (!error && (!listings.some(({ id }) => id === blueprint) || Object.keys(inputs).length > 0)) {
        await backend.host.withSession(tenant, async (session) =>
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
    summary: "list runs, newest first; a page's next is the before of the one after it",
    query: ["blueprint", "limit", "before"],
    handle({ backend, tenant, query, view }): Promise<RunList> {
      const limit = numberIn(query, "limit", { least: 1, most: MOST_LISTED, usual: 20 });
      const [blueprint, before] = ["blueprint", "before"].map((name) => query.get(name)?.replaceAll("\0", ""));
      return backend.host.withSession(tenant(), async (session) => {
        const found = await session.store.runs({ blueprint, before, limit: limit + 1 });
        const runs = await Promise.all(found.slice(0, limit).map((run) => summarise(session, run)));
        return { runs: runs.map(view.run), next: found.length > limit ? (runs.at(-1)?.run ?? null) : null };
      });
    },
  },
  {
    method: "GET",
    path: "/v1/tenants/{tenant}/runs/{run}",
    summary: "what blueplan show gives; before a run begins, its outcome is queued",
    handle: (call) =>
      call.backend.host.withSession(call.tenant(), async (session): Promise<RunView> => {
        const { run = "" } = call.names;
        const isQueued = !(await session.store.run(run)) && (await session.store.records({ run, limit: 1 })).length > 0;
        return isQueued
          ? { run, outcome: "queued" }
          : call.view.dossier(await dossierOf(session, await existing(call)));
      }),
  },
  decision("approve", "approve the diff that has this digest"),
  decision("reject", "reject the diff"),
  {
    method: "POST",
    path: "/v1/tenants/{tenant}/runs/{run}/retry",
    summary: "run a failed or blocked run again, or send its undelivered event again",
    takes: [],
    status: 202,
    async handle(call) {
      const run = await existing(call);
      const { outcome } = await call.backend.host.withSession(call.tenant(), (session) => summarise(session, run));
      if (run.state === "awaiting-approval" || !["failed", "blocked", "pending"].includes(outcome))
        throw new NotApplicable(`run ${run.id} has nothing to retry; it is ${run.state}`);
      if (!isDone(run)) await refuseIfPaused(call, call.tenant(), run.blueprint);
      return queueOn(call, { kind: "retry", run: run.id, attempt: run.attempt + 1 });
    },
  },
  {
    method: "POST",
    path: "/v1/tasks",
    summary: "hand over a task",
    takes: "task",
    status: 202,
    async handle(call) {
      const { host, catalogue } = call.backend;
      const task = parseTask(call.rawBody);
      const tenant = tenantOf(host, task, call.visible);
      return queueRun(call, tenant, await workFor(host, catalogue, tenant, task));
    },
  },
];
