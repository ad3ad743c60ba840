import { reject as rejectRun } from "../../runtime/run/operations.ts";
import { type DecideOptions, decideOnPlan } from "../decide-plan.ts";
import { operate, whoAmI } from "../on-run.ts";
import { UsageError } from "../terminal.ts";

export default function reject(options: DecideOptions, id: string): Promise<number> {
  if (options.plan) return decideOnPlan(options, id, false);
  if (options.digest) throw new UsageError("--digest goes with --plan");
  return operate(
    options,
    id,
    (session, run) => rejectRun(session, run, options.by ?? whoAmI(), options.reason),
    "approval-rejected",
  );
}
