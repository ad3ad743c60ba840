// Every diagnostic, declared once. docs/diagnostics.md is generated from this table and the fixtures.
import { describeLimit, type Limit } from "../runtime/core/limits.ts";
import { suggest } from "../runtime/core/suggest.ts";
import type { SourceProblem } from "./source.ts";

export type Severity = "error" | "warning" | "info";

const entry =
  (severity: Severity) =>
  <Args extends unknown[]>(meaning: string, message: (...args: Args) => string) => ({ severity, meaning, message });
const [error, warning, info] = [entry("error"), entry("warning"), entry("info")];
const asGiven = (message: string) => message;

const SOURCE_PROBLEMS: Record<SourceProblem, string> = {
  missing: "does not exist; paths are relative to the file that names them",
  link: "is or lies behind a symbolic link; put the file itself there",
  "too-large": `is too large: ${describeLimit("sourceBytes")}`,
  "not-text": "is not UTF-8 text; save it as UTF-8",
};

const OUT_OF_REACH = "; a macro or included file has its own variables, so pass it as an argument or set it here";

export const CATALOGUE = {
  "yaml-syntax": error("The file is not well-formed YAML.", asGiven),
  "unquoted-template": error(
    "A template that starts with `{` is not in quotes, so YAML reads it as a mapping.",
    asGiven,
  ),
  "unquoted-comma": error(
    "An expression with a comma stands unquoted inside `{ }`, so YAML reads it as two keys.",
    asGiven,
  ),
  "unknown-key": error("A key that the format does not have.", asGiven),
  "missing-key": error("A required key is not there.", asGiven),
  "wrong-value": error("A value of the wrong form.", asGiven),
  "conflicting-keys": error(
    "Keys that cannot stand together.",
    (key: string, other: string) => `${key} cannot be used with ${other}`,
  ),
  "limit-exceeded": error(
    "A source passes a stated limit.",
    (limit: Limit) => `this is too large or too deep: ${describeLimit(limit)}`,
  ),
  "unreadable-source": error(
    "A file that is referred to cannot be used.",
    (path: string, problem: SourceProblem) => `${path} ${SOURCE_PROBLEMS[problem]}`,
  ),
  "outside-repository": error(
    "A reference leaves the repository, or enters `.git`.",
    (path: string) => `"${path}" is not a file of this repository; copy it in`,
  ),
  "duplicate-id": error(
    "Two blueprints claim one id or one definition.",
    (what: string, other: string) => `${what} is already taken by ${other}`,
  ),
  "duplicate-step": error("Two steps have one id.", (id: string) => `an earlier step is already named "${id}"`),
  "reserved-name": error(
    "A name that expressions use for something else.",
    (name: string) => `"${name}" has a meaning in expressions; choose another name`,
  ),
  "invalid-schedule": error("A cron expression or time zone that cannot work.", asGiven),
  "invalid-path": error(
    "A path or glob that can name no file of the repository.",
    (path: string, reason: string) => `"${path}" cannot be used: ${reason}`,
  ),
  "unsupported-keyword": error("A JSON Schema keyword outside the subset that the checker understands.", asGiven),
  "invalid-schema": error("A schema that contradicts itself, or does not suit its place.", asGiven),

  "template-syntax": error("An expression or template does not parse.", asGiven),
  "unsupported-syntax": error(
    "Nunjucks or Handlebars syntax that Blueplan does not run.",
    (what: string, instead: string) => `${what} is not supported; ${instead}`,
  ),
  "needs-parentheses": error(
    "Operators that Nunjucks's parser and renderer group differently.",
    (one: string, other: string) => `this can be read in two ways; write ${one} or ${other}`,
  ),
  "recursive-template": error(
    "An include, partial or macro that uses itself.",
    (chain: string[]) => `templates are inlined, so they cannot recur: ${chain.join(" -> ")}`,
  ),
  "unknown-name": error(
    "A name that is not in scope.",
    (name: string, known: string[]) =>
      `nothing here is named "${name}"${known.includes(name) ? OUT_OF_REACH : suggest(name, known)}`,
  ),
  "step-order": error(
    "A step is used before it has run.",
    (id: string) => `the step "${id}" has not run yet; a step sees only those above it`,
  ),
  "unknown-field": error(
    "A field that the value's type does not have.",
    (holder: string, field: string, ending: string) => `${holder} has no field "${field}"${ending}`,
  ),
  "unknown-function": error(
    "A filter, test, helper or macro that does not exist.",
    (kind: string, name: string, known: string[]) => `there is no ${kind} "${name}"${suggest(name, known)}`,
  ),
  "wrong-arguments": error(
    "A call with too few, too many or unknown arguments.",
    (name: string, problem: string) => `${name} ${problem}`,
  ),
  "invalid-constant": error("A pattern, date, format or other constant that cannot work.", asGiven),
  "type-mismatch": error("A value of the wrong type.", asGiven),
  "unguarded-optional": error(
    "A value that may be absent is used without a guard.",
    (what: string) => `${what} may be absent; test it with if, or give it a default`,
  ),
  "unknown-enum-value": error(
    "A comparison with a constant that the other side can never be.",
    (what: string, value: string, allowed: string[]) => `${what} is never "${value}"${suggest(value, allowed)}`,
  ),
  "maybe-unset": error(
    "A template variable that is set on some paths only.",
    (name: string) => `"${name}" is not set on every path that leads here; set it before the if`,
  ),

  "undeclared-path": error(
    "A path that cannot match `paths`.",
    (path: string, access: "read" | "write") => `"${path}" is not covered by paths.${access}; add a glob for it there`,
  ),
  "undeclared-model": error(
    "A `generate` or `agent` step with no `model`.",
    () => "this step asks a model, but the blueprint declares none; add model: { name: … }",
  ),
  "undeclared-commit": error(
    "A step writes, but there is no `commit`.",
    () => "this step changes a file, so the blueprint needs commit: { message: … }",
  ),
  "undeclared-host": error(
    "A step whose host is computed, with no `hosts` to hold it against.",
    (kind: string) => `this host is known only at run time, so list those it may be under hosts.${kind}`,
  ),
  "undeclared-credential": error(
    "A credential that is not declared, or not passed to the module.",
    (name: string, known: string[]) => `no credential is declared as "${name}"${suggest(name, known)}`,
  ),
  "above-ceiling": error("With `--profile`: something that the runtime would refuse.", asGiven),

  "module-cycle": error(
    "Modules that use each other.",
    (chain: string[]) => `modules cannot use each other in a circle: ${chain.join(" -> ")}`,
  ),
  "module-version": error("A module of another version than asked for, or two versions of one module.", asGiven),
  "module-altered": error(
    "A file of an added module differs from its digest in the lock file.",
    (path: string) =>
      `${path} differs from what blueplan add pinned; add the module again, or take it out of the lock file to own it`,
  ),
  "not-constant": error(
    "A `when` that needs a value from run time.",
    (name: string) => `"${name}" is not known at compile time; use if on the step for that`,
  ),
  "module-omitted": info(
    "A `when` left a module out of the plan.",
    (module: string, reason: string) => `${module} is left out, because ${reason}`,
  ),

  "plan-missing": error(
    "With `--check`: a blueprint has no plan.",
    (plan: string) => `${plan} is missing; run blueplan compile and commit it`,
  ),
  "plan-stale": error(
    "With `--check`: a plan is behind its sources, or has another format version.",
    (plan: string, reason: string) => `${plan} is out of date, since ${reason}; run blueplan compile`,
  ),
  "plan-edited": error(
    "With `--check`: a plan is not what its sources compile to.",
    (plan: string) =>
      `${plan} is not what its sources compile to; change the blueprint, not the plan, and run blueplan compile`,
  ),
  "plan-orphaned": error(
    "With `--check`: a plan has no blueprint.",
    () => "no blueprint compiles to this plan; blueplan compile removes it",
  ),

  "unused-step": warning(
    "Nothing uses a step's value.",
    (id: string) => `nothing uses the value of "${id}"; use it or remove the step`,
  ),
  "unused-grant": warning(
    "The blueprint asks for something that no step uses.",
    (what: string) => `no step uses ${what}; remove it`,
  ),
};

export type Code = keyof typeof CATALOGUE;
export type ArgumentsOf<C extends Code> = Parameters<(typeof CATALOGUE)[C]["message"]>;
