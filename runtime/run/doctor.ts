import type { Plan, RunError, Step } from "../../generated/formats.ts";
import { agentSteps } from "../core/agent.ts";
import { asFault } from "../core/fault.ts";
import { allSteps } from "../core/plan.ts";
import { checkCeiling, checkModelRoute, declaredModel } from "./admit.ts";
import { describePin, pinsOf } from "./pins.ts";
import { checkPlanApproval, evidenceFor } from "./plan-approval.ts";
import type { Credential, Services } from "./ports.ts";
import type { Location } from "./records.ts";

export interface Check {
  check: string;
  ready: boolean;
  /** What was found, or the blocker with its remedy. */
  message: string;
  code: RunError["code"] | null;
}

export async function check(
  name: string,
  probe: () => Promise<string> | string,
  { secrets }: Pick<Services, "secrets">,
): Promise<Check> {
  try {
    return { check: name, ready: true, message: secrets.scrub(await probe()), code: null };
  } catch (error) {
    const { code, message } = asFault(error);
    return { check: name, ready: false, message: secrets.scrub(message), code };
  }
}

/** Everything that a run of the plan needs. It asks no model, sends no event and changes nothing. */
export async function examine(services: Services, location: Location, load: () => Promise<Plan>): Promise<Check[]> {
  const { tenant, routes } = services;
  const loading = load();
  const checks = [await check("plan", async () => describePlan(await loading, services), services)];
  const plan = await loading.catch(() => undefined);
  if (!plan) return checks;
  const add = async (name: string, probe: () => Promise<string> | string) =>
    checks.push(await check(name, probe, services));

  await add("ceiling", () => {
    checkCeiling(plan, tenant);
    return `${tenant.name} may do all that it asks`;
  });
  // What is not granted is not even tried.
  if (!checks.at(-1)?.ready) return checks;

  const { runs, clean, identical } = await evidenceFor(services.store, plan);
  if (runs > 0) await add("shadow runs", () => `${clean} of ${runs} are clean, and ${identical} identical`);
  if (tenant.plan_approval) await add("approval", async () => (await checkPlanApproval(plan, services)) ?? "");

  const [steps, { model, completion }] = [allSteps(plan.steps), plan];
  await add("repository", async () =>
    (await (await services.repository(location)).destination(plan.publish)).probe(plan.paths.write.length > 0),
  );
  if (await routes.recorded()) return checks;
  if (model)
    await add(
      `model ${model.route}`,
      async () => (await checkModelRoute(plan, services))?.probe() ?? "no step asks it",
    );
  if (completion.route)
    await add(
      `events ${completion.route}`,
      async () => (await routes.event(completion.route ?? ""))?.probe() ?? "they stay in the ledger",
    );
  for (const [name, { route, path }] of Object.entries(plan.credentials ?? {})) {
    await add(`credential ${name}`, async () => {
      let evidence = "";
      const credential = await (await routes.credential(route)).read(
        path,
        async (said) => void (evidence = `; ${said}`),
      );
      for (const field of steps.flatMap((step) => fieldsNeeded(step, name, credential))) credential.field(field);
      return `${path} can be read${evidence}`;
    });
  }
  if (steps.some(({ kind }) => kind === "exec"))
    await add("sandbox", () => routes.sandbox().then(() => "bubblewrap starts"));
  for (const step of agentSteps(plan))
    await add(`agent ${step.id}`, async () => {
      const { name, version, models } = await routes.harness(declaredModel(plan), step);
      return `${name} ${version} starts in the sandbox, and may ask ${models.join(", ")}`;
    });
  return checks;
}

async function describePlan({ id, digest }: Plan, { store }: Services): Promise<string> {
  const pin = (await pinsOf(store)).get(id);
  return pin ? `it is ${describePin(pin)}` : `it matches its sources, ${digest.slice(0, 19)}`;
}

function fieldsNeeded(step: Step, name: string, credential: Credential): string[] {
  if (step.kind === "exec" || step.kind === "agent")
    return Object.values(step.env ?? {}).flatMap((slot) =>
      slot.startsWith(`${name}.`) ? [slot.slice(name.length + 1)] : [],
    );
  if (!("credential" in step) || step.credential !== name) return [];
  return step.kind === "fetch" && (credential.has("token") || !credential.has("password"))
    ? ["token"]
    : ["username", "password"];
}
