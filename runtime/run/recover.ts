import { continuing } from "./operations.ts";
import { deliver } from "./outbox.ts";
import type { Session } from "./ports.ts";
import type { StoredEvent } from "./records.ts";
import { type RunReport, reportRun } from "./report.ts";
import { expirePayloads, transact } from "./transaction.ts";

export interface RecoverOptions {
  /** Leave alone the events whose backoff has not passed, as a timer should. */
  dueOnly?: boolean;
  /** Send parked events again too. */
  parked?: boolean;
}

/** Finishes whatever is owed: runs whose process died, commits to confirm, waits that have run out, and events. */
export async function recover(services: Session, { dueOnly, parked }: RecoverOptions = {}): Promise<RunReport[]> {
  const { store } = services;
  const reports = new Map<string, RunReport>();
  const before = await store.outstanding();

  for (const { id } of (await store.runs({ open: true })).reverse()) {
    const run = await store.run(id);
    if (!run) continue;
    const resume = { ...continuing(services, run, "stored"), mostAttempts: 0 };
    reports.set(id, await transact(services, resume));
  }

  const down = new Set<string | null>();
  for (const event of before) {
    const isWanted = event.state === "parked" ? parked : !dueOnly || event.due <= Date.now();
    // One time-out for a receiver that is down is enough. The rest keep their order for next time.
    const after =
      isWanted && !down.has(event.route) && !reports.has(event.run) ? await deliver(services, event) : event;
    if (after !== event && after.state === "owed" && !after.error?.startsWith("HTTP")) down.add(event.route);
    const run = await store.run(event.run);
    if (run && !reports.has(run.id))
      reports.set(
        run.id,
        run.event === event.id ? await reportRun(store, run) : alertReport(await reportRun(store, run), after),
      );
  }
  await expirePayloads(services);
  return [...reports.values()];
}

/** The run itself ended long ago. What is reported here is its alert. */
function alertReport(report: RunReport, { id, body, state, error }: StoredEvent): RunReport {
  const isOutstanding = state === "owed" || state === "parked";
  return {
    ...report,
    outcome: isOutstanding ? "pending" : "unchanged",
    error: isOutstanding
      ? { code: state === "owed" ? "event-owed" : "event-parked", message: `its alert is not delivered: ${error}` }
      : null,
    event: { id, type: JSON.parse(body).type, state },
  };
}
