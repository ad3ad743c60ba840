// What the queue holds, and doing one of them. Every job is safe to do twice.
import type { Tenant } from "../runtime/core/ceiling.ts";
import { Fault } from "../runtime/core/fault.ts";
import type { Fields } from "../runtime/core/values.ts";
import { approve, continuing, NotApplicable, reject } from "../runtime/run/operations.ts";
import { deliver } from "../runtime/run/outbox.ts";
import { planOf } from "../runtime/run/plan-file.ts";
import type { Queue, QueuedJob, Session } from "../runtime/run/ports.ts";
import { type Run, runIdOf } from "../runtime/run/records.ts";
import { type RunReport, reportRun } from "../runtime/run/report.ts";
import { transact } from "../runtime/run/transaction.ts";
import { type Host } from "./host.ts";
import { describePause, pauseOf } from "./pauses.ts";

export interface RunWork {
  kind: "run";
  blueprint: string;
  key: string;
  slot?: string;
  inputs: Fields;
  /** Inputs that are passed on only if the blueprint declares them. */
  offered?: Fields;
  /** Which attempt at the key this asks for. */
  attempt: number;
  /** For a scheduled slot: when it counts as missed if it has not begun. */
  expires?: number;
  ledgerOnly?: boolean;
}

export type Work =
  | RunWork
  | { kind: "recover"; run: string }
  | { kind: "retry"; run: string; attempt: number }
  | { kind: "approve"; run: string; by: string; digest?: string }
  | { kind: "reject"; run: string; by: string; reason?: string };

export type Job = QueuedJob & Work;

/** Gives the id of the run that the work is about. */
export async function enqueue(queue: Pick<Queue, "add">, tenant: Tenant, work: Work): Promise<string> {
  const run = work.kind === "run" ? runIdOf(tenant.name, work.blueprint, work.key) : work.run;
  const job: Job = {
    ...work,
    id: `${work.kind} ${run}${"attempt" in work ? ` ${work.attempt}` : ""}`,
    tenant: tenant.name,
  };
  await queue.add(job);
  return run;
}

/** Undefined where there turned out to be nothing to do. */
export async function perform(
  host: Host,
  session: Session,
  work: Work,
  deliverLater: boolean,
): Promise<RunReport | undefined> {
  if (work.kind === "run") return performRun(host, session, work, deliverLater);
  const run = await session.store.run(work.run);
  if (!run) return undefined;
  if (work.kind === "recover")
    return transact(session, { ...continuing(session, run, "stored"), mostAttempts: 0, deliverLater });
  if (work.kind === "retry") return performRetry(session, run, work.attempt, deliverLater);
  try {
    return await (work.kind === "approve"
      ? approve(session, run, work.by, work.digest, "committed")
      : reject(session, run, work.by, work.reason));
  } catch (error) {
    if (!(error instanceof NotApplicable || (error instanceof Fault && error.code !== "state-unavailable")))
      throw error;
    await session.store.write({
      kind: `${work.kind}-not-applied`,
      runId: run.id,
      body: { by: work.by, reason: error.message },
    });
    return undefined;
  }
}

/** Sends a finished run's event again, or makes that attempt at any other, with the committed plan. */
async function performRetry(session: Session, run: Run, attempt: number, deliverLater: boolean): Promise<RunReport> {
  const event = run.event ? await session.store.event(run.event) : undefined;
  if (event?.state === "parked" || event?.state === "owed") {
    await deliver(session, event);
    return reportRun(session.store, run);
  }
  const request = continuing(session, run, run.replaces?.mode === "revert" ? "stored" : "committed");
  return transact(session, { ...request, mostAttempts: attempt, deliverLater });
}

async function performRun(
  host: Host,
  session: Session,
  work: RunWork,
  deliverLater: boolean,
): Promise<RunReport | undefined> {
  const { blueprint, key, slot, attempt, expires, offered, ledgerOnly } = work;
  const { store, tenant } = session;
  // A run that has begun is finished, whatever has happened since.
  const hasBegun = ((await store.run(runIdOf(tenant.name, blueprint, key)))?.attempt ?? 0) >= attempt;
  const pause = hasBegun ? undefined : await pauseOf(host, { tenant: tenant.name, blueprint });
  const plan = pause
    ? Promise.reject(new Fault("paused", describePause(pause)))
    : planOf(session, blueprint, "committed");
  const loaded = await plan.catch(() => undefined);
  // The scheduler hears of a pin or a commit a few seconds late.
  const stoppage = pause ? "paused" : loaded?.enabled === false ? "disabled" : undefined;
  if (expires !== undefined && !hasBegun && (stoppage || host.now() > expires)) {
    const reason = stoppage ?? "the next slot came before it could begin";
    await store.write({
      kind: "slots-missed",
      runId: null,
      body: { blueprint, count: 1, first: slot, last: slot, reason },
    });
    host.log("warn", "slots missed", { tenant: tenant.name, blueprint, count: 1, reason });
    return undefined;
  }

  const declared = loaded?.inputs.properties ?? {};
  const inputs = {
    ...Object.fromEntries(Object.entries(offered ?? {}).filter(([name]) => Object.hasOwn(declared, name))),
    ...work.inputs,
  };
  return transact(session, {
    ...session.location,
    blueprint,
    key,
    slot,
    inputs,
    plan: () => plan,
    mostAttempts: attempt,
    ledgerOnly,
    deliverLater,
  });
}
