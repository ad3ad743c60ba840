import type { Plan } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-plan.js";
import { Fault, holdTo } from "../core/fault.ts";
import { LIMITS } from "../core/limits.ts";
import { PLAN_SUFFIX, PLANS, pathProblem, planFile } from "../core/paths.ts";
import { digest, normaliseSource, PLAN_FORMAT } from "../core/plan.ts";
import { isTimeZone } from "../core/time.ts";
import { isFields, nestsDeeper } from "../core/values.ts";
import { describePin, pinnedPlan, pinsOf } from "./pins.ts";
import type { PlanSource, Session } from "./ports.ts";
import type { Location } from "./records.ts";

/** A level of nesting in a source takes a few in the plan. */
const DEEPEST = LIMITS.nesting.most * 5;

export function parsePlan(text: string, path: string): Plan {
  const invalid = (problem: string) => new Fault("plan-invalid", `${path} ${problem}; run blueplan compile`);
  holdTo("planBytes", text.length, path);
  let plan: unknown;
  try {
    plan = JSON.parse(normaliseSource(text));
  } catch {
    throw invalid("is not JSON");
  }
  if (isFields(plan) && typeof plan.plan === "number" && plan.plan !== PLAN_FORMAT)
    throw invalid(`has format ${plan.plan}, and this release reads ${PLAN_FORMAT}`);
  if (nestsDeeper(plan, DEEPEST)) throw invalid("is nested too deeply");
  if (!validate(plan))
    throw invalid(
      `is not a plan: ${validate.errors?.at(-1)?.instancePath || "it"} ${validate.errors?.at(-1)?.message}`,
    );
  if (!isTimeZone(plan.schedule?.timezone ?? "UTC")) throw invalid("names an unknown time zone");
  return plan;
}

/** Loads a plan from a working tree or a commit, and blocks if its sources there have changed. */
export async function loadPlan(id: string, { read }: Pick<PlanSource, "read">): Promise<Plan> {
  const path = planFile(id);
  const text = /^[\w.-]+$/.test(id) ? await read(path) : null;
  if (text === null)
    throw new Fault("plan-missing", `there is no plan for "${id}" at ${path}; check the id, or run blueplan compile`);
  const plan = parsePlan(text, path);
  if (plan.id !== id) throw new Fault("plan-invalid", `${path} is the plan of "${plan.id}"; run blueplan compile`);
  for (const [source, expected] of Object.entries(plan.sources)) {
    const current = pathProblem(source) ? null : await read(source);
    if (current === null || digest(normaliseSource(current)) !== expected) {
      throw new Fault("plan-stale", `${source} has changed since ${path} was compiled; run blueplan compile`);
    }
  }
  return plan;
}

export async function planIds({ list }: Pick<PlanSource, "list">): Promise<string[]> {
  return (await list(`${PLANS}/*${PLAN_SUFFIX}`)).map((path) => path.slice(PLANS.length + 1, -PLAN_SUFFIX.length));
}

/** The plan that a run of the blueprint would use: its pinned one, if it has a pin. */
export async function planOf(
  session: Session,
  id: string,
  from: "working" | "committed",
  location?: Location,
): Promise<Plan> {
  const pin = (await pinsOf(session.store)).get(id);
  if (!pin) return loadPlan(id, await session.plans(from, location));
  if (from === "working") session.onNotice?.(`${id} is ${describePin(pin)}`);
  return pinnedPlan(session.store, pin);
}
