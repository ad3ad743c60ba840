import type { Fields } from "../runtime/core/values.ts";
import { unifiedDiff } from "../runtime/formats/diff.ts";
import { dryRun } from "../runtime/run/dry-run.ts";
import type { Session } from "../runtime/run/ports.ts";
import { filesAtBase } from "../runtime/run/trace.ts";
import type { RunOptions } from "./commands/run.ts";
import { planInMemory } from "./in-memory.ts";
import { answer, colourDiff, indent, inert, UsageError } from "./terminal.ts";
import { slotOf } from "./wiring/start-run.ts";

export async function showDryRun(options: RunOptions, session: Session, id: string, inputs: Fields): Promise<number> {
  const root = await session.workingTree();
  if (!root) throw new UsageError("--dry-run compiles the working tree, and this repository has none");
  const plan = planInMemory(options, root, id, { run: null, outcome: "failed", commit: null, paths: [] });
  if (!plan) return 1;

  const repository = await session.repository(session.location);
  const { proposal, trace } = await dryRun(session, repository, plan, inputs, slotOf(options.at, plan) ?? Date.now());
  const { changes, message, result = null, output = null, skipped } = proposal;
  const diff = unifiedDiff(filesAtBase(trace), changes);
  const outcome = skipped ? "skipped" : changes.length > 0 ? "completed" : "unchanged";
  const paths = skipped ? [skipped] : changes.map(({ path }) => path);

  answer(
    options,
    { run: null, outcome, commit: null, paths, error: null, dry_run: true, diff, message, result, output },
    () => {
      if (skipped) return `dry run: it would be skipped, since ${inert(skipped)} exists`;
      const sections = [
        output && inert(output),
        colourDiff(diff),
        message && `commit message:\n${indent(inert(message))}`,
        `event ${plan.completion.event}:\n${indent(inert(JSON.stringify(result)))}`,
        `dry run: ${changes.length > 0 ? "nothing was committed or sent" : "no file would change"}`,
      ];
      return sections.filter(Boolean).join("\n");
    },
  );
  return 0;
}
