import { reject as rejectRun } from "../../runtime/run/operations.ts";
import { operate, whoAmI } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function reject(options: Common & { by?: string; reason?: string }, id: string): Promise<number> {
  return operate(
    options,
    id,
    (session, run) => rejectRun(session, run, options.by ?? whoAmI(), options.reason),
    "approval-rejected",
  );
}
