// What an operator can do about a run that exists.
import { randomUUID } from "node:crypto";
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { fail } from "./finish.ts";
import { Journal } from "./journal.ts";
import { takeLease } from "./lease.ts";
import { deliver } from "./outbox.ts";
import type { Services } from "./ports.ts";
import { isDone, isOpen, type Run } from "./records.ts";
import { type RunReport, reportRun } from "./report.ts";
import { expireApproval, type Request, transact } from "./transaction.ts";

/** The operation does not apply to this run. Nothing has changed. */
export class NotApplicable extends Error {
  override readonly name = "NotApplicable";
}

/** Loads the blueprint's plan as it is now. */
export type CurrentPlan = () => Promise<Plan>;

export async function storedPlan({ store }: Pick<Services, "store">, run: Run): Promise<Plan> {
  const plan = run.plan ? await store.plan(run.plan) : undefined;
  if (!plan)
    throw new Fault("plan-missing", `run ${run.id} ended before it had a plan; start it again with blueplan run`);
  return plan;
}

export function continuing(run: Run, plan: CurrentPlan): Request {
  const { id, blueprint, key, repo, branch, inputs } = run;
  return { id, blueprint, key, repo, branch, plan, inputs: () => inputs };
}

/** Runs a failed run again with the current plan, or sends a finished one's parked event again. */
export async function retry(services: Services, run: Run, current: CurrentPlan): Promise<RunReport> {
  const event = run.event ? await services.store.event(run.event) : undefined;
  if (event?.state === "parked") {
    await deliver(services, event);
    return reportRun(services.store, run);
  }
  return transact(
    services,
    continuing(run, run.replaces?.mode === "revert" ? () => storedPlan(services, run) : current),
  );
}

function replacing(run: Run, mode: "redo" | "revert", key: string, plan: CurrentPlan): Request {
  if (!isDone(run))
    throw new NotApplicable(
      `run ${run.id} has not completed, so there is nothing to ${mode}; ${run.ended ? "use retry" : "use recover or cancel"}`,
    );
  if (run.replaces?.mode === "revert")
    throw new NotApplicable(`run ${run.id} is itself a revert; use blueplan run to make the files again`);
  if (run.published?.pull_request)
    throw new NotApplicable(
      `run ${run.id} opened ${run.published.pull_request.url}; close or revert the pull request there`,
    );
  return {
    ...continuing(run, plan),
    id: undefined,
    key,
    slot: run.slot,
    replaces: { mode, run: run.id, event: run.event ?? null, commit: run.commit },
  };
}

/** The same slot with fresh answers, on the branch as it would be without the run. */
export async function redo(services: Services, run: Run, current: CurrentPlan): Promise<RunReport> {
  return transact(services, replacing(run, "redo", `redo:${run.id}:${randomUUID()}`, current));
}

/** One commit that takes the run's back, published as the run's was. Asking twice gives one. */
export async function revert(services: Services, run: Run): Promise<RunReport> {
  if (isDone(run) && !run.commit)
    throw new NotApplicable(`run ${run.id} made no commit, so there is nothing to revert`);
  return transact(
    services,
    replacing(run, "revert", `revert:${run.id}`, () => storedPlan(services, run)),
  );
}

function mustAwaitApproval(run: Run): void {
  if (run.state !== "awaiting-approval")
    throw new NotApplicable(`run ${run.id} does not await approval; it is ${run.state}`);
}

/** `digest` is the diff's digest as the approver saw it, or its start. */
export async function approve(
  services: Services,
  run: Run,
  current: CurrentPlan,
  by: string,
  digest = run.approval?.digest,
): Promise<RunReport> {
  mustAwaitApproval(run);
  const isSeen = ({ approval }: Run) =>
    Boolean(digest && approval?.digest.replace("sha256:", "").startsWith(digest.replace("sha256:", "")));
  if (!isSeen(run))
    throw new NotApplicable(`the diff of run ${run.id} has the digest ${run.approval?.digest}; look at it again`);
  const plan = await current();

  async function decide(journal: Journal): Promise<boolean> {
    await expireApproval(journal);
    const { approval, state } = journal.run;
    if (state !== "awaiting-approval" || !approval || !isSeen(journal.run)) return false;
    if (plan.digest === journal.run.plan) await journal.record("approved", { approval: { ...approval, by } });
    else
      await fail(
        journal,
        new Fault("approval-expired", "the plan has changed since this diff was proposed; retry proposes a new one"),
      );
    return plan.digest === journal.run.plan;
  }
  return transact(services, { ...continuing(run, async () => plan), decide });
}

export async function reject(services: Services, run: Run, by: string, reason?: string): Promise<RunReport> {
  mustAwaitApproval(run);
  return end(services, run, async (journal) => {
    if (journal.run.state !== "awaiting-approval") return;
    // A person found the answers wanting, so a retry asks for new ones.
    const discarded = Object.values((await journal.execution())?.answers ?? {});
    await fail(journal, new Fault("approval-rejected", `rejected by ${by}${reason ? `: ${reason}` : ""}`), {
      discarded,
      alert: false,
    });
  });
}

/** Stops a run that has not committed. Its process sees the request within a moment and lets go of the lease. */
export async function cancel(services: Services, run: Run, by: string): Promise<RunReport> {
  if (!isOpen(run))
    throw new NotApplicable(
      `run ${run.id} has already ended as ${run.state}${run.commit ? "; blueplan revert takes its commit back" : ""}`,
    );
  await services.store.write({ kind: "cancel-requested", runId: run.id, body: { attempt: run.attempt, by } });
  return end(services, run, async (journal) => {
    const caveat =
      journal.run.state === "committing"
        ? `; commit ${journal.run.commit} was never confirmed, so look for it on the remote`
        : "";
    if (isOpen(journal.run))
      await fail(journal, new Fault("cancelled", `cancelled by ${by}${caveat}`), { alert: false });
  });
}

async function end(services: Services, run: Run, act: (journal: Journal) => Promise<void>): Promise<RunReport> {
  const lease = await takeLease(services, await services.repository(run), run.id);
  try {
    const journal = new Journal(services, (await services.store.run(run.id)) ?? run);
    await act(journal);
    return await reportRun(services.store, journal.run);
  } finally {
    lease.release();
  }
}
