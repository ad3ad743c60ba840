import { retry as retryRun } from "../../runtime/run/operations.ts";
import { operate } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function retry(options: Common, id: string): Promise<number> {
  return operate(options, id, (session, run) => retryRun(session, run));
}
