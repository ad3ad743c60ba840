import { rmSync } from "node:fs";
import { join } from "node:path";
import { describeRefusals, refusals, type Tenant } from "../runtime/core/ceiling.ts";
import { BLUEPRINTS, PLANS, planFile } from "../runtime/core/paths.ts";
import { type Compiled, compileBlueprint } from "./blueprint.ts";
import { type CacheSettings, CompileCache } from "./cache.ts";
import { claimsOf } from "./claims.ts";
import { declarationsOf } from "./declarations.ts";
import { arrange, type Diagnostic, diagnose, isError, startOf } from "./diagnostic.ts";
import { diskHost, filesIn, passesThroughLink, YAML_FILE } from "./disk.ts";
import { formatPlan } from "./emit.ts";
import { describeDrift, readGenerated, replaceFile } from "./plans.ts";

export interface ProjectOptions {
  /** `validate` leaves plans alone, `check` compares them, and `write` brings them up to date. */
  mode: "validate" | "check" | "write";
  /** Also reports what the runtime would refuse this tenant. */
  tenant?: Tenant;
  /** Also writes a .d.ts for each blueprint. */
  types?: boolean;
  cache?: CacheSettings;
}

export interface ProjectResult {
  /** The id of every blueprint that has one. */
  blueprints: string[];
  diagnostics: Diagnostic[];
  /** Plan files, from the repository's root. */
  written: string[];
  removed: string[];
}

const declarationFile = (id: string) => `${PLANS}/${id}.plan.d.ts`;

export const blueprintFiles = (root: string): string[] => filesIn(root, BLUEPRINTS, YAML_FILE);

/** Every blueprint of a repository. One with an error keeps its old plan; the others are not held up. */
export function compileProject(root: string, { mode, tenant, types, cache: settings }: ProjectOptions): ProjectResult {
  const result: ProjectResult = { blueprints: [], diagnostics: [], written: [], removed: [] };
  if (passesThroughLink(root, PLANS))
    return { ...result, diagnostics: [diagnose("unreadable-source", startOf(PLANS), PLANS, "link")] };
  const host = diskHost(root);
  const cache = new CompileCache(root, settings);
  const claimed = new Map<string, string>();
  const generated = new Set(filesIn(root, PLANS, /\.plan\.(json|d\.ts)$/));
  let allIdentified = true;

  for (const source of blueprintFiles(root)) {
    const known = cache.fresh(source);
    const lacksTypes =
      known && (types || generated.has(declarationFile(known.id))) && !(declarationFile(known.id) in known.stamps);
    if (known && !lacksTypes && claimsOf(known).every(({ key }) => !claimed.has(key))) {
      for (const { key } of claimsOf(known)) claimed.set(key, source);
      result.blueprints.push(known.id);
      result.diagnostics.push(...known.diagnostics);
      continue;
    }
    const compiled = compileBlueprint(source, host);
    const { id, plan, definitions, diagnostics } = compiled;
    for (const { key, what, at } of claimsOf(compiled)) {
      const other = claimed.get(key);
      if (other) diagnostics.push(diagnose("duplicate-id", compiled.placeOf(at), what, other));
      else claimed.set(key, source);
    }
    for (const refusal of plan && tenant ? refusals(plan, tenant) : []) {
      if (tenant)
        diagnostics.push(
          diagnose("above-ceiling", compiled.placeOf(refusal.at), describeRefusals(`${id}`, [refusal], tenant)),
        );
    }
    result.diagnostics.push(...diagnostics);
    if (id) result.blueprints.push(id);
    else allIdentified = false;
    if (!plan || diagnostics.some(isError)) continue;

    // Declarations that are there already are kept up to date, so nobody has to remember the flag.
    const [planPath, typesPath] = [planFile(plan.id), declarationFile(plan.id)];
    const outputs = new Map([[planPath, formatPlan(plan)]]);
    if (types || generated.has(typesPath)) outputs.set(typesPath, declarationsOf(plan, compiled.result));
    let isCurrent = true;
    for (const [path, text] of outputs) {
      const committed = readGenerated(root, path);
      if (text === committed) continue;
      if (mode === "check") result.diagnostics.push(describeDrift(plan, path, committed, compiled.placeOf(["id"])));
      if (mode === "write") {
        replaceFile(join(root, path), text);
        result.written.push(path);
      } else isCurrent = false;
    }
    if (isCurrent)
      cache.remember(source, { id: plan.id, definitions, diagnostics }, compiled.dependencies, [...outputs.keys()]);
  }

  // While a blueprint's id cannot be read, any plan might be its own.
  const expected = new Set(result.blueprints.flatMap((id) => [planFile(id), declarationFile(id)]));
  const orphans = allIdentified && mode !== "validate" ? [...generated].filter((path) => !expected.has(path)) : [];
  for (const orphan of orphans) {
    if (mode === "check") result.diagnostics.push(diagnose("plan-orphaned", startOf(orphan)));
    else rmSync(join(root, orphan));
  }
  cache.save();
  return { ...result, diagnostics: arrange(result.diagnostics), removed: mode === "write" ? orphans : [] };
}

/** Compiles one blueprint in memory, trying the file of its name before the others. */
export function compileById(root: string, id: string): Compiled | undefined {
  const host = diskHost(root);
  const isNamesake = (source: string) => source.replace(YAML_FILE, "") === `${BLUEPRINTS}/${id}`;
  for (const source of blueprintFiles(root).sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)))) {
    const compiled = compileBlueprint(source, host);
    if (compiled.id === id || (compiled.id === undefined && isNamesake(source))) return compiled;
  }
  return undefined;
}
