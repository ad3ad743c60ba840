import { approve as approveRun } from "../../runtime/run/operations.ts";
import { type DecideOptions, decideOnPlan } from "../decide-plan.ts";
import { operate, whoAmI } from "../on-run.ts";
import { UsageError } from "../terminal.ts";

export default function approve(options: DecideOptions, id: string): Promise<number> {
  if (options.plan) return decideOnPlan(options, id, true);
  if (options.pilot) throw new UsageError("--pilot goes with --plan");
  return operate(options, id, (session, run) => approveRun(session, run, options.by ?? whoAmI(), options.digest));
}
