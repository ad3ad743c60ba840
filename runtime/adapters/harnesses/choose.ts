// Finds the first of a tenant's harnesses that can do all that a step asks. Nothing is trimmed to make one fit.
import type { ModelRoute, Plan } from "../../../generated/formats.ts";
import { SERVED } from "../../core/agent.ts";
import type { Tenant } from "../../core/ceiling.ts";
import { Fault } from "../../core/fault.ts";
import { own } from "../../core/values.ts";
import type { AgentNeeds, ChooseHarness, Harness } from "../../run/agent-ports.ts";
import type { Routes } from "../../run/ports.ts";
import type { Confine } from "../bubblewrap.ts";
import { named, type Surroundings } from "../routes.ts";
import type { Settings } from "../settings.ts";
import { type Adapter, toolsOf } from "./contract.ts";
import { type Program, placeOf, prove } from "./installation.ts";
import { preferencesOf } from "./preferences.ts";
import { type ServerAccess, serverAccess, serverProblem } from "./relay.ts";
import { runSession } from "./session.ts";
import { ADAPTERS, capabilitiesOf } from "./table.ts";
import { WIRES, type Wire } from "./wires.ts";

export interface Choosing {
  tenant: Tenant;
  settings: Settings;
  routes: Routes;
  around: Surroundings;
  confine: Confine;
}

export const wireFor = ({ wires }: Adapter, { api }: ModelRoute): Wire | undefined =>
  wires.find((wire) => WIRES[wire].api === api);

export function harnessChooser({ tenant, settings, routes, around, confine }: Choosing): ChooseHarness {
  const { profile, allow = {} } = tenant;
  const { secrets } = settings;
  const scrub = (text: string) => secrets.scrub(text);
  const place = placeOf(profile.harnesses, settings, around.folder);
  const proofs = new Map<Adapter, Program | string>();

  async function serversFor({ requires }: AgentNeeds): Promise<ServerAccess[]> {
    const granted = Object.entries(profile.harnesses?.servers ?? {}).filter(([name]) =>
      allow.agent_servers?.includes(name),
    );
    const servers = new Map<string, ServerAccess>();
    for (const capability of requires.filter((each) => SERVED.includes(each))) {
      const [name, declared] = granted.find(([, { provides }]) => provides.some((each) => each === capability)) ?? [];
      if (!name || !declared)
        throw new Fault(
          "no-harness",
          `the agent requires ${capability}, and no server under harnesses.servers that is in ${tenant.name}'s allow.agent_servers provides it`,
        );
      const server = serverAccess(name, declared, settings);
      const problem = servers.has(name) ? undefined : await serverProblem(server, scrub);
      if (problem)
        throw new Fault("no-harness", `the agent requires ${capability} from the server ${name}, and ${problem}`);
      servers.set(name, server);
    }
    return [...servers.values()];
  }

  /** The harness, or why it will not do. */
  async function consider(
    adapter: Adapter,
    declared: NonNullable<Plan["model"]>,
    needs: AgentNeeds,
    servers: ServerAccess[],
  ): Promise<Harness | string> {
    const { name, version, limitations } = adapter;
    const { tools, model = declared.name } = needs;
    const [route, label] = [named(profile.models, declared.route, "models"), `models.${declared.route}`];
    const { enabled, models: available, providers, reasoning, accounts } = await preferencesOf(around.operator, name);
    // The ceiling has been held against every model that the plan declares.
    const models = [declared.name, ...(declared.fallback ?? [])].filter((each) => available?.includes(each) ?? true);
    const [wire, bindings] = [wireFor(adapter, route), capabilitiesOf(adapter)];
    const unbound = [...needs.requires, ...(tools === "shell" ? [] : ["scoped_commands" as const])].find(
      (each) => bindings[each].binding === null,
    );

    if (!enabled) return "it is disabled";
    if (providers && !providers.includes(declared.route))
      return `the route ${declared.route} is not among its providers`;
    if (!wire) return `it does not speak the ${route.api} API of the route ${declared.route}`;
    if (!models.includes(model))
      return `the model ${model} is not among those that it and the blueprint both allow (${models.join(", ") || "none"})`;
    if (unbound) return `it cannot provide ${unbound}, which the step needs`;
    const program = proofs.get(adapter) ?? (await prove(adapter, place, confine));
    proofs.set(adapter, program);
    if (typeof program === "string") return program;

    const offered = adapter.tools && toolsOf(adapter.tools, tools);
    const mayOffer = (tool: string) =>
      tools === "shell" ||
      offered?.includes(tool) ||
      servers.some((server) => [`mcp__${server.name}__`, `${server.name}_`].some((prefix) => tool.startsWith(prefix)));
    return {
      name,
      version,
      models,
      limitations,
      async run(session) {
        const account = own(accounts, declared.route);
        const key = account
          ? (await (await routes.credential(account.route)).read(account.path, session.attest)).field("token")
          : settings.secret(route.key, `${label}.key`);
        const url = settings.url(route.url, `${label}.url`);
        const access = { route, name: label, url, key, wire, maxTokens: declared.max_tokens, mayOffer, scrub };
        return runSession(
          { adapter, program, confine, secrets, access, servers, model, tools, reasoning: reasoning ?? undefined },
          session,
        );
      },
    };
  }

  return async (declared, needs) => {
    const servers = await serversFor(needs);
    const reasons: string[] = [];
    for (const adapter of allow.agents === true
      ? Object.values(ADAPTERS)
      : (allow.agents || []).map((name) => ADAPTERS[name])) {
      const harness = await consider(adapter, declared, needs, servers);
      if (typeof harness !== "string") return harness;
      reasons.push(`${adapter.name}: ${harness}`);
    }
    throw new Fault("no-harness", `no harness can run the agent\n${reasons.join("\n")}`);
  };
}
