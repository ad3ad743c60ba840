import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { zoneOf } from "../../runtime/core/plan.ts";
import { slotKey, slotsBetween } from "../../runtime/core/schedule.ts";
import { isDate, isoTime } from "../../runtime/core/time.ts";
import { planOf } from "../../runtime/run/plan-file.ts";
import type { RunReport } from "../../runtime/run/report.ts";
import { transact } from "../../runtime/run/transaction.ts";
import { describeReport, listeners } from "../progress.ts";
import { answer, type Common, EXIT, say, timeOption, UsageError } from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

/** Runs past slots in order, under the keys that the worker would have used. It stops at the first that does not commit. */
export default function backfill(options: Common & { from: string; to?: string }, blueprint: string): Promise<number> {
  return withWorkspace(options, listeners(), async (workspace) => {
    const session = workspace.session();
    const plan = await planOf(session, blueprint, "committed");
    if (!plan.schedule) throw new UsageError(`${blueprint} has no schedule; use run --at`);
    const from = timeOption("--from", options.from, zoneOf(plan)) ?? 0;
    const to = Math.min(
      timeOption("--to", options.to && isDate(options.to) ? `${options.to}T23:59:59` : options.to, zoneOf(plan)) ??
        Infinity,
      Date.now(),
    );
    const slots: number[] = [];
    for (const slot of slotsBetween(plan.schedule, from - 1, to))
      if (slots.push(slot) > LIMITS.backfillSlots.most)
        throw new UsageError(`do the range in parts: ${describeLimit("backfillSlots")}`);

    const runs: (RunReport & { slot: string })[] = [];
    for (const slot of slots) {
      const report = await transact(session, {
        ...session.location,
        blueprint,
        key: slotKey(slot),
        slot: isoTime(slot),
        inputs: {},
        plan: async () => plan,
      });
      runs.push({ slot: isoTime(slot), ...report });
      if (!options.json) say(`${isoTime(slot)} ${describeReport(report)}`);
      if (report.error && !report.error.code.startsWith("event-")) break;
    }
    answer(options, { runs }, () => (slots.length === 0 ? "the range has no past slot" : ""));
    return EXIT[runs.findLast(({ error }) => error)?.outcome ?? "completed"];
  });
}
