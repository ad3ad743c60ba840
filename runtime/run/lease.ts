import { refusals } from "../core/ceiling.ts";
import { asFault, Fault } from "../core/fault.ts";
import { fail, succeed } from "./finish.ts";
import { Journal } from "./journal.ts";
import type { Repository, Services } from "./ports.ts";
import type { Run } from "./records.ts";

const LONGEST_WAIT_MS = 15 * 60_000;

export interface Lease {
  /** The runs of dead processes that were settled on the way in. */
  settled: Run[];
  release(): void;
}

/**
 * Takes the branch. A run is only ever running or committing while its process holds the lease,
 * so any such run that is found here is dead. `resuming` names one that the caller will take up itself.
 */
export async function takeLease(services: Services, repository: Repository, resuming?: string): Promise<Lease> {
  let lock = await services.lock(repository.lease, 0);
  if (!lock) services.onNotice?.("waiting for another run on this branch");
  lock ??= await services.lock(repository.lease, LONGEST_WAIT_MS, services.signal);
  if (!lock)
    throw new Fault("branch-busy", "another run has held this branch for 15 minutes; blueplan runs shows which");
  try {
    await repository.repair();
    const open = await services.store.runs({ open: true });
    const settled: Run[] = [];
    for (const run of open.filter(({ state }) => state === "running" || state === "committing").reverse()) {
      // The run to resume may have been under way in another clone, or in this one before it was moved.
      if (run.lease !== repository.lease && run.id !== resuming) continue;
      if (run.lease !== repository.lease && (await services.isHeld(run.lease)))
        throw new Fault("branch-busy", `run ${run.id} is under way in ${run.repo}`);
      const journal = new Journal(services, run);
      await settle(journal, repository, run.id !== resuming);
      settled.push(journal.run);
    }
    return { settled, release: () => lock.release() };
  } catch (error) {
    lock.release();
    throw error;
  }
}

async function settle(journal: Journal, repository: Repository, alert: boolean): Promise<void> {
  const { id, blueprint, state, base, commit, paths, plan: planDigest } = journal.run;
  const plan = planDigest ? await journal.services.store.plan(planDigest) : undefined;
  if (state === "committing" && plan && base && commit) {
    try {
      const landing = await (await repository.destination(plan.publish)).settle(
        { run: id, blueprint, base, commit },
        refusals(plan, journal.services.tenant).length === 0,
      );
      if (landing)
        return await succeed(
          journal,
          plan,
          { state: "completed", paths, ...landing },
          (await journal.execution())?.proposal?.result,
        );
    } catch (error) {
      return unconfirmed(journal, asFault(error));
    }
  }
  await fail(
    journal,
    new Fault("interrupted", "the process died before the commit; blueplan recover finishes the run"),
    { alert },
  );
}

/** Leaves the run committing, with the reason why nobody can yet tell whether it landed. */
export function unconfirmed(journal: Journal, fault: Fault): Promise<void> {
  const message = journal.services.secrets.scrub(
    `commit ${journal.run.commit?.slice(0, 12)} is not confirmed: ${fault.message}; run blueplan recover`,
  );
  return journal.record("unconfirmed", { error: { code: "commit-unconfirmed", message } });
}
