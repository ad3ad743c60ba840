import type { Expr, Json, Module, Step, Type, UseSource } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-module.js";
import { conform, describeMisfits } from "../../runtime/core/conform.ts";
import { Evaluator } from "../../runtime/core/evaluate.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { join, listOf, NEVER, objectOf, optional, typeOfConstant, widen } from "../../runtime/core/types.ts";
import { type Fields, isFields, isTrue, mapValues, own } from "../../runtime/core/values.ts";
import { whyNotAssignable } from "../check/assignable.ts";
import { Env } from "../check/env.ts";
import { PathGrants } from "../check/grants.ts";
import { MISTAKE } from "../compilation.ts";
import { YAML_FILE } from "../disk.ts";
import { type Field, parseDocument } from "../parse.ts";
import { lowerDeclaredInputs } from "../schema.ts";
import { type Body, lowerCredential, newUnit, type StepLowering, type StepSite } from "./context.ts";
import { lowerSteps, startingEnv, warnOfUnusedSteps } from "./lower.ts";

export const MODULE_FILE = "module.yaml";

export const use: StepLowering<UseSource> = (field, site) => {
  const { fields } = site.unit;
  const { compilation } = fields;
  const reference = field.at("module");
  const file = compilation.loadReference(
    YAML_FILE.test(reference.value) ? reference.value : `${reference.value}/${MODULE_FILE}`,
    reference.span,
  );
  if (!file) return undefined;
  if (site.chain.includes(file.path)) {
    compilation.report("module-cycle", reference.span, [...site.chain.slice(site.chain.indexOf(file.path)), file.path]);
    return undefined;
  }
  const module = parseDocument(compilation, file, validate);
  if (!module?.get("id") || !module.get("version")) return undefined;

  const name = `${module.value.id}@${module.value.version}`;
  checkVersion(field, module.value, file.path, site);
  const inputs = lowerDeclaredInputs(compilation, module);
  const given = lowerInputs(field, inputs, name, site);
  const credentials = bindCredentials(field, module, name, site);
  const reason = omission(field, site);

  // A module that is left out is still checked, for the type of its outputs, but it needs nothing.
  const unit = reason
    ? {
        ...newUnit(compilation, new PathGrants(compilation, undefined, true), site.unit.about),
        modules: site.unit.modules,
      }
    : site.unit;
  const body = {
    unit,
    credentials,
    constants: constantsOf(given, inputs, site),
    dependsOnConstants: site.dependsOnConstants,
    chain: [...site.chain, file.path],
  };
  const { steps, outputs, type } = compilation.nested(reference.span, () => lowerModuleBody(module, inputs, body));
  if (!reason) return { step: { kind: "module", module: name, with: { object: given }, inputs, steps, outputs }, type };
  compilation.report("module-omitted", field.at("when").span, name, reason);
  return { step: { kind: "omitted", module: name, reason }, type: optional(type) };
};

export function lowerModuleBody(
  module: Field<Module>,
  inputs: Type,
  body: Body,
): { steps: Step[]; outputs: Expr; type: Type } {
  const { fields } = body.unit;
  const { steps, env } = lowerSteps(module.open("steps"), startingEnv(inputs), body);
  const outputs = fields.typed(fields.data(module.get("outputs") ?? module.as<Json>({})), env);
  warnOfUnusedSteps(module.open("steps"), env, body);
  return {
    steps,
    outputs: outputs.expr,
    type: module.mentions("outputs") && !module.get("outputs") ? NEVER : outputs.type,
  };
}

function checkVersion(field: Field<UseSource>, { id, version }: Module, path: string, { unit }: StepSite): void {
  const { compilation } = unit.fields;
  const [actual, wanted, other] = [String(version), field.get("version"), unit.modules.get(id)];
  if (wanted && !`${actual}.`.startsWith(`${wanted.value}.`))
    compilation.report("module-version", wanted.span, `${path} is version ${actual}, not ${wanted.value}`);
  if (other && other.path !== path) {
    compilation.report(
      "module-version",
      field.at("module").span,
      `${id} is here as version ${actual}, and in ${other.path} as ${other.version}; a blueprint uses one copy of a module`,
    );
  }
  unit.modules.set(id, other ?? { version: actual, path });
}

