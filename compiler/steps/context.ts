import type { Expr, Step, Type } from "../../generated/formats.ts";
import type { Fields } from "../../runtime/core/values.ts";
import type { Env } from "../check/env.ts";
import type { PathGrants } from "../check/grants.ts";
import type { Compilation } from "../compilation.ts";
import { FieldLowering } from "../fields.ts";
import type { Field } from "../parse.ts";
import type { Span } from "../source.ts";

/** What all steps of one blueprint share, those in its modules included. */
export interface Unit {
  fields: FieldLowering;
  paths: PathGrants;
  /** Where a step first needed each thing that the blueprint must declare. */
  needs: Map<"model" | "commit", Span>;
  usedCredentials: Set<string>;
  /** The models that agent steps name. */
  preferredModels: { name: string; span: Span }[];
  /** Each step that reaches out, with its host if that is written out. */
  reaches: { kind: "fetch" | "mail"; host: string | undefined; span: Span }[];
  /** The `blueprint` that a `when` sees. */
  about: About;
  /** Each module that is in use, by id. */
  modules: Map<string, { version: string; path: string }>;
}

export type About = {
  id: string;
  owner: string;
  profile: string;
  scheduled: boolean;
  publishes: boolean;
  has_model: boolean;
};

export function newUnit(compilation: Compilation, paths: PathGrants, about: About): Unit {
  return {
    fields: new FieldLowering(compilation),
    paths,
    needs: new Map(),
    usedCredentials: new Set(),
    preferredModels: [],
    reaches: [],
    about,
    modules: new Map(),
  };
}

/** One list of steps: the blueprint's, or a module's. */
export interface Body {
  unit: Unit;
  /** The blueprint's name for each credential that these steps may name. Undefined after a mistake in them. */
  credentials: ReadonlyMap<string, string> | undefined;
  /** The inputs that are known at compile time. */
  constants: Fields;
  /** A condition or loop that depends on them may keep these steps from ever running with those values. */
  dependsOnConstants?: boolean;
  /** The files of the modules that led here. */
  chain: readonly string[];
}

export interface StepSite extends Body {
  env: Env;
  /** The key that names the step's kind. */
  span: Span;
}

type Own<S> = S extends Step ? Omit<S, "id" | "if" | "for_each"> : never;

export interface Lowered {
  step: Own<Step>;
  type: Type;
  /** What later steps may rely on. */
  establishes?: Env;
}

export type StepLowering<Source> = (field: Field<Source>, site: StepSite) => Lowered | undefined;

export function lowerPath(field: Field<string>, site: StepSite, access: "read" | "write"): Expr {
  const { unit, env, span, constants, dependsOnConstants } = site;
  const errors = unit.fields.compilation.diagnostics.length;
  const path = unit.fields.text(field, env);
  if (unit.fields.compilation.diagnostics.length === errors)
    unit.paths.usePath(path, field, access, unit.fields.checker.typeOf, dependsOnConstants ? {} : constants);
  if (access === "write" && !unit.needs.has("commit")) unit.needs.set("commit", span);
  return path;
}

/** The blueprint's own name for a credential that a step's slot names. */
export function lowerCredential(field: Field<string>, { unit, credentials }: Body): string {
  const name = credentials?.get(field.value);
  if (name !== undefined) unit.usedCredentials.add(name);
  else if (credentials)
    unit.fields.compilation.report("undeclared-credential", field.span, field.value, [...credentials.keys()]);
  return name ?? field.value;
}

/** Reports unless exactly one of the keys is given. */
export function oneOf<T extends object, K extends keyof T & string>(
  field: Field<T>,
  keys: readonly K[],
  { unit }: Body,
): K | undefined {
  const [first, second] = keys.filter((key) => field.value[key] !== undefined);
  if (!first)
    unit.fields.compilation.report("missing-key", field.keySpan, `this needs one of the keys ${keys.join(", ")}`);
  else if (second) unit.fields.compilation.report("conflicting-keys", field.at(second).keySpan, second, first);
  return second ? undefined : first;
}

/** Reports each of the keys that is given, since `other` rules it out. */
export function forbid<T extends object>(
  field: Field<T>,
  keys: readonly (keyof T & string)[],
  other: string,
  { unit }: Body,
): void {
  for (const key of keys)
    if (field.value[key] !== undefined)
      unit.fields.compilation.report("conflicting-keys", field.at(key).keySpan, key, other);
}
