import type { CallExpr, Expr, Type } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import type { Builtin, Parameter } from "../../runtime/core/functions/builtin.ts";
import { FUNCTIONS } from "../../runtime/core/functions/table.ts";
import { describe, isMistake, itemsOf, NEVER, present } from "../../runtime/core/types.ts";
import { own } from "../../runtime/core/values.ts";
import { MISTAKE } from "../compilation.ts";
import { constantOf } from "../language/builder.ts";
import { comparable } from "./assignable.ts";
import { type Checker, shown } from "./checker.ts";
import { checkConstantArguments, checkDatePart } from "./constants.ts";
import type { Env } from "./env.ts";

/** These ask whether their first argument is there, so it may be a field of something that is not. */
const GUARDS = new Set(["default", "is defined", "is truthy", "not", "with"]);
const PUBLIC_NAMES: Record<string, string> = {
  "each member": "#each",
  "each key": "@key",
  items: "looping by key and value",
};

export function checkCall(checker: Checker, expr: CallExpr, env: Env): Type {
  const builtin = own(FUNCTIONS, expr.call);
  if (!builtin) return NEVER;
  const name = own(PUBLIC_NAMES, expr.call) ?? expr.call;
  const types = builtin.parameters.map((parameter, i) =>
    checkArgument(checker, expr.args[i] ?? MISTAKE, parameter, name, env, i === 0 && GUARDS.has(expr.call)),
  );
  checkConstantArguments(checker.compilation, expr);
  if (!checkRelation(checker, expr, builtin, types)) return NEVER;
  if (typeof builtin.returns !== "function") return builtin.returns;
  return types.some(isMistake) ? NEVER : builtin.returns(...types);
}

function checkArgument(
  checker: Checker,
  arg: Expr,
  parameter: Parameter,
  name: string,
  env: Env,
  guarded: boolean,
): Type {
  const span = checker.compilation.spanOf(arg);
  const found = checker.check(arg, env, guarded);
  const type = checker.demand(parameter.mayBeAbsent ? present(found) : found, span, parameter.kinds, name);
  if (isMistake(type)) return parameter.mayBeAbsent && found.type === "never" ? found : type;
  if (parameter.itemKinds) checker.demand(itemsOf(type), span, parameter.itemKinds, name, describeItem(checker, arg));
  if (parameter.vet) vet(checker, arg, parameter, name);
  return parameter.mayBeAbsent ? found : type;
}

/** In `sum('a')` the list of attributes is the compiler's own, so the author's list and attribute are named. */
function describeItem({ compilation }: Checker, list: Expr): string {
  const whole = `an item of ${shown(compilation.spanOf(list))}`;
  if (!("apply" in list) || list.apply !== "map") return whole;
  const { by, as, to } = list;
  const field = "var" in by ? by.var.slice(as.length + 1) : "get" in by ? constantOf(by.key) : undefined;
  return field ? `the field "${field}" of an item of ${shown(compilation.spanOf(to))}` : whole;
}

function vet({ compilation }: Checker, arg: Expr, parameter: Parameter, name: string): void {
  const [constant, span] = [constantOf(arg), compilation.spanOf(arg)];
  try {
    if (typeof constant === "string") parameter.vet?.(constant);
    else
      compilation.report(
        "wrong-arguments",
        span,
        name,
        `needs its ${parameter.name} in quotes, so that it can be checked`,
      );
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    compilation.report("invalid-constant", span, error.message);
  }
}

function checkRelation(
  checker: Checker,
  expr: CallExpr,
  builtin: Builtin,
  [first = NEVER, second = NEVER]: Type[],
): boolean {
  const { compilation } = checker;
  const [left = MISTAKE, right = MISTAKE] = expr.args;
  if (!builtin.relates || isMistake(first) || isMistake(second)) return true;
  const [a, b] = builtin.relates(first, second);
  const isInList = expr.call === "in" && second.type === "array";
  if (!comparable(a, b) || (expr.call === "in" && !isInList && a.type !== "string" && a.type !== "never")) {
    const [one, other] = [left, right].map((side) => shown(compilation.spanOf(side)));
    const holds = expr.call === "in" ? "holds" : "is";
    compilation.report(
      "type-mismatch",
      compilation.spanOf(expr),
      `${expr.call} needs values of one type, but ${one} is ${describe(a)} and ${other} ${holds} ${describe(b)}${expr.call === "+" ? "; join text with ~" : ""}`,
    );
    return false;
  }
  if (expr.call === "==" || expr.call === "!=" || isInList) {
    checkChoices(checker, left, a, isInList && "list" in right ? right.list : [right]);
    checkChoices(checker, right, b, [left]);
  }
  return true;
}

/** A constant that the other side can never be is a slip, and its branch would never run. */
function checkChoices({ compilation }: Checker, subject: Expr, type: Type, constants: Expr[]): void {
  checkDatePart(compilation, subject, constants);
  if (!type.enum || type.type !== "string" || "value" in subject) return;
  for (const constant of constants) {
    const value = constantOf(constant);
    if (typeof value !== "string" || type.enum.includes(value)) continue;
    const choices = type.enum.map(String);
    compilation.observer.onUnknown?.(value, new Map(choices.map((choice) => [choice, undefined])));
    compilation.report(
      "unknown-enum-value",
      compilation.spanOf(constant),
      shown(compilation.spanOf(subject)).replace(/^['"](.*)['"]$/, "$1"),
      value,
      choices,
    );
  }
}
