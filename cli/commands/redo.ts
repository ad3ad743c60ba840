import { redo as redoRun } from "../../runtime/run/operations.ts";
import { operate } from "../on-run.ts";
import type { Common } from "../terminal.ts";

export default function redo(options: Common, id: string): Promise<number> {
  return operate(options, id, (session, run) => redoRun(session, run));
}
