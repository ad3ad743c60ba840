// One blueprint through every phase: parse, validate, resolve modules, lower, check types, emit.

import type { Blueprint, Hosts, Plan, Type } from "../generated/formats.ts";
import { validate } from "../generated/validate-blueprint.js";
import type { DataPath } from "../runtime/core/conform.ts";
import { coversHost } from "../runtime/core/hosts.ts";
import { allSteps, digest, PLAN_FORMAT } from "../runtime/core/plan.ts";
import { either } from "../runtime/core/types.ts";
import { PathGrants } from "./check/grants.ts";
import { Compilation, type Observer } from "./compilation.ts";
import { arrange, type Diagnostic, type Place, placeOf, startOf } from "./diagnostic.ts";
import { seal } from "./emit.ts";
import { checkLockedSources } from "./lock.ts";
import { type Field, parseDocument } from "./parse.ts";
import { checkSchedule } from "./schedule.ts";
import { lowerDeclaredInputs } from "./schema.ts";
import type { SourceHost } from "./source.ts";
import { type Body, newUnit, type Unit } from "./steps/context.ts";
import { lowerSteps, startingEnv, warnOfUnusedSteps } from "./steps/lower.ts";

export interface Compiled {
  /** Known even where other mistakes leave no plan. */
  id?: string;
  definitions: string[];
  plan?: Plan;
  /** The type of the event's `result`. */
  result?: Type;
  diagnostics: Diagnostic[];
  /** Every path that the outcome depends on, whether or not it exists. */
  dependencies: string[];
  placeOf(path: DataPath): Place;
}

const DEFAULT_ROUTE = "default";
const DEFAULT_MAX_TOKENS = 4096;
/** An agent writes whole files, and thinks, within one answer. */
const AGENT_MAX_TOKENS = 16_384;
const DEFAULT_APPROVAL_EXPIRY = "3d";

export function compileBlueprint(path: string, host: SourceHost, observer?: Observer): Compiled {
  const compilation = new Compilation(path, host, observer);
  let root = undefined as Field<Blueprint> | undefined;
  const lowered = compilation.run((file) => {
    root = parseDocument(compilation, file, validate);
    return root && lowerBlueprint(root, path, compilation);
  });
  return {
    ...lowered,
    id: root?.get("id")?.value,
    definitions: root?.get("definitions")?.value ?? [],
    diagnostics: arrange(compilation.diagnostics),
    dependencies: [...compilation.files.keys()],
    placeOf: (at) => (root ? placeOf(root.spanAt(at)) : startOf(path)),
  };
}

function lowerBlueprint(
  root: Field<Blueprint>,
  source: string,
  compilation: Compilation,
): Pick<Compiled, "plan" | "result"> {
  const blueprint = root.value;
  const body = bodyOf(root, compilation);
  const { fields, paths } = body.unit;
  const schedule = root.get("schedule");
  if (schedule) checkSchedule(compilation, schedule);

  const inputs = lowerDeclaredInputs(compilation, root);
  const start = startingEnv(inputs);
  const skip = root.get("skip_if_exists");
  for (const step of root.get("steps")?.value ?? []) start.scope.later.add(step.id ?? "");
  const skipPath = skip && fields.text(skip, start);
  if (skip && skipPath && !compilation.failed) paths.usePath(skipPath, skip, "read", fields.checker.typeOf);

  const { steps, env } = lowerSteps(root.open("steps"), start, body);
  const [commit, data] = [root.get("commit"), root.get("completion")?.get("data")];
  const message = commit && fields.prose(commit.at("message"), env);
  const result = data && fields.typed(fields.data(data), env);
  const output = fields.optionalText(root.get("output"), env);

  checkDeclarations(root, body.unit);
  const sources = [...compilation.files.values()].flatMap((file) =>
    file ? [[file.path, digest(file.text)] as const] : [],
  );
  checkLockedSources(compilation);
  warnOfUnusedSteps(root.open("steps"), env, body);
  if (compilation.failed) return {};
  warnOfUnusedGrants(root, body.unit);

  const { model, approval, publish, completion } = blueprint;
  const hasAgent = allSteps(steps).some(({ kind }) => kind === "agent");
  const plan = seal({
    plan: PLAN_FORMAT,
    id: blueprint.id,
    digest: "",
    source,
    sources: Object.fromEntries(sources.sort(([a], [b]) => (a < b ? -1 : 1))),
    owner: blueprint.owner,
    description: blueprint.description,
    enabled: blueprint.enabled,
    profile: blueprint.profile,
    schedule: blueprint.schedule,
    definitions: blueprint.definitions,
    inputs,
    paths: { read: blueprint.paths?.read ?? [], write: blueprint.paths?.write ?? [] },
    hosts: hostsOf(blueprint, body.unit),
    model: model && {
      route: DEFAULT_ROUTE,
      ...model,
      max_tokens:
        model.max_tokens ??
        Math.min(
          hasAgent ? AGENT_MAX_TOKENS : DEFAULT_MAX_TOKENS,
          Math.ceil((blueprint.budget?.tokens ?? Infinity) / 2),
        ),
    },
    credentials: blueprint.credentials,
    budget: blueprint.budget,
    approval: approval ? { expires: (approval !== true && approval.expires) || DEFAULT_APPROVAL_EXPIRY } : undefined,
    skip_if_exists: skipPath,
    steps,
    commit: message && { message },
    publish: publish === "none" ? undefined : publish,
    completion: completion
      ? { route: completion.route ?? DEFAULT_ROUTE, event: completion.event, data: result?.expr }
      : { event: `${blueprint.id}.completed` },
    output,
    rollback: blueprint.rollback,
  });
  return { plan, result: result?.type };
}

