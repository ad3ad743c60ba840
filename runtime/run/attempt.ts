// One attempt at a run, under the lease: execute, accept, journal, commit.
import { asFault, Fault } from "../core/fault.ts";
import { digest } from "../core/plan.ts";
import { durationMs, isoTime } from "../core/time.ts";
import { accept } from "./admit.ts";
import { answersToBlame } from "./blame.ts";
import type { Proposal } from "./execute.ts";
import { fail, succeed } from "./finish.ts";
import type { Execution } from "./journal.ts";
import { unconfirmed } from "./lease.ts";
import { type Attempt, checkCancelled, propose } from "./propose.ts";
import { emptyTrace, filesAtBase, holdsOn } from "./trace.ts";

/** How often the branch may move under a run before it gives up. */
const MOST_ROUNDS = 5;

/** `earlier` is what a former attempt proposed. It is committed as it is, if what it read has not changed. */
export async function runAttempt(attempt: Attempt, earlier: Execution | undefined): Promise<Proposal | undefined> {
  const { plan, journal, repository, destination } = attempt;
  const { id: run, blueprint } = journal.run;
  let execution = earlier;
  try {
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const base = await destination.pin(plan.paths.write.length > 0);
      const mayHaveLanded = journal.run.key !== null || journal.run.attempt > 1 || round > 1;
      const landed = mayHaveLanded && (await destination.earlier({ run, blueprint, base }));
      if (landed) {
        const paths = (await repository.changesOf(landed.commit))?.after.map(({ path }) => path) ?? [];
        await succeed(
          journal,
          plan,
          { ...landed, paths, state: execution?.proposal ? "completed" : "skipped" },
          execution?.proposal?.result,
        );
        return execution?.proposal;
      }

      let proposal = execution?.proposal;
      if (
        execution &&
        proposal &&
        (execution.base === base || (await holdsOn(execution.trace, repository.snapshot(base))))
      ) {
        execution = { ...execution, base };
      } else {
        execution = { plan: plan.digest, base, trace: emptyTrace(), steps: [], answers: {} };
        proposal = await propose(attempt, execution);
      }
      accept(plan, proposal, journal.services);
      execution.proposal = proposal;
      journal.attach(execution);
      if ((await commit(attempt, execution, proposal)) !== "moved") return proposal;
    }
    throw new Fault("branch-moving", `the branch moved ${MOST_ROUNDS} times while the run tried to commit; retry it`);
  } catch (error) {
    const fault = asFault(error);
    if (fault.code === "lease-lost") throw fault;
    // Once the commit is journalled, only git's own word shows that it did not land.
    const isUncertain = fault.outcome === "pending" || fault.code === "internal" || fault.code === "state-unavailable";
    if (journal.run.state === "committing" && isUncertain) await unconfirmed(journal, fault);
    else {
      if (execution) journal.attach(execution);
      const discarded = execution && !execution.proposal ? answersToBlame(plan, fault, execution.answers) : [];
      await fail(
        journal,
        fault.outcome === "pending" ? new Fault("interrupted", `${fault.message}; run blueplan recover`) : fault,
        { discarded },
      );
    }
    return undefined;
  }
}

async function commit(attempt: Attempt, execution: Execution, proposal: Proposal): Promise<"moved" | void> {
  const { plan, journal, repository, destination } = attempt;
  const { id: run, blueprint } = journal.run;
  const { base } = execution;
  const { changes, message, result, skipped } = proposal;
  const paths = changes.map(({ path }) => path);
  const nothing = { commit: null, published: destination.evidence(base) };
  if (skipped) return succeed(journal, plan, { ...nothing, state: "skipped", paths: [skipped] }, undefined);

  const prepared = changes.length > 0 ? await repository.prepare(base, changes, message, run) : undefined;
  if (!prepared) return succeed(journal, plan, { ...nothing, state: "unchanged", paths: [] }, result);
  if (await awaitsApproval(attempt, execution, proposal)) return;

  await checkCancelled(journal);
  await journal.record("committing", { state: "committing", commit: prepared, paths });
  const landing = await destination.land({ run, blueprint, base, commit: prepared });
  if (landing !== "moved") return succeed(journal, plan, { ...landing, state: "completed", paths }, result);
  await journal.record("moved", { state: "running", commit: null });
  return "moved";
}

/** An approval holds for one plan and one diff. Any other asks again. */
async function awaitsApproval(
  { plan, journal }: Attempt,
  { trace }: Execution,
  { changes, message }: Proposal,
): Promise<boolean> {
  if (!plan.approval || journal.run.replaces?.mode === "revert") return false;
  const before = filesAtBase(trace);
  const wanted = digest(
    JSON.stringify([plan.digest, message, changes.map(({ path, text }) => [path, before.get(path), text])]),
  );
  const { approval } = journal.run;
  if (approval?.by && approval.digest === wanted && Date.parse(approval.expires) > Date.now()) return false;
  if (approval?.by)
    journal.services.onNotice?.("the diff is no longer the one that was approved, or its approval has expired");
  const expires = isoTime(Date.now() + durationMs(plan.approval.expires));
  await journal.record("approval-needed", {
    state: "awaiting-approval",
    approval: { digest: wanted, expires },
    paths: changes.map(({ path }) => path),
  });
  return true;
}
