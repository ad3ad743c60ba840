import { reportFault } from "../../runtime/run/report.ts";
import { conclude, listeners } from "../progress.ts";
import { type Common, parseInputs, timeOption, UsageError } from "../terminal.ts";
import { startRun } from "../wiring/start-run.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export interface RunOptions extends Common {
  input?: string[];
  at?: string;
  key?: string;
  dryRun?: boolean;
  hub: boolean;
  taskFile?: string;
  fromIssueCore?: boolean;
}

export default async function run(options: RunOptions, id?: string): Promise<number> {
  const { taskFile, fromIssueCore, at, key, input, dryRun } = options;
  if ([id, taskFile, fromIssueCore].filter((each) => each !== undefined).length !== 1)
    throw new UsageError("give one of a blueprint's id, --task-file and --from-issue-core");
  if (id === undefined && (at || key || input || dryRun))
    throw new UsageError("a task brings its own slot, key and inputs, and has no dry run");
  const inputs = parseInputs(input ?? []);
  timeOption("--at", at, "UTC");
  try {
    if (id === undefined) {
      const { runNextIssue, runTaskFile } = await import("../run-tasks.ts");
      return await (taskFile === undefined ? runNextIssue(options) : runTaskFile(options, taskFile));
    }
    return await withWorkspace(options, listeners(), async (workspace) => {
      const session = workspace.session();
      if (dryRun) return (await import("../dry-run.ts")).showDryRun(options, session, id, inputs);
      return conclude(
        options,
        await startRun(
          session,
          id,
          { inputs, inputsAreText: true },
          { at, key, ledgerOnly: !options.hub || undefined },
        ),
      );
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return conclude(options, reportFault(error));
  }
}
