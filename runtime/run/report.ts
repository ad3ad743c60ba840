import type { Publication, RunError } from "../../generated/formats.ts";
import { asFault } from "../core/fault.ts";
import type { Store } from "./ports.ts";
import type { Outcome, Run, StoredEvent } from "./records.ts";

/** What a caller learns of a run. */
export interface RunReport {
  run: string | null;
  outcome: Outcome;
  commit: string | null;
  paths: string[];
  error: RunError | null;
  published: Publication | null;
  event: { id: string; type: string; state: StoredEvent["state"] } | null;
  /** The blueprint's `output`. */
  output: string | null;
}

/** For something that went wrong before there was a run, or where it could not be recorded. */
export function reportFault(error: unknown, run: string | null = null): RunReport {
  const fault = asFault(error);
  return {
    run,
    outcome: fault.outcome,
    commit: null,
    paths: [],
    error: fault.toJSON(),
    published: null,
    event: null,
    output: null,
  };
}

export async function reportRun(store: Store, run: Run, output?: string): Promise<RunReport> {
  const event = run.event ? await store.event(run.event) : undefined;
  const error = owed(run, event) ?? run.error;
  const isPending = !run.ended || event?.state === "owed" || event?.state === "parked";
  return {
    run: run.id,
    outcome: isPending ? "pending" : (run.state as Outcome),
    commit: run.state === "committing" ? null : run.commit,
    paths: run.paths,
    error,
    published: run.published,
    event: event ? { id: event.id, type: JSON.parse(event.body).type, state: event.state } : null,
    output: output ?? null,
  };
}

function owed(run: Run, event: StoredEvent | undefined): RunError | undefined {
  if (run.state === "awaiting-approval") {
    return {
      code: "approval-needed",
      message: `the diff waits for approval until ${run.approval?.expires}; see it with blueplan show ${run.id}, then approve or reject it`,
    };
  }
  if (run.state === "committing")
    return (
      run.error ?? { code: "commit-unconfirmed", message: `commit ${run.commit} may have landed; run blueplan recover` }
    );
  if (event?.state === "parked")
    return {
      code: "event-parked",
      message: `the event was refused: ${event.error}; once that is put right, run blueplan retry ${run.id}`,
    };
  if (event?.state === "owed")
    return {
      code: "event-owed",
      message: `the event is stored but not yet delivered${event.error ? `: ${event.error}` : ""}; blueplan recover sends it again`,
    };
  return undefined;
}
