import type { Plan } from "../../generated/formats.ts";
import { messageOf } from "../../runtime/core/fault.ts";
import { type Fields, mapValues, own } from "../../runtime/core/values.ts";
import { reportFault } from "../../runtime/run/report.ts";
import { conclude, listeners } from "../progress.ts";
import { type Common, UsageError } from "../terminal.ts";
import { slotOf, startRun } from "../wiring/start-run.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export interface RunOptions extends Common {
  input?: string[];
  at?: string;
  key?: string;
  dryRun?: boolean;
  hub: boolean;
}

export default async function run(options: RunOptions, id: string): Promise<number> {
  const typed = parseInputs(options.input ?? []);
  try {
    slotOf(options.at, undefined);
  } catch (error) {
    throw new UsageError(`--at: ${messageOf(error)}`);
  }
  const inputs = (plan: Plan) => withTypes(typed, plan);
  try {
    return await withWorkspace(options, listeners(), async (workspace) => {
      const session = workspace.session();
      if (options.dryRun) return (await import("../dry-run.ts")).showDryRun(options, session, id, inputs);
      return conclude(
        options,
        await startRun(session, id, inputs, {
          at: options.at,
          key: options.key,
          ledgerOnly: !options.hub || undefined,
        }),
      );
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return conclude(options, reportFault(error));
  }
}

function parseInputs(pairs: readonly string[]): Record<string, string> {
  const inputs = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`--input takes name=value, not "${pair}"`);
    if (inputs.has(name)) throw new UsageError(`--input ${name} is given twice`);
    inputs.set(name, value);
  }
  return Object.fromEntries(inputs);
}

/** Text stays text, and anything else is JSON. What does not parse is left for the type check to refuse. */
function withTypes(typed: Record<string, string>, plan: Plan): Fields {
  return mapValues(typed, (text, name) => {
    try {
      return own(plan.inputs.properties, name)?.type === "string" ? text : JSON.parse(text);
    } catch {
      return text;
    }
  });
}
