import { cancel as cancelRun } from "../../runtime/run/operations.ts";
import { operate, whoAmI } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function cancel(options: Common, id: string): Promise<number> {
  return operate(options, id, (session, run) => cancelRun(session, run, whoAmI()), "cancelled");
}
