// The plan files in a repository: comparing them with what their sources compile to, and replacing them.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plan } from "../generated/formats.ts";
import { LIMITS } from "../runtime/core/limits.ts";
import { planFile } from "../runtime/core/paths.ts";
import { normaliseSource, PLAN_FORMAT } from "../runtime/core/plan.ts";
import { type Diagnostic, diagnose, type Place } from "./diagnostic.ts";
import { statOf } from "./disk.ts";

export function readGenerated(root: string, file: string): string | undefined {
  const path = join(root, file);
  const stat = statOf(path);
  return stat?.isFile() && stat.size <= LIMITS.planBytes.most ? normaliseSource(readFileSync(path, "utf8")) : undefined;
}

/** By rename, so that a run never sees half a plan and no link is followed. */
export function replaceFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, text, { flag: "wx" });
  renameSync(temporary, path);
}

/** For a plan file that is not what the compiler would write. Its own claims only choose the words. */
export function describeDrift(plan: Plan, path: string, committed: string | undefined, place: Place): Diagnostic {
  if (committed === undefined) return diagnose("plan-missing", place, path);
  if (path !== planFile(plan.id)) return diagnose("plan-stale", place, path, "it differs from the blueprint's types");
  let claims: { plan?: unknown; sources?: Plan["sources"] } | null = null;
  try {
    claims = JSON.parse(committed);
  } catch {
    // Not even JSON, as after a merge conflict.
  }
  if (typeof claims?.plan === "number" && claims.plan !== PLAN_FORMAT)
    return diagnose("plan-stale", place, path, `it has format ${claims.plan} and this release writes ${PLAN_FORMAT}`);
  const changed =
    claims?.sources && Object.keys(plan.sources).find((source) => claims.sources?.[source] !== plan.sources[source]);
  return changed ? diagnose("plan-stale", place, path, `${changed} has changed`) : diagnose("plan-edited", place, path);
}
