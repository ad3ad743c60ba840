// What an operator can do about a run that exists.

import { randomUUID } from "node:crypto";
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { namesDigest } from "../core/plan.ts";
import { fail } from "./finish.ts";
import { Journal } from "./journal.ts";
import { takeLease } from "./lease.ts";
import { deliver } from "./outbox.ts";
import { planOf } from "./plan-file.ts";
import type { Services, Session } from "./ports.ts";
import { isDone, isOpen, type Location, type Run } from "./records.ts";
import { type RunReport, reportRun } from "./report.ts";
import { expireApproval, type Request, transact } from "./transaction.ts";

/** The operation does not apply to this run. Nothing has changed. */
export class NotApplicable extends Error {
  override readonly name = "NotApplicable";
}

export async function storedPlan({ store }: Pick<Services, "store">, run: Run): Promise<Plan> {
  const plan = run.plan ? await store.plan(run.plan) : undefined;
  if (!plan)
    throw new Fault("plan-missing", `run ${run.id} ended before it had a plan; start it again with blueplan run`);
  return plan;
}

/** In the tenant's repository as the profile has it now, which need not be where the run began. */
export const locationOf = ({ location }: Session, { branch }: Run): Location => ({
  repo: location.repo,
  branch: location.branch ?? branch,
});

/** With the stored plan, or the blueprint's plan as it is now. */
export function continuing(session: Session, run: Run, from: "stored" | "working" | "committed"): Request {
  const { id, blueprint, key, inputs, inputsAreText, ledgerOnly } = run;
  const location = locationOf(session, run);
  const plan = () =>
    from === "stored" && run.plan
      ? storedPlan(session, run)
      : planOf(session, blueprint, from === "stored" ? "working" : from, location);
  return { id, blueprint, key, ...location, plan, inputs, inputsAreText, ledgerOnly };
}

/** Runs a failed run again with the current plan, or sends a finished one's parked event again. */
export async function retry(services: Session, run: Run): Promise<RunReport> {
  const event = run.event ? await services.store.event(run.event) : undefined;
  if (event?.state === "parked") {
    await deliver(services, event);
    return reportRun(services.store, run);
  }
  return transact(services, continuing(services, run, run.replaces?.mode === "revert" ? "stored" : "working"));
}

function replacing(services: Session, run: Run, mode: "redo" | "revert", key: string): Request {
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
  if (run.state === "skipped" && !run.commit)
    throw new NotApplicable(
      `run ${run.id} was skipped and made nothing; to make ${run.paths.join()} anew, remove it and run again`,
    );
  // A redo of a redo must take back what every run before it in the line did.
  const earlier = mode === "redo" ? (run.replaces?.undoes ?? []) : [];
  const replaces = {
    mode,
    run: run.id,
    event: run.event ?? null,
    commit: run.commit,
    undoes: [...(run.commit ? [run.commit] : []), ...earlier],
  };
  return {
    ...continuing(services, run, mode === "redo" ? "working" : "stored"),
    id: undefined,
    key,
    slot: run.slot,
    replaces,
  };
}

/** The same slot with fresh answers, on the branch as it would be without the run. */
export async function redo(services: Session, run: Run): Promise<RunReport> {
  return transact(services, replacing(services, run, "redo", `redo:${run.id}:${randomUUID()}`));
}

/** One commit that takes the run's back, published as the run's was. Asking twice gives one. */
export async function revert(services: Session, run: Run): Promise<RunReport> {
  if (isDone(run) && !run.commit)
    throw new NotApplicable(`run ${run.id} made no commit, so there is nothing to revert`);
  return transact(services, replacing(services, run, "revert", `revert:${run.id}`));
}

const isDiffOf = ({ approval }: Run, digest = "") => namesDigest(digest, approval?.digest ?? "");

/** `digest` is the diff's digest as the approver saw it, or its start. */
export function checkApprovable(run: Run, digest = run.approval?.digest): void {
  if (run.state !== "awaiting-approval")
    throw new NotApplicable(`run ${run.id} does not await approval; it is ${run.state}`);
  if (!isDiffOf(run, digest))
    throw new NotApplicable(`the diff of run ${run.id} has the digest ${run.approval?.digest}; look at it again`);
}

export async function approve(
  services: Session,
  run: Run,
  by: string,
  digest = run.approval?.digest,
  from: "working" | "committed" = "working",
): Promise<RunReport> {
  checkApprovable(run, digest);
  const request = continuing(services, run, from);
  const plan = await request.plan();

  async function decide(journal: Journal): Promise<boolean> {
    await expireApproval(journal);
    const { approval, state } = journal.run;
    if (state !== "awaiting-approval" || !approval || !isDiffOf(journal.run, digest)) return false;
    if (plan.digest === journal.run.plan) await journal.record("approved", { approval: { ...approval, by } });
    else
      await fail(
        journal,
        new Fault("approval-expired", "the plan has changed since this diff was proposed; retry proposes a new one"),
      );
    return plan.digest === journal.run.plan;
  }
  return transact(services, { ...request, plan: async () => plan, decide });
}

export async function reject(services: Session, run: Run, by: string, reason?: string): Promise<RunReport> {
  checkApprovable(run);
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
export async function cancel(services: Session, run: Run, by: string): Promise<RunReport> {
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

async function end(services: Session, run: Run, act: (journal: Journal) => Promise<void>): Promise<RunReport> {
  const lease = await takeLease(services, await services.repository(locationOf(services, run)), run.id);
  try {
    const journal = new Journal(services, (await services.store.run(run.id)) ?? run);
    await act(journal);
    return await reportRun(services.store, journal.run);
  } finally {
    lease.release();
  }
}
