// Follows content to the prompts that it can reach: through step values, modules, and files that are written and read.
import { patternOf } from "../compiler/check/grants.ts";
import type { Expr, Plan, Step } from "../generated/formats.ts";
import { Fault } from "../runtime/core/fault.ts";
import { Automaton, globs } from "../runtime/core/glob.ts";
import { allSteps, changesFile, namesUsedBy } from "../runtime/core/plan.ts";
import { STRING } from "../runtime/core/types.ts";
import { sourceOf } from "./describe-step.ts";

/**
 * The sources of each step that asks the model, by its full name.
 * A write counts wherever it stands, since a loop's next pass or the next run reads what it left.
 */
export function promptSources(plan: Plan): Map<string, string[]> {
  const prompts = new Map<string, string[]>();
  const writersOf = writersByReader(plan);
  const carried = new Map<Step, string[]>();
  let hasGrown = true;

  function follow(steps: readonly Step[], fromInputs: readonly string[], prefix: string): string[] {
    const byName = new Map([["inputs", fromInputs]]);
    return steps.flatMap((step) => {
      const used = namesUsedBy(step);
      const given = [...byName].flatMap(([name, sources]) => (used.includes(name) ? sources : []));
      const found = new Set([
        ...(carried.get(step) ?? []),
        ...[sourceOf(step) ?? []].flat(),
        ...(seesAll(step) ? [...plan.paths.read, ...plan.paths.write] : []),
        ...given,
        ...(step.kind === "module" ? follow(step.steps, [...new Set(given)], `${prefix}${step.id}.`) : []),
        ...(writersOf.get(step) ?? []).flatMap((writer) => carried.get(writer) ?? []),
      ]);
      const sources = [...found];
      hasGrown ||= sources.length > (carried.get(step)?.length ?? 0);
      carried.set(step, sources);
      byName.set(step.id, sources);
      if (step.kind === "generate" || step.kind === "agent") prompts.set(prefix + step.id, sources);
      return sources;
    });
  }

  while (hasGrown) {
    hasGrown = false;
    follow(plan.steps, ["the inputs"], "");
  }
  return prompts;
}

const seesAll = ({ kind }: Step) => kind === "exec" || kind === "agent";

/** Built on demand, since building one can pass a limit. */
type Paths = () => Automaton;

const pathsOf =
  (path: Expr): Paths =>
  () =>
    new Automaton(patternOf(path, () => STRING));

/** For each step that reads files, the steps that may have written them. */
function writersByReader({ steps, paths }: Plan): Map<Step, Step[]> {
  const readBy = (step: Step): Paths | undefined => {
    if (step.kind === "read") return pathsOf(step.path);
    if (step.kind === "read_glob") return () => globs([step.glob]);
    return seesAll(step) ? () => globs(paths.write) : undefined;
  };
  const writtenBy = (step: Step): Paths | undefined => {
    if (step.kind === "agent" && step.tools !== "read") return () => globs(paths.write);
    return changesFile(step) && step.kind !== "delete" ? pathsOf(step.path) : undefined;
  };
  const all = allSteps(steps);
  return new Map(all.map((reader) => [reader, all.filter((writer) => mayOverlap(readBy(reader), writtenBy(writer)))]));
}

function mayOverlap(read: Paths | undefined, written: Paths | undefined): boolean {
  try {
    return read !== undefined && written !== undefined && read().overlaps(written());
  } catch (error) {
    if (error instanceof Fault) return true;
    throw error;
  }
}
