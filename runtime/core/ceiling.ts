import type { Budget, Ceiling, Plan, Profile, TenantSettings } from "../../generated/formats.ts";
import { agentSteps } from "./agent.ts";
import { globs } from "./glob.ts";
import { coversHost } from "./hosts.ts";
import { foldName, protectedNames } from "./paths.ts";
import { allSteps, pullRequestBranch } from "./plan.ts";
import { durationMs } from "./time.ts";
import { own, quote } from "./values.ts";

export interface Tenant extends TenantSettings {
  name: string;
  profile: Profile;
  /** True under the built-in profile, which grants by rule and not by list. */
  local?: boolean;
}

/** As git reads it: a scheme, or a host and a colon before any slash. */
export const isUrl = (repo: string): boolean => /^[^/]+:/.test(repo);

export interface Refusal {
  /** Where the blueprint asks for it. */
  at: (string | number)[];
  message: string;
  /** The line under the tenant's `allow` that would grant it. */
  grant?: string;
}

/** Everything that the plan asks for and the tenant may not have. The compiler and the runtime both ask here. */
export function refusals(plan: Plan, tenant: Tenant): Refusal[] {
  const found: Refusal[] = [];
  const { profile, allow = {} } = tenant;

  function need(
    list: "models" | "events" | "credentials" | "publish",
    route: string,
    glob: string,
    at: Refusal["at"],
    action: string,
  ) {
    const granted = own(allow[list], route) ?? [];
    // A model's name is no path, though it may have a slash in it.
    if (granted.includes(glob) || (list === "models" && granted.includes("*"))) return;
    if (globs(granted).covers(globs([glob]))) return;
    found.push({ at, message: `may not ${action}`, grant: `${list}: { ${route}: [${quote(glob)}] }` });
  }

  const accepted = [profile.version, ...(profile.accepts ?? [])].map((version) => `${profile.id}@${version}`);
  if (plan.profile && !accepted.includes(plan.profile)) {
    found.push({
      at: ["profile"],
      message: `was written for the profile ${plan.profile}, but this one accepts ${accepted.join(", ")}`,
    });
  }
  for (const [i, glob] of plan.paths.write.entries()) {
    if (!globs(grantsFor(glob, tenant)).covers(globs([glob])))
      found.push({ ...writeRefusal(glob), at: ["paths", "write", i] });
  }
  if (plan.model) {
    const { route, name, fallback = [] } = plan.model;
    for (const model of [name, ...fallback])
      need("models", route, literal(model), ["model"], `ask the model ${model} on route ${route}`);
  }
  const { route, event } = plan.completion;
  if (route && !tenant.local)
    need("events", route, literal(event), ["completion", "event"], `send ${event} on route ${route}`);
  for (const [name, credential] of Object.entries(plan.credentials ?? {})) {
    need(
      "credentials",
      credential.route,
      credential.path,
      ["credentials", name],
      `use the credential ${credential.path} on route ${credential.route}`,
    );
  }
  const { push, pull_request } = plan.publish ?? {};
  if (push) need("publish", push.remote, literal(push.branch), ["publish"], `push to ${push.branch} on ${push.remote}`);
  if (pull_request) {
    need(
      "publish",
      pull_request.remote,
      pullRequestBranch(plan.id, "*"),
      ["publish"],
      `open pull requests on ${pull_request.remote}`,
    );
  }
  found.push(...reachRefusals(plan, allow), ...agentRefusals(plan, allow));
  if (isUrl(tenant.repo) && plan.paths.write.length > 0 && !plan.publish) {
    found.push({
      at: ["paths", "write"],
      message: "must declare publish, since its repository is a URL and a commit can only be made by pushing it",
    });
  }
  return [...found, ...budgetRefusals(plan, allow)];
}

