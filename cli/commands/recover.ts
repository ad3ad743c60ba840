import { recover as recoverTenant } from "../../runtime/run/recover.ts";
import type { RunReport } from "../../runtime/run/report.ts";
import { describeReport, listeners } from "../progress.ts";
import { answer, type Common, EXIT } from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export default function recover(options: Common & { due?: boolean; parked?: boolean }): Promise<number> {
  return withWorkspace(options, listeners(), async ({ sessions }) => {
    const runs: RunReport[] = [];
    for (const session of sessions())
      runs.push(...(await recoverTenant(session, { dueOnly: options.due, parked: options.parked })));
    answer(options, { runs }, () => runs.map((report) => describeReport(report)).join("\n") || "nothing to recover");
    return runs.reduce((worst, { outcome }) => Math.max(worst, EXIT[outcome]), 0);
  });
}