function bodyOf(root: Field<Blueprint>, compilation: Compilation): Body {
  const about = {
    id: root.get("id")?.value ?? "",
    owner: root.get("owner")?.value ?? "",
    profile: root.get("profile")?.value ?? "",
    scheduled: root.mentions("schedule"),
    publishes: (root.get("publish")?.value ?? "none") !== "none",
    has_model: root.mentions("model"),
  };
  const unit = newUnit(compilation, new PathGrants(compilation, root.get("paths"), root.mentions("paths")), about);
  const declared = root.open("credentials");
  const names = Object.keys(declared?.value ?? {});
  const credentials =
    declared || !root.mentions("credentials") ? new Map(names.map((name) => [name, name])) : undefined;
  return { unit, credentials, constants: {}, chain: [] };
}

/** Those that are declared, and those that steps write out. */
function hostsOf({ hosts }: Blueprint, { reaches }: Unit): Hosts | undefined {
  const of = (kind: keyof Hosts) => {
    const written = reaches.flatMap((reach) =>
      reach.kind === kind && reach.host && !coversHost(hosts?.[kind], reach.host) ? [reach.host] : [],
    );
    const all = [...new Set([...(hosts?.[kind] ?? []), ...written])];
    return all.length > 0 ? all : undefined;
  };
  return of("fetch") || of("mail") ? { fetch: of("fetch"), mail: of("mail") } : undefined;
}

function checkDeclarations(root: Field<Blueprint>, { needs, reaches, fields, preferredModels }: Unit): void {
  const isUnreadable = root.mentions("hosts") && !root.get("hosts");
  for (const { kind, host, span } of isUnreadable ? [] : reaches) {
    if (!host && !root.get("hosts")?.value[kind]?.length) fields.compilation.report("undeclared-host", span, kind);
  }
  const model = root.get("model")?.value;
  const declared = model ? [model.name, ...(model.fallback ?? [])] : [];
  for (const { name, span } of model ? preferredModels : []) {
    if (!declared.includes(name))
      fields.compilation.report(
        "wrong-value",
        span,
        `the blueprint's models are ${either(declared, "and")}; add ${name} under model.fallback`,
      );
  }
  for (const [key, span] of needs) if (!root.mentions(key)) fields.compilation.report(`undeclared-${key}`, span);
}

function warnOfUnusedGrants(
  root: Field<Blueprint>,
  { fields: { compilation }, paths, needs, reaches, usedCredentials }: Unit,
): void {
  for (const glob of paths.unused) compilation.report("unused-grant", glob.span, `the glob "${glob.value}"`);
  for (const hosts of root.get("hosts")?.members() ?? []) {
    if (!reaches.some(({ kind }) => kind === hosts.name))
      compilation.report("unused-grant", hosts.keySpan, `hosts.${hosts.name}`);
  }
  for (const credential of root.get("credentials")?.members() ?? []) {
    if (!usedCredentials.has(credential.name))
      compilation.report("unused-grant", credential.keySpan, `the credential "${credential.name}"`);
  }
  for (const [key, need] of [
    ["model", "model"],
    ["commit", "commit"],
    ["publish", "commit"],
    ["approval", "commit"],
  ] as const) {
    const value = root.value[key];
    if (value && value !== "none" && !needs.has(need)) compilation.report("unused-grant", root.at(key).keySpan, key);
  }
}
