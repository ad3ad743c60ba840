// Follows content to the prompts that it can reach: through step values, modules, and files that are written and read.
import { partsOf, patternOf } from "../compiler/check/grants.ts";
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
    const places = new Map(steps.map(({ id }, i) => [id, i]));
    return steps.flatMap((step) => {
      const used = namesUsedBy(step).sort((a, b) => (places.get(a) ?? -1) - (places.get(b) ?? -1));
      const given = used.flatMap((name) => byName.get(name) ?? []);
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
  const [readers, writers] = [accessesOf(all, readBy), accessesOf(all, writtenBy)];
  return new Map(
    readers.map((reader) => [
      reader.step,
      writers.filter((writer) => mayOverlap(reader, writer)).map(({ step }) => step),
    ]),
  );
}

interface Access {
  step: Step;
  paths: Paths;
  /** The text with which all its paths start, and end. */
  start: string;
  end: string;
}

function accessesOf(steps: readonly Step[], pathsFor: (step: Step) => Paths | undefined): Access[] {
  return steps.flatMap((step) => {
    const build = pathsFor(step);
    if (!build) return [];
    const parts = step.kind === "read_glob" ? step.glob.split(/[*?[{\\].*/s) : "path" in step ? partsOf(step.path) : [];
    const [start = "", end = ""] = [parts[0], parts.at(-1)].map((part) => (typeof part === "string" ? part : ""));
    let built: Automaton | undefined;
    return [{ step, paths: () => (built ??= build()), start, end }];
  });
}

function mayOverlap(read: Access, written: Access): boolean {
  // The ends settle most pairs, and spare comparing the automata.
  if (!read.start.startsWith(written.start) && !written.start.startsWith(read.start)) return false;
  if (!read.end.endsWith(written.end) && !written.end.endsWith(read.end)) return false;
  try {
    return read.paths().overlaps(written.paths());
  } catch (error) {
    if (error instanceof Fault) return true;
    throw error;
  }
}
