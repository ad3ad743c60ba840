import { compileBlueprint } from "../compiler/blueprint.ts";
import { arrange, type Diagnostic, isError } from "../compiler/diagnostic.ts";
import { diskHost } from "../compiler/disk.ts";
import { blueprintFiles } from "../compiler/project.ts";
import type { AgentBudget, Plan } from "../generated/formats.ts";
import { Clone } from "../runtime/adapters/git/clone.ts";
import { locate } from "../runtime/adapters/git/layout.ts";
import { snapshotOf } from "../runtime/adapters/git/snapshot.ts";
import { workingFiles } from "../runtime/adapters/working-files.ts";
import { agentSteps, DEFAULT_AGENT_BUDGET } from "../runtime/core/agent.ts";
import { globs } from "../runtime/core/glob.ts";
import { PLAN_SUFFIX, PLANS } from "../runtime/core/paths.ts";
import { durationMs } from "../runtime/core/time.ts";
import { NotApplicable } from "../runtime/run/operations.ts";
import { loadPlan, parsePlan, planIds } from "../runtime/run/plan-file.ts";
import { type Power, powersOf } from "./authority.ts";

export interface AuthorityChange {
  kind: "wider" | "narrower" | "other";
  message: string;
}

export interface BlueprintChange {
  id: string;
  status: "added" | "removed" | "changed";
  changes: AuthorityChange[];
}

/** Compares the plans committed at a revision with the working tree. */
export async function diffAuthority(
  root: string,
  revision: string,
): Promise<{ blueprints: BlueprintChange[]; diagnostics: Diagnostic[] }> {
  const before = await plansAt(root, revision);
  const host = diskHost(root);
  const compiled = blueprintFiles(root).map((file) => compileBlueprint(file, host));
  const after = new Map(compiled.flatMap(({ plan }) => (plan ? [[plan.id, plan]] : [])));
  // A plan file that passes for current is what would run, even if it was edited by hand.
  const working = workingFiles(root);
  for (const id of await planIds(working)) {
    const plan = await loadPlan(id, working).catch(() => undefined);
    if (plan) after.set(plan.id, plan);
  }
  const blueprints = [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((id): BlueprintChange[] => {
    const [old, current] = [before.get(id), after.get(id)];
    if (JSON.stringify(old) === JSON.stringify(current)) return [];
    return [{ id, status: !old ? "added" : !current ? "removed" : "changed", changes: compare(old, current) }];
  });
  return { blueprints, diagnostics: arrange(compiled.flatMap(({ diagnostics }) => diagnostics.filter(isError))) };
}

async function plansAt(root: string, revision: string): Promise<Map<string, Plan>> {
  const clone = new Clone(await locate(root));
  try {
    const commit = /\s/.test(revision) ? undefined : await clone.tip(revision);
    if (!commit)
      throw new NotApplicable(`the repository has no commit "${revision}"; in CI, fetch the base branch first`);
    const snapshot = snapshotOf(clone, commit);
    const plans = await Promise.all(
      (await snapshot.list(`${PLANS}/*${PLAN_SUFFIX}`)).map(async (path) =>
        parsePlan((await snapshot.read(path)) ?? "", `${revision}:${path}`),
      ),
    );
    return new Map(plans.map((plan) => [plan.id, plan]));
  } finally {
    clone.close();
  }
}

/** Those of the powers that the others do not include. What may be written may also be read. */
function beyond(powers: readonly Power[], others: readonly Power[]): Power[] {
  return powers.filter(({ kind, glob }) => {
    const granted = others
      .filter((other) => other.kind === kind || (kind === "read" && other.kind === "write"))
      .map((other) => other.glob);
    return !granted.includes(glob) && !globs(granted).covers(globs([glob]));
  });
}

function compare(old: Plan | undefined, current: Plan | undefined): AuthorityChange[] {
  const [had, has] = [old ? powersOf(old) : [], current ? powersOf(current) : []];
  const changes: AuthorityChange[] = [
    ...beyond(has, had).map(({ phrase }) => ({ kind: "wider" as const, message: `may now ${phrase}` })),
    ...beyond(had, has).map(({ phrase }) => ({ kind: "narrower" as const, message: `may no longer ${phrase}` })),
    ...(old && current ? compareRestraints(old, current) : []),
  ];
  return changes.length > 0
    ? changes
    : [
        {
          kind: "other",
          message: old && current ? "its steps or texts changed; its authority did not" : "it has no authority",
        },
      ];
}

const size = (limit: string | number | undefined) =>
  typeof limit === "string" ? durationMs(limit) : (limit ?? Infinity);

const largestAgentBudget = (plan: Plan, measure: keyof AgentBudget) =>
  agentSteps(plan)
    .map(({ budget }) => ({ ...DEFAULT_AGENT_BUDGET, ...budget })[measure])
    .reduce((a, b) => (size(b) > size(a) ? b : a));

function compareRestraints(old: Plan, current: Plan): AuthorityChange[] {
  const changes: AuthorityChange[] = [];
  if (Boolean(old.approval) !== Boolean(current.approval)) {
    changes.push(
      current.approval
        ? { kind: "narrower", message: "now needs a person's approval to commit" }
        : { kind: "wider", message: "may now commit without approval" },
    );
  }
  const limits: Record<string, (plan: Plan) => string | number | undefined> = {
    "token budget": (plan) => plan.budget?.tokens,
    "cost budget": (plan) => plan.budget?.cost,
    "time budget": (plan) => plan.budget?.time,
    ...(agentSteps(old).length > 0 &&
      agentSteps(current).length > 0 &&
      Object.fromEntries(
        (["tokens", "cost", "time", "requests"] as const).map((measure) => [
          `agents' budget of ${measure}`,
          (plan: Plan) => largestAgentBudget(plan, measure),
        ]),
      )),
    ...(old.model && current.model && { max_tokens: (plan: Plan) => plan.model?.max_tokens }),
  };
  for (const [name, of] of Object.entries(limits)) {
    const [from, to] = [of(old), of(current)];
    if (size(from) !== size(to))
      changes.push({
        kind: size(to) > size(from) ? "wider" : "narrower",
        message: `its ${name} goes from ${from ?? "none"} to ${to ?? "none"}`,
      });
  }
  const facts: Record<string, (plan: Plan) => string | undefined> = {
    schedule: ({ schedule }) => schedule && `${schedule.cron} in ${schedule.timezone ?? "UTC"}`,
    owner: (plan) => plan.owner,
    profile: (plan) => plan.profile,
  };
  for (const [name, of] of Object.entries(facts)) {
    if (of(old) !== of(current))
      changes.push({
        kind: "other",
        message: `its ${name} changes from ${of(old) ?? "none"} to ${of(current) ?? "none"}`,
      });
  }
  return changes;
}

export function toMarkdown(blueprints: readonly BlueprintChange[]): string {
  const text = (plain: string) => plain.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|~&@#]/g, "\\$&");
  const labels = { wider: "**Wider:** ", narrower: "Narrower: ", other: "" };
  const sections = blueprints.map(({ id, status, changes }) =>
    [
      `### ${text(id)} (${status})`,
      "",
      ...changes.map(({ kind, message }) => `- ${labels[kind]}${text(message)}`),
    ].join("\n"),
  );
  return ["## Blueprint authority", ...(sections.length > 0 ? sections : ["No plan has changed."])].join("\n\n");
}
