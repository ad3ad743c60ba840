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

/** Whether the run's process is alive. While a run is under way, only its own process can be holding its lease. */
async function isLive({ lock }: Services, run: Run): Promise<boolean> {
  const held = await lock(run.lease, 0).catch(() => null);
  held?.release();
  return held === undefined;
}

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
  if (!run.error && (await isLive(services, run))) return { ...summary, outcome: "running", error: null };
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
