import { shortDigest } from "../../runtime/core/plan.ts";
import { checkInputs } from "../../runtime/run/execute.ts";
import { evidenceFor } from "../../runtime/run/plan-approval.ts";
import { loadPlan } from "../../runtime/run/plan-file.ts";
import { findVersion } from "../../runtime/run/plan-versions.ts";
import { runInShadow, type ShadowRun } from "../../runtime/run/shadow.ts";
import { oldCommits, pastRuns } from "../../runtime/run/shadow-cases.ts";
import { whoAmI } from "../on-run.ts";
import { listeners } from "../progress.ts";
import {
  answer,
  type Common,
  colourDiff,
  count,
  indent,
  inert,
  paint,
  parseInputs,
  say,
  UsageError,
} from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

interface CompareOptions extends Common {
  commits?: boolean;
  plan?: string;
  last: number;
  ask?: boolean;
  input?: string[];
}

const STYLES = { identical: "green", different: "yellow", failed: "red" } as const;

export default function compare(options: CompareOptions, id: string): Promise<number> {
  if (options.input && !options.commits)
    throw new UsageError("a past run has its own inputs; --input goes with --commits");
  return withWorkspace(options, { ...listeners(), onStep: undefined }, async (workspace) => {
    const session = workspace.session();
    // The candidate is what has been compiled here, whatever is pinned.
    const plan = await loadPlan(id, await session.plans("working"));
    const baseline = options.plan === undefined ? undefined : await findVersion(session, id, options.plan);
    const cases = options.commits
      ? oldCommits(session, plan, checkInputs(plan, parseInputs(options.input ?? []), true))
      : pastRuns(session, plan);

    const runs: ShadowRun[] = [];
    for await (const past of cases) {
      const run = await runInShadow(session, plan, past, { baseline, ask: options.ask, by: whoAmI() });
      if (!options.json) say(describe(run));
      if (runs.push(run) === options.last) break;
    }
    if (runs.length === 0)
      throw new UsageError(
        options.commits
          ? `no commit but a run's own has changed a file that ${id} may write`
          : `${id} has no recorded run to compare with; --commits compares with what an old job committed`,
      );

    const [evidence, identical] = [
      await evidenceFor(session.store, plan),
      runs.filter(({ verdict }) => verdict === "identical").length,
    ];
    answer(
      options,
      { plan: plan.digest, runs, evidence },
      () =>
        `${identical} of ${runs.length} identical. The plan ${shortDigest(plan.digest)} has ${count(evidence.clean, "clean shadow run")}. Nothing was committed or sent.`,
    );
    return identical === runs.length ? 0 : 1;
  });
}

function describe({ case: name, slot, verdict, clean, diff, differences, error }: ShadowRun): string {
  const notes = [
    ...differences,
    ...(error ? [`${error.code}: ${error.message}`] : []),
    ...(verdict === "different" && !clean ? ["it changes other paths"] : []),
  ];
  const body = [inert(notes.join("\n")), colourDiff(diff)].filter(Boolean).join("\n");
  return `${paint(STYLES[verdict], verdict)} ${name}, for ${slot}${body && `\n${indent(body)}`}`;
}
