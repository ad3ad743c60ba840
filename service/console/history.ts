import type { Session } from "../../runtime/run/ports.ts";
import { type RunSummary, summarise } from "../../runtime/run/summary.ts";

/** One cell of a run-history strip. */
export type Mark = Pick<RunSummary, "run" | "outcome" | "started"> & { code: string | null };

/** Newest first. */
export async function historyOf(session: Session, blueprint: string, limit: number): Promise<Mark[]> {
  const runs = await session.store.runs({ blueprint, limit });
  const summaries = await Promise.all(runs.map((run) => summarise(session, run)));
  return summaries.map(({ run, outcome, started, error }) => ({ run, outcome, started, code: error?.code ?? null }));
}
