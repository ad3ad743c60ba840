// What can be known of a plan's readiness with no connection, no secret, no program and no state.
import type { Plan, Setting } from "../../generated/formats.ts";
import { routesOf, type Surroundings } from "../../runtime/adapters/routes.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import { agentSteps } from "../../runtime/core/agent.ts";
import { allSteps } from "../../runtime/core/plan.ts";
import { checkCeiling, checkModelRoute } from "../../runtime/run/admit.ts";
import { type Check, check } from "../../runtime/run/doctor.ts";
import { Secrets } from "../../runtime/run/secrets.ts";
import type { Checkout } from "./served.ts";

/** Lets the adapters judge the profile's routes without reading a variable or file that it names. */
export class UnreadSettings extends Settings {
  readonly unread = new Set<string>();

  constructor() {
    super(".", new Secrets());
  }

  override text(setting: Setting, name: string): string {
    if (typeof setting === "string") return setting;
    this.unread.add(name);
    // It must pass for a URL, and .invalid is reserved for names that lead nowhere.
    return "https://unread.invalid";
  }
}

/** Only the sandbox and the harnesses need these, and neither is started here. */
const NO_SURROUNDINGS: Surroundings = {
  hidden: () => [],
  folder: "",
  get operator(): never {
    throw new Error("offline checks have no state");
  },
};

export class OfflineChecks {
  private readonly checkout: Checkout;
  private readonly settings: UnreadSettings;
  private readonly skipped = new Set<string>();
  /** Asked once for all plans that write, and once for all that do not. */
  private readonly branch = new Map<boolean, Promise<string>>();

  constructor(checkout: Checkout, settings: UnreadSettings) {
    this.checkout = checkout;
    this.settings = settings;
  }

  /** For all the plans examined so far. */
  get notChecked(): string[] {
    return [
      ...this.skipped,
      ...Array.from(this.settings.unread, (name) => `Whether the profile's ${name} is set.`),
      "The state: a pause, a spent budget, or a pin that makes runs use another plan.",
    ];
  }

  async examine(load: () => Promise<Plan>, found: string): Promise<Check[]> {
    const { tenant } = this.checkout;
    const checks: Check[] = [];
    const add = async (name: string, probe: () => Promise<string>) => {
      checks.push(await check(name, probe, this.settings));
      return checks.at(-1)?.ready;
    };
    const loading = load();
    if (!(await add("plan", async () => `${found}, ${(await loading).digest.slice(0, 19)}`))) return checks;
    const plan = await loading;
    const isGranted = await add("ceiling", async () => {
      checkCeiling(plan, tenant);
      return `${tenant.name} may do all that it asks`;
    });
    if (!isGranted) return checks;
    if (tenant.plan_approval) this.skipped.add("Whether an owner has approved the plan, as the profile requires.");
    await add("repository", () => this.repository(plan));
    if (tenant.profile.recorded) this.skipped.add("The profile's recorded answers, which stand in for every route.");
    else for (const [name, probe] of this.routes(plan)) await add(name, probe);
    return checks;
  }

  private async repository({ publish, paths }: Plan): Promise<string> {
    const destination = await this.checkout.destination(publish);
    const remote = (publish?.push ?? publish?.pull_request)?.remote;
    if (remote !== undefined) return this.declared(`Whether the remote ${remote} answers, and what its branch holds.`);
    const writing = paths.write.length > 0;
    const probing = this.branch.get(writing) ?? destination.probe(writing);
    this.branch.set(writing, probing);
    return probing;
  }

  private *routes(plan: Plan): Generator<[string, () => Promise<string>]> {
    const { tenant } = this.checkout;
    const routes = routesOf(tenant, this.settings, NO_SURROUNDINGS);
    const [{ model, credentials = {}, hosts }, events] = [plan, plan.completion.route];
    if (model)
      yield [
        `model ${model.route}`,
        async () =>
          (await checkModelRoute(plan, { routes, tenant }))
            ? this.declared(`Whether the model route ${model.route} answers.`)
            : "no step asks it",
      ];
    if (events)
      yield [
        `events ${events}`,
        async () =>
          (await routes.event(events))
            ? this.declared(`Whether the event route ${events} answers.`)
            : "they stay in the ledger",
      ];
    for (const [name, { route, path }] of Object.entries(credentials))
      yield [
        `credential ${name}`,
        () => routes.credential(route).then(() => this.declared(`Whether the credential ${path} can be read.`)),
      ];
    if (hosts) this.skipped.add("Whether the hosts of fetch and mail steps answer.");
    if (allSteps(plan.steps).some(({ kind }) => kind === "exec")) this.skipped.add("Whether the sandbox starts.");
    if (agentSteps(plan).length > 0)
      this.skipped.add("Whether a harness is installed and enabled for each agent step, and starts in the sandbox.");
  }

  private declared(unknown: string): string {
    this.skipped.add(unknown);
    return "it is set up, and was not tried";
  }
}