function lowerInputs(
  field: Field<UseSource>,
  inputs: Type,
  name: string,
  { unit: { fields }, env }: StepSite,
): Record<string, Expr> {
  const { compilation } = fields;
  const declared = inputs.properties ?? {};
  const members = field.get("with")?.members() ?? [];
  const given = members.map((member) => {
    const { expr, type } = fields.typed(fields.data(member), env);
    const expected = own(declared, member.name);
    if (!expected && inputs.properties)
      compilation.report(
        "unknown-key",
        member.keySpan,
        `${name} has no input "${member.name}"${suggest(member.name, Object.keys(declared))}`,
      );
    if (!expected || expected.type === "never") return [member.name, expr];
    const accepted = expected.default === undefined ? expected : optional(expected);
    const problem =
      "value" in expr && expr.value !== null
        ? describeMisfits(conform(expr.value, expected).misfits, member.name)
        : whyNotAssignable(type, accepted, member.name);
    if (problem) compilation.report("type-mismatch", member.span, `for ${name}, ${problem}`);
    return [member.name, expr];
  });
  const isMisspelt = members.some((member) => !own(declared, member.name));
  for (const input of isMisspelt ? [] : (inputs.required ?? [])) {
    if (!members.some((member) => member.name === input))
      compilation.report("missing-key", field.keySpan, `${name} needs the input "${input}" under with`);
  }
  return Object.fromEntries(given);
}

/** A module can name only the credentials that its caller hands it. */
function bindCredentials(
  field: Field<UseSource>,
  module: Field<Module>,
  name: string,
  site: StepSite,
): Map<string, string> {
  const { compilation } = site.unit.fields;
  const slots = module.get("credentials")?.value ?? [];
  const given = field.get("credentials")?.members() ?? [];
  const stray = given.filter((slot) => !slots.includes(slot.name));
  for (const slot of stray)
    compilation.report(
      "unknown-key",
      slot.keySpan,
      `${name} has no credential slot "${slot.name}"${suggest(slot.name, slots)}`,
    );
  return new Map(
    slots.map((slot) => {
      const credential = given.find((each) => each.name === slot);
      if (!credential && stray.length === 0)
        compilation.report("missing-key", field.keySpan, `${name} needs a credential for its slot "${slot}"`);
      // Passing a credential on is not yet a use of it.
      return [
        slot,
        credential
          ? lowerCredential(credential, { ...site, unit: { ...site.unit, usedCredentials: new Set() } })
          : slot,
      ];
    }),
  );
}

/** The inputs that are written out, left to their defaults, or handed down from the caller's own constants. */
function constantsOf(given: Record<string, Expr>, inputs: Type, site: StepSite): Fields {
  const constant = (expr: Expr): Json | undefined => {
    if ("value" in expr) return expr.value;
    if ("var" in expr)
      return expr.var.startsWith("inputs.") ? own(site.constants, expr.var.slice("inputs.".length)) : undefined;
    const items = "list" in expr ? expr.list.map(constant) : undefined;
    return items?.every((item) => item !== undefined) ? items : undefined;
  };
  const values = mapValues(inputs.properties ?? {}, (type, name) => {
    const value = own(given, name) ? constant(own(given, name) ?? MISTAKE) : null;
    return value === null ? (type.default ?? null) : value;
  });
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Fields;
}

function typeOfValue(value: Json): Type {
  if (Array.isArray(value)) return listOf(value.map(typeOfValue).reduce(join, NEVER));
  return isFields(value) ? objectOf(mapValues(value, typeOfValue)) : widen(typeOfConstant(value));
}

/** Why `when` leaves the module out, if it does. */
function omission(field: Field<UseSource>, { unit, env, constants }: StepSite): string | undefined {
  const { fields, about } = unit;
  const when = field.get("when");
  if (!when) return undefined;
  const declared = env.scope.types.get("inputs")?.properties;
  const inputs = objectOf(mapValues(constants, (value, name) => own(declared, name) ?? typeOfValue(value)));
  const runTimeOnly = (name: string) =>
    env.scope.types.has(name) ||
    env.scope.later.has(name) ||
    (name.startsWith("inputs.") && own(declared, name.slice("inputs.".length)) !== undefined);
  const errors = fields.compilation.diagnostics.length;
  const condition = fields.expression(when);
  fields.checker.branch(
    condition,
    new Env({
      types: new Map([
        ["blueprint", typeOfValue(about)],
        ["inputs", inputs],
      ]),
      later: new Set(),
      used: new Set(),
      runTimeOnly,
    }),
  );
  if (fields.compilation.diagnostics.length > errors) return undefined;
  try {
    return isTrue(
      new Evaluator("UTC").value(
        condition,
        new Map([
          ["blueprint", about],
          ["inputs", constants],
        ]),
      ),
    )
      ? undefined
      : `its condition (${when.value}) is false`;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fields.compilation.report("invalid-constant", when.span, error.message);
    return undefined;
  }
}
