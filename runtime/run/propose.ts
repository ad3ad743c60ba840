// Gets a run's proposal for a base commit, with everything that it sees on the way recorded.
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import type { Change, Snapshot } from "../core/ports.ts";
import { durationMs, LONGEST_TIMER_MS } from "../core/time.ts";
import { checkTargets } from "./admit.ts";
import { recordedOutside } from "./answers.ts";
import { execute, type Proposal } from "./execute.ts";
import type { Execution, Journal } from "./journal.ts";
import type { Destination, Repository, Services } from "./ports.ts";
import { filesAtBase, tracing } from "./trace.ts";

export interface Attempt {
  plan: Plan;
  journal: Journal;
  repository: Repository;
  destination: Destination;
  /** What the steps would lack. A run that only commits an earlier proposal needs none of it. */
  lacking?: Fault;
}

const CANCEL_POLL_MS = 250;

/** Fills in the execution as it goes, so that a failed one can be explained too. */
export async function propose(
  { plan, journal, repository, destination, lacking }: Attempt,
  execution: Execution,
): Promise<Proposal> {
  const { services, run } = journal;
  const snapshot = tracing(repository.snapshot(execution.base), execution.trace);
  if (run.replaces) execution.undo = await undoing(run.replaces.undoes, repository, snapshot);
  if (run.replaces?.mode === "revert") {
    return {
      changes: execution.undo ?? [],
      message: `Revert ${plan.id} run ${run.replaces.run}\n\nThis reverts commit ${run.replaces.commit}.`,
    };
  }

  if (lacking) throw lacking;
  const stop = stopSignal(plan, services, () => checkCancelled(journal));
  let inspection: Promise<void> = Promise.resolve();
  try {
    const proposal = await execute(
      { plan, run: run.id, slot: Date.parse(run.slot), inputs: run.inputs, undo: execution.undo },
      {
        snapshot,
        signal: stop.signal,
        outside: recordedOutside(journal, execution, { plan, signal: stop.signal, ready: () => inspection }),
        foresee(paths) {
          checkTargets(plan, paths, services.tenant);
          // It runs beside the first steps. Whatever it finds is found again before the commit.
          inspection = destination.inspect(execution.base, paths);
          inspection.catch(() => {});
        },
        onStep(report) {
          if (report.state !== "started") execution.steps.push(report);
          services.onStep?.(report);
        },
      },
    );
    const written = new Set(proposal.changes.map(({ path }) => path));
    const read = [...filesAtBase(execution.trace)]
      .filter(([path]) => !written.has(path))
      .map(([path, text]) => ({ path, text }));
    for (const path of repository.edited(read))
      services.onNotice?.(`${path} has uncommitted edits; the run read what is committed`);
    return proposal;
  } finally {
    stop.dispose();
    await inspection.catch(() => {});
  }
}

/** Aborts when the process is told to stop, the time budget ends, or `poll` throws. */
export function stopSignal(
  plan: Plan,
  { tenant, signal }: Services,
  poll?: () => Promise<void>,
): { signal: AbortSignal; dispose(): void } {
  const controller = new AbortController();
  const time = plan.budget?.time ?? tenant.allow?.budget?.run?.time;
  const deadline =
    time &&
    setTimeout(
      () => controller.abort(new Fault("over-budget", `the run's time budget of ${time} is used up`)),
      Math.min(durationMs(time), LONGEST_TIMER_MS),
    );
  const watch = poll && setInterval(() => void poll().catch((error) => controller.abort(error)), CANCEL_POLL_MS);
  const forward = () => controller.abort(signal?.reason);
  if (signal?.aborted) forward();
  signal?.addEventListener("abort", forward);
  return {
    signal: controller.signal,
    dispose() {
      clearTimeout(deadline);
      clearInterval(watch);
      signal?.removeEventListener("abort", forward);
    },
  };
}

export async function checkCancelled({ services, run }: Journal): Promise<void> {
  services.signal?.throwIfAborted();
  for (const { body } of await services.store.records({ run: run.id, kind: "cancel-requested" })) {
    const { attempt, by } = JSON.parse(body);
    if (attempt === run.attempt) throw new Fault("cancelled", `cancelled by ${by}`);
  }
}

/** The changes that take commits back, newest first, provided that nobody has touched their files since. */
async function undoing(commits: readonly string[], repository: Repository, snapshot: Snapshot): Promise<Change[]> {
  const undone = new Map<string, string | null>();
  for (const commit of commits) {
    const changes = await repository.changesOf(commit);
    if (!changes) throw new Fault("changed-since", `commit ${commit} is no longer in the repository`);
    for (const { path, text } of changes.after) {
      if ((undone.has(path) ? undone.get(path) : await snapshot.read(path)) === text) continue;
      throw new Fault(
        "changed-since",
        `${path} is no longer as commit ${commit.slice(0, 12)} left it, and that later change would be lost; take the later change back first, or use git revert`,
      );
    }
    for (const { path, text } of changes.before) undone.set(path, text);
  }
  return Array.from(undone, ([path, text]) => ({ path, text }));
}
