// What the commands that take a run share.
import { userInfo } from "node:os";
import type { FaultCode } from "../runtime/core/fault.ts";
import { NotApplicable } from "../runtime/run/operations.ts";
import type { Session } from "../runtime/run/ports.ts";
import type { Run } from "../runtime/run/records.ts";
import { type RunReport, reportFault } from "../runtime/run/report.ts";
import { conclude, listeners } from "./progress.ts";
import type { Common } from "./terminal.ts";
import type { Listeners } from "./wiring/options.ts";
import { withWorkspace } from "./wiring/workspace.ts";

/** Outside any tenant's repository, the operator's commands look through all tenants. */
export function withRun<T>(
  options: Common,
  id: string,
  work: (session: Session, run: Run) => Promise<T>,
  listening: Listeners = {},
): Promise<T> {
  return withWorkspace(options, listening, async ({ sessions }) => {
    const matches: [Session, Run][] = [];
    for (const session of sessions()) for (const run of await findRuns(session, id)) matches.push([session, run]);
    const [match, another] =
      id === "last" ? matches.sort(([, a], [, b]) => (a.started < b.started ? 1 : -1)).slice(0, 1) : matches;
    if (!match) throw new NotApplicable(`there is no run "${id}"; blueplan runs lists them`);
    if (another) throw new NotApplicable(`"${id}" is the start of several run ids; give more of it`);
    return work(...match);
  });
}

async function findRuns({ store }: Session, id: string): Promise<Run[]> {
  return id === "" ? [] : store.runs(id === "last" ? { limit: 1 } : { idPrefix: id, limit: 2 });
}

/** Runs an operation that ends in a run's report, and prints that. Ending the run as `intended` is a success. */
export async function operate(
  options: Common,
  id: string,
  work: (session: Session, run: Run) => Promise<RunReport>,
  intended?: FaultCode,
): Promise<number> {
  const report = await withRun(options, id, work, listeners()).catch((error) => {
    if (error instanceof NotApplicable) throw error;
    return reportFault(error);
  });
  const exit = conclude(options, report);
  return intended && report.error?.code === intended ? 0 : intended && exit === 0 ? 1 : exit;
}

export const whoAmI = (): string => process.env.SUDO_USER || process.env.USER || userInfo().username;
