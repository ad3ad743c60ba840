import type { ForPart, Part, SetPart, Type, WhenPart } from "../../generated/formats.ts";
import { BOOLEAN, INTEGER, itemsOf, join, objectOf, present, SCALARS, widen } from "../../runtime/core/types.ts";
import { localName } from "../language/builder.ts";
import { whyNotAssignable } from "./assignable.ts";
import type { Checker } from "./checker.ts";
import type { Env } from "./env.ts";

const COUNTERS = objectOf({
  index: INTEGER,
  index0: INTEGER,
  revindex: INTEGER,
  revindex0: INTEGER,
  first: BOOLEAN,
  last: BOOLEAN,
  length: INTEGER,
});

/** Each one carries a type one variable further, as from `last` to `previous`. */
const MOST_REHEARSALS = 3;

type Variable = readonly [name: string, type: Type];

/** Checks a template's parts in order, and gives what is known after them. */
export function checkParts(checker: Checker, parts: readonly Part[], start: Env): Env {
  return parts.reduce((env, part) => {
    if (typeof part === "string") return env;
    if ("when" in part) return checkWhen(checker, part, env);
    if ("for" in part) return checkFor(checker, part, env);
    if ("set" in part) return checkSet(checker, part, env);
    checker.expect("raw" in part ? part.raw : part, env, SCALARS, "printing");
    return env;
  }, start);
}

/** The variables that these parts set. Captured text and macros cannot set any outside themselves. */
function assigned(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    return "set" in part ? [part.set] : "do" in part ? assigned([...part.do, ...(part.else ?? [])]) : [];
  });
}

function checkWhen(checker: Checker, part: WhenPart, env: Env): Env {
  const [holds, fails] = checker.branch(part.when, env);
  const ends = [checkParts(checker, part.do, holds), checkParts(checker, part.else ?? [], fails)];
  return [...new Set(assigned([part]))].reduce((after, name) => {
    const [a, b] = ends.map(
      (end) => end.known.locals.get(name) && (end.fact({ var: name }) ?? end.known.locals.get(name)),
    );
    return after.with(name, a && b && join(a, b));
  }, env);
}

function checkFor(checker: Checker, part: ForPart, env: Env): Env {
  const list = checker.expect(part.in, env, ["array"], "a loop");
  const pass = (start: Env) => {
    const inside = start.with(part.for, itemsOf(list));
    return [
      checkParts(checker, part.do, part.loop ? inside.with(part.loop, COUNTERS) : inside),
      checkParts(checker, part.else ?? [], start),
    ];
  };
  let changed = [...new Set(assigned([part]))].flatMap((name): Variable[] => {
    const type = env.known.pinned.get(name) ?? env.known.locals.get(name);
    return type ? [[name, widen(type)]] : [];
  });
  const holding = (variables: Variable[]) => variables.reduce((known, [name, type]) => known.with(name, type), env);
  const afterPass = (variables: Variable[]) => {
    const ends = pass(holding(variables));
    return variables.map(([name, type]): Variable => [name, filledIn(name, type, ends)]);
  };
  // Rehearsals do not nest, or loops within loops would take exponential time.
  if (checker.compilation.isRehearsal) return holding(afterPass(changed));
  const isUnsettled = ([name, type]: Variable) => !env.known.pinned.get(name) && hasGap(type);
  for (let round = 0; round < MOST_REHEARSALS && changed.some(isUnsettled); round++)
    changed = checker.compilation.rehearse(() => afterPass(changed));

  // One pass stands for every pass, so a variable that the loop changes keeps one type throughout.
  pass(changed.reduce((known, [name, type]) => known.pinning(name, type), env));
  return holding(changed);
}

/** `none` and `[]` do not say what a variable will hold. */
function hasGap(type: Type): boolean {
  return type.type === "never" || [type.items ?? [], Object.values(type.properties ?? {})].flat().some(hasGap);
}

/** A variable's type, with its gaps filled from what the loop leaves in it. */
function filledIn(name: string, type: Type, ends: Env[]): Type {
  if (!hasGap(type) || ends.some((end) => end.known.pinned.get(name))) return type;
  const joined = ends.map((end) => end.known.locals.get(name) ?? type).reduce(join, type);
  return joined.type === "any" && type.type !== "never" ? type : widen(joined);
}

function checkSet(checker: Checker, part: SetPart, env: Env): Env {
  const type = checker.check(part.to, env);
  const pinned = env.known.pinned.get(part.set);
  // A constant in a variable or macro argument is a setting, which may rightly be compared with others.
  if (!pinned) return env.with(part.set, "value" in part.to ? { ...type, enum: undefined } : type);
  const problem = whyNotAssignable(type, pinned, `the new ${localName(part.set)}`);
  if (problem)
    checker.compilation.report(
      "type-mismatch",
      checker.compilation.spanOf(part.to),
      `a variable keeps its type inside a loop, and ${problem}`,
    );
  return env.with(part.set, type.nullable ? pinned : present(pinned));
}
