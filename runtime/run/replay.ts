import type { RunError, RunEvent } from "../../generated/formats.ts";
import { asFault, Fault } from "../core/fault.ts";
import type { Change, Outside } from "../core/ports.ts";
import { equal, own } from "../core/values.ts";
import type { Exchange } from "./answers.ts";
import { execute, type Proposal } from "./execute.ts";
import { type Execution, loadPayload } from "./journal.ts";
import { locationOf, NotApplicable, storedPlan } from "./operations.ts";
import type { Session, Store } from "./ports.ts";
import type { Run } from "./records.ts";
import { replaying } from "./trace.ts";

export interface Replay {
  run: string;
  matches: boolean;
  /** What the files were compared with. The record stands in for a commit that git no longer has. */
  compared_with: "commit" | "record";
  paths: string[];
  differences: string[];
  /** The failure, for a run that failed in its steps. */
  error: RunError | null;
}

export async function recordedExecution(store: Store, run: Run): Promise<Execution> {
  if (!run.execution)
    throw new NotApplicable(`run ${run.id} never reached its steps${run.error ? `: ${run.error.message}` : ""}`);
  const execution = await loadPayload<Execution>(store, run.id, run.execution);
  if (!execution)
    throw new NotApplicable(
      `the recorded answers of run ${run.id} have expired; the profile's retention says how long they are kept`,
    );
  return execution;
}

/** Runs the stored plan again on what the run saw, with no network, and compares the files and the event's data. */
export async function replay(services: Session, run: Run): Promise<Replay> {
  const { store } = services;
  if (run.replaces?.mode === "revert") throw new NotApplicable(`run ${run.id} is a revert, which has no steps`);
  const execution = await recordedExecution(store, run);
  const outside: Outside = {
    async ask(step, question) {
      const exchange = await loadPayload<Exchange>(store, run.id, own(execution.answers, step));
      if (exchange?.value === undefined) throw new Fault("answer-missing", "no usable answer is recorded");
      if (JSON.stringify(exchange.question) !== JSON.stringify(question))
        throw new Fault("answer-missing", "the question differs from the recorded one");
      return exchange.value;
    },
  };
  const job = {
    plan: await storedPlan(services, run),
    run: run.id,
    slot: Date.parse(run.slot),
    inputs: run.inputs,
    undo: execution.undo,
  };
  const result = await execute(job, { snapshot: replaying(execution.trace), outside }).catch(asFault);

  const repository = await services.repository(locationOf(services, run)).catch(() => undefined);
  const committed = run.commit ? await repository?.changesOf(run.commit) : undefined;
  const event = run.event ? await store.event(run.event) : undefined;
  const failedAt = execution.steps.find(({ state }) => state === "failed")?.step;
  const differences =
    result instanceof Fault
      ? !execution.proposal && result.step === failedAt
        ? []
        : [`the replay failed: ${result.toJSON().message}`]
      : failedAt
        ? [`the run failed in step ${failedAt}, and the replay did not`]
        : compare(
            result,
            committed?.after ?? execution.proposal?.changes ?? result.changes,
            event && JSON.parse(event.body),
          );
  return {
    run: run.id,
    matches: differences.length === 0,
    compared_with: committed ? "commit" : "record",
    paths: result instanceof Fault ? [] : result.changes.map(({ path }) => path),
    differences,
    error: result instanceof Fault ? (differences.length === 0 ? run.error : result.toJSON()) : null,
  };
}

function compare({ changes, result }: Proposal, expected: readonly Change[], event: RunEvent | undefined): string[] {
  // Git may have converted line ends on the way into the commit.
  const byPath = (list: readonly Change[]) =>
    new Map(list.map(({ path, text }) => [path, text?.replaceAll("\r\n", "\n") ?? null]));
  const [replayed, original] = [byPath(changes), byPath(expected)];
  const paths = [...new Set([...replayed.keys(), ...original.keys()])].filter(
    (path) => replayed.get(path) !== original.get(path),
  );
  const isSameResult = !event || equal(event.data.result ?? null, result ?? null);
  return [...paths.map((path) => `${path} differs`), ...(isSameResult ? [] : ["the event's result differs"])];
}
