import type { Expr, SourceStep, SourceSteps, Step, Type } from "../../generated/formats.ts";
import { namesUsedBy, upstreamOf } from "../../runtime/core/plan.ts";
import {
  DATE,
  DATE_TIME,
  described,
  isMistake,
  itemsOf,
  listOf,
  NEVER,
  objectOf,
  optional,
  STRING,
} from "../../runtime/core/types.ts";
import { isFields } from "../../runtime/core/values.ts";
import { Env, factKey } from "../check/env.ts";
import type { Field } from "../parse.ts";
import { type Body, oneOf, type StepLowering } from "./context.ts";
import { agent, exec, fetch, generate, mail } from "./outside.ts";
import { gitLog, read } from "./read.ts";
import { use } from "./use.ts";
import { assert, compute, query, RESERVED } from "./values.ts";
import { append, remove, write } from "./write.ts";

type Kind = Exclude<keyof SourceStep, "id" | "description" | "if" | "for_each">;

const LOWERINGS: { [K in Kind]: StepLowering<Exclude<SourceStep[K], undefined>> } = {
  read,
  git_log: gitLog,
  compute,
  query,
  assert,
  generate,
  write,
  append,
  delete: remove,
  mail,
  fetch,
  exec,
  agent,
  // Modules hold steps, so this one is looked up only once both files have loaded.
  use: (field, site) => use(field, site),
};
const KINDS = Object.keys(LOWERINGS) as Kind[];
/** These do nothing but give a value. */
const PURE: readonly Kind[] = ["read", "git_log", "compute", "query", "generate", "mail", "fetch"];

const RUN = objectOf({
  id: described(STRING, "The run's id."),
  time: described(DATE_TIME, "The slot that the run is for, in UTC."),
  date: described(DATE, "The slot's date in the schedule's time zone."),
  year: described(STRING, "Four digits."),
  month: described(STRING, "Two digits."),
  day: described(STRING, "Two digits."),
  week: described(STRING, "The ISO week, such as 2027-W01."),
});

export function startingEnv(inputs: Type): Env {
  return new Env({
    types: new Map([
      ["inputs", inputs],
      ["run", RUN],
    ]),
    later: new Set(),
    used: new Set(),
  });
}

/** A step with an `if`, whose value is there wherever the same conditions hold. */
interface Conditional {
  id: string;
  conditions: string[];
  type: Type;
}

const conditionsOf = (expr: Expr): string[] =>
  "and" in expr ? [expr.and, expr.next].flatMap(conditionsOf) : [factKey(expr)];
const idOf = (field: Field<SourceStep>) =>
  isFields(field.value) && typeof field.value.id === "string" ? field.value.id : undefined;

export function lowerSteps(
  source: Field<SourceSteps> | undefined,
  start: Env,
  body: Body,
): { steps: Step[]; env: Env } {
  const { compilation, checker } = body.unit.fields;
  const { scope } = start;
  const members = source?.members() ?? [];
  const conditionals: Conditional[] = [];
  const steps: Step[] = [];
  let env = start;
  for (const field of members) scope.later.add(idOf(field) ?? "");
  scope.incomplete = !source;

  function lowerStep(field: Field<SourceStep>, index: number): Type {
    const kind = oneOf(field, KINDS, body);
    const [condition, loop] = [field.get("if"), field.get("for_each")];
    const guard = condition && body.unit.fields.expression(condition);
    const conditions = guard ? conditionsOf(guard) : [];
    let inner = guard ? checker.branch(guard, env)[0] : env;
    for (const earlier of guard ? conditionals : []) {
      if (earlier.conditions.every((each) => conditions.includes(each)) && !inner.fact({ var: earlier.id }))
        inner = inner.knowing({ var: earlier.id }, earlier.type);
    }
    const forEach = loop && { in: body.unit.fields.expression(loop.at("in")), max: loop.value.max };
    if (forEach) inner = inner.with("each", itemsOf(checker.expect(forEach.in, inner, ["array"], "for_each")));

    const dependsOnConstants =
      body.dependsOnConstants === true ||
      (body.chain.length > 0 && upstreamOf(namesUsedBy([guard, forEach]), guard || forEach ? steps : []).has("inputs"));
    const lowered =
      kind &&
      (LOWERINGS[kind] as StepLowering<unknown>)(field.at(kind), {
        ...body,
        dependsOnConstants,
        env: inner,
        span: field.at(kind).keySpan,
      });
    if (!lowered) return NEVER;
    const id = field.value.id ?? `${kind}#${index + 1}`;
    const { kind: planKind, ...own } = lowered.step;
    steps.push(compilation.place({ id, kind: planKind, if: guard, for_each: forEach, ...own } as Step, field.span));
    if (!guard && !loop) env = lowered.establishes ?? env;
    const type = loop ? listOf(lowered.type) : lowered.type;
    if (guard) conditionals.push({ id, conditions, type });
    return guard && !isMistake(type) ? optional(type) : type;
  }

  for (const [index, field] of members.entries()) {
    const id = idOf(field);
    const type = field.sound ? lowerStep(field, index) : NEVER;
    if (id === undefined) continue;
    scope.later.delete(id);
    if (RESERVED.has(id)) compilation.report("reserved-name", field.at("id").span, id);
    else if (scope.types.has(id)) compilation.report("duplicate-step", field.at("id").span, id);
    if (id !== "inputs" && id !== "run") scope.types.set(id, scope.types.has(id) ? NEVER : type);
  }
  return { steps, env };
}

/** Call it once everything that could use a step has been checked. */
export function warnOfUnusedSteps(source: Field<SourceSteps> | undefined, env: Env, { unit }: Body): void {
  const { compilation } = unit.fields;
  for (const field of compilation.failed ? [] : (source?.members() ?? [])) {
    const { id } = field.value;
    const kind = PURE.find((each) => each in field.value);
    if (kind && !env.scope.used.has(id ?? ""))
      compilation.report("unused-step", id ? field.at("id").span : field.at(kind).keySpan, id ?? kind);
  }
}
