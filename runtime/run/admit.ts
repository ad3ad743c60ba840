// The checks that stand between a plan and the world: before it runs, and again before it commits.

import type { Plan } from "../../generated/formats.ts";
import { agentSteps } from "../core/agent.ts";
import { describeRefusals, pathRefusal, refusals, type Tenant } from "../core/ceiling.ts";
import { Fault } from "../core/fault.ts";
import { planFile } from "../core/paths.ts";
import { allSteps, planDigest } from "../core/plan.ts";
import { own } from "../core/values.ts";
import type { Proposal } from "./execute.ts";
import { checkDeclared } from "./overlay.ts";
import type { ModelRoute, Services } from "./ports.ts";

export function checkCeiling(plan: Plan, tenant: Tenant): void {
  const refused = refusals(plan, tenant);
  if (refused.length > 0) throw new Fault("above-ceiling", describeRefusals(plan.id, refused, tenant));
  if (plan.digest !== planDigest(plan)) {
    throw new Fault(
      "plan-invalid",
      `${planFile(plan.id)} was edited after it was compiled; change the blueprint instead, and run blueplan compile`,
    );
  }
}

export function declaredModel({ id, model }: Plan): NonNullable<Plan["model"]> {
  if (model) return model;
  throw new Fault("plan-invalid", `${planFile(id)} asks a model that it does not declare; run blueplan compile`);
}

/** The route that the plan's steps ask, if any does. */
export async function checkModelRoute(
  plan: Plan,
  { routes, tenant }: Pick<Services, "routes" | "tenant">,
): Promise<ModelRoute | undefined> {
  if (!allSteps(plan.steps).some(({ kind }) => kind === "generate" || kind === "agent")) return undefined;
  const model = declaredModel(plan);
  const route = await routes.model(model.route);
  const limits = tenant.allow?.budget;
  const budgets = [plan.budget, limits?.run, limits?.day, ...agentSteps(plan).map(({ budget }) => budget)];
  const unpriced = [model.name, ...(model.fallback ?? [])].find((name) => !own(route.prices, name));
  if (unpriced && budgets.some((budget) => budget?.cost)) {
    throw new Fault(
      "route-unavailable",
      `a cost budget needs the price of ${unpriced}; add it under models.${model.route}.prices in the profile`,
    );
  }
  return route;
}

/** Confirms, before any model is paid, that every route and harness that the steps need is set up. */
export async function checkRoutes(plan: Plan, services: Services): Promise<void> {
  const { routes } = services;
  if (await routes.recorded()) return;
  await checkModelRoute(plan, services);
  for (const { route } of Object.values(plan.credentials ?? {})) await routes.credential(route);
  if (allSteps(plan.steps).some(({ kind }) => kind === "exec")) await routes.sandbox();
  for (const step of agentSteps(plan)) await routes.harness(declaredModel(plan), step);
}

export function checkTargets(plan: Plan, paths: readonly string[], tenant: Tenant): void {
  const refused = paths.flatMap((path) => pathRefusal(path, tenant) ?? []);
  if (refused.length > 0) throw new Fault("above-ceiling", describeRefusals(plan.id, refused.slice(0, 10), tenant));
  for (const path of paths) checkDeclared(path, "write", plan.paths);
}

export function accept(
  plan: Plan,
  { changes, message, result, output }: Proposal,
  { tenant, secrets }: Services,
): void {
  checkTargets(
    plan,
    changes.map(({ path }) => path),
    tenant,
  );
  for (const { path, text } of changes) secrets.refuse(`${path}\n${text ?? ""}`, path);
  secrets.refuse(message, "the commit message");
  secrets.refuse(JSON.stringify(result ?? null), "the event");
  secrets.refuse(output ?? "", "the output");
}
