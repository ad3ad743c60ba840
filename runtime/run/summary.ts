import type { Services } from "./ports.ts";
import type { Outcome, Run } from "./records.ts";
import { type RunReport, reportRun } from "./report.ts";

export type RunSummary = Omit<RunReport, "run" | "outcome" | "output"> &
  Pick<Run, "blueprint" | "key" | "slot" | "attempt" | "started" | "usage"> & {
    run: string;
    tenant: string;
    outcome: Outcome | "running";
    ended: string | null;
  };

/** A run as lists show it. One whose process has died is never shown as running. */
export async function summarise(services: Services, run: Run): Promise<RunSummary> {
  const { blueprint, key, slot, attempt, started, ended = null, usage } = run;
  const { output: _output, ...report } = await reportRun(services.store, run);
  const summary = {
    ...report,
    run: run.id,
    tenant: services.tenant.name,
    blueprint,
    key,
    slot,
    attempt,
    started,
    ended,
    usage,
  };
  if (run.state !== "running" && run.state !== "committing") return summary;
  // While a run is under way, only its own process can be holding its lease.
  if (!run.error && (await services.isHeld(run.lease))) return { ...summary, outcome: "running", error: null };
  // It may have ended, and let go of its lease, since it was read.
  const latest = await services.store.run(run.id);
  if (latest && latest.revision !== run.revision) return summarise(services, latest);
  return run.state === "committing"
    ? summary
    : {
        ...summary,
        outcome: "failed",
        error: {
          code: "interrupted",
          message: "the process died before the commit; blueplan recover finishes the run",
        },
      };
}
