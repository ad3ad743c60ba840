import { approve as approveRun } from "../../runtime/run/operations.ts";
import { operate, whoAmI } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function approve(options: Common & { by?: string; digest?: string }, id: string): Promise<number> {
  return operate(options, id, (session, run) => approveRun(session, run, options.by ?? whoAmI(), options.digest));
}