function reachRefusals({ hosts = {}, steps }: Plan, allow: Ceiling): Refusal[] {
  const refused = (["fetch", "mail"] as const).flatMap((kind) =>
    (hosts[kind] ?? [])
      .filter((host) => !coversHost(allow[kind], host))
      .map((host) => ({
        at: ["hosts", kind],
        message: `may not reach ${host} with ${kind}`,
        grant: `${kind}: [${quote(host)}]`,
      })),
  );
  for (const step of allSteps(steps)) {
    if (step.kind !== "exec") continue;
    const [program = ""] = step.command;
    const { exec = false } = allow;
    if (exec !== true && !(exec && exec.includes(program)))
      refused.push({ at: ["steps"], message: `may not run ${program}`, grant: `exec: [${quote(program)}]` });
    if (step.network && !allow.exec_network)
      refused.push({ at: ["steps"], message: `may not give ${program} the network`, grant: "exec_network: true" });
  }
  return refused;
}

function agentRefusals(plan: Plan, { agents, agent_shell }: Ceiling): Refusal[] {
  const steps = agentSteps(plan);
  const refused: Refusal[] = [];
  if (steps.length > 0 && (!agents || (agents !== true && agents.length === 0)))
    refused.push({ at: ["steps"], message: "may not run an agent", grant: "agents: true" });
  if (steps.some(({ tools }) => tools === "shell") && !agent_shell)
    refused.push({ at: ["steps"], message: "may not give an agent a shell", grant: "agent_shell: true" });
  return refused;
}

function budgetRefusals(plan: Plan, allow: Ceiling): Refusal[] {
  const { budget = {}, model } = plan;
  const most = allow.budget?.run ?? {};
  const amount = (value: Budget[keyof Budget]) => (typeof value === "string" ? durationMs(value) : value);
  const above = (asked: Budget, at: (measure: keyof Budget) => Refusal["at"]) =>
    (["tokens", "cost", "time"] as const)
      .filter((measure) => (amount(asked[measure]) ?? 0) > (amount(most[measure]) ?? Infinity))
      .map((measure) => ({
        at: at(measure),
        message: `may not spend ${measure} of ${asked[measure]} in a run; the ceiling is ${most[measure]}`,
        grant: `budget: { run: { ${measure}: ${asked[measure]} } }`,
      }));
  return [
    ...above({ ...budget, tokens: budget.tokens ?? model?.max_tokens }, (measure) =>
      budget[measure] ? ["budget", measure] : ["model", "max_tokens"],
    ),
    ...agentSteps(plan).flatMap((step) => above(step.budget, () => ["steps"])),
  ];
}

/** A declared glob may hold protected files without naming them, so each real path is asked about as well. */
export function pathRefusal(path: string, tenant: Tenant): Refusal | undefined {
  return globs(grantsFor(path, tenant)).matches(path) ? undefined : writeRefusal(literal(path));
}

function grantsFor(target: string, tenant: Tenant): string[] {
  if (tenant.local && target.split("/").some((name) => foldName(name).startsWith("."))) return [];
  const needed = protectedNames(target);
  return (tenant.allow?.write ?? []).filter((grant) => needed.every((name) => protectedNames(grant).includes(name)));
}

function writeRefusal(glob: string): Refusal {
  const [name] = protectedNames(glob);
  const reason = name ? `, since ${name} is protected and no wildcard grants it` : "";
  return { at: ["paths", "write"], message: `may not write ${glob}${reason}`, grant: `write: [${quote(glob)}]` };
}

/** The glob that matches just this text. */
export const literal = (text: string): string => text.replace(/[*?[\]{}\\]/g, "\\$&");

/** What was refused, and the profile lines that would grant it. */
export function describeRefusals(subject: string, list: readonly Refusal[], tenant: Tenant): string {
  const lines = list.map(({ message }) => `${subject} ${message}`);
  const grants = list.flatMap(({ grant }) => (grant ? [`        ${grant}`] : []));
  if (grants.length === 0) return lines.join("\n");
  const where = tenant.local ? "in a profile (--profile FILE)" : `in the profile ${tenant.profile.id}`;
  return [
    ...lines,
    `An operator can grant this ${where}:`,
    "  tenants:",
    `    ${tenant.name}:`,
    "      allow:",
    ...grants,
  ].join("\n");
}
