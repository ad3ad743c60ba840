import { revert as revertRun } from "../../runtime/run/operations.ts";
import { operate } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function revert(options: Common, id: string): Promise<number> {
  return operate(options, id, (session, run) => revertRun(session, run));
}
