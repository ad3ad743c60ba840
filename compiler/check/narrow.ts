import type { CallExpr, Expr, Type } from "../../generated/formats.ts";
import { fieldOf, present } from "../../runtime/core/types.ts";
import { mapValues } from "../../runtime/core/values.ts";
import { constantOf } from "../language/builder.ts";
import type { Env } from "./env.ts";

/** The type that the checker found for an expression, or for a reference cut down to its first `names` names. */
export type TypeOf = (expr: Expr, names?: number) => Type;

/** What else is known where a condition that has been checked is `truth`. */
export function assume(condition: Expr, truth: boolean, env: Env, typeOf: TypeOf): Env {
  if ("and" in condition)
    return truth ? assume(condition.next, true, assume(condition.and, true, env, typeOf), typeOf) : env;
  if ("or" in condition)
    return truth ? env : assume(condition.next, false, assume(condition.or, false, env, typeOf), typeOf);
  const derived = "call" in condition ? assumeCall(condition, truth, env, typeOf) : env;
  return truth ? isThere(condition, derived, typeOf, 1) : derived;
}

function assumeCall({ call, args }: CallExpr, truth: boolean, env: Env, typeOf: TypeOf): Env {
  const [left, right] = args;
  if (!left) return env;
  if (call === "not") return assume(left, !truth, env, typeOf);
  if (call === "is truthy") return assume(left, truth, env, typeOf);
  if (call === "is defined" || call === "with") return truth ? isThere(left, env, typeOf) : env;
  if (call === "length") return truth ? isThere(left, env, typeOf, 1) : env;
  if (!right) return env;

  const counted = "call" in left && left.call === "length" ? left.args[0] : undefined;
  const count = constantOf(right);
  if (counted && typeof count === "number") return isThere(counted, env, typeOf, leastLength(call, truth, count));
  if (call !== "==" && call !== "!=") return env;
  const areEqual = truth === (call === "==");
  const learn = (known: Env, subject: Expr, other: Expr) =>
    (areEqual ? !typeOf(other).nullable : constantOf(other) === null) ? isThere(subject, known, typeOf) : known;
  return learn(learn(env, left, right), right, left);
}

function leastLength(operator: string, truth: boolean, count: number): number {
  const holds = truth ? operator : { "<": ">=", "<=": ">", "==": "!=", "!=": "==" }[operator];
  if (holds === ">") return Math.floor(count) + 1;
  if (holds === ">=" || holds === "==") return Math.ceil(count);
  return holds === "!=" && count === 0 ? 1 : 0;
}

/** The value is present, and so is everything that it was looked up in. A list has at least `minItems`. */
function isThere(expr: Expr, env: Env, typeOf: TypeOf, minItems = 0): Env {
  const learn = (known: Env, subject: Expr, found: Type, least: number) => {
    const type = known.fact(subject) ?? found;
    const isLonger = type.type === "array" && least > (type.minItems ?? 0);
    return type.nullable || isLonger
      ? known.knowing(subject, { ...present(type), ...(isLonger && { minItems: least }) })
      : known;
  };
  if ("value" in expr) return env;
  if (!("var" in expr))
    return learn("get" in expr ? isThere(expr.get, env, typeOf) : env, expr, typeOf(expr), minItems);
  const names = expr.var.split(".");
  return names.reduce(
    (known, _name, i) =>
      learn(
        known,
        { var: names.slice(0, i + 1).join(".") },
        typeOf(expr, i + 1),
        i === names.length - 1 ? minItems : 0,
      ),
    env,
  );
}

/** A variable's type with the facts about it and its fields built in, for the items that pass a filter. */
export function refined(name: string, type: Type, env: Env): Type {
  const narrowed = env.fact({ var: name }) ?? type;
  const hasFactsBelow = [...env.known.facts.keys()].some((key) => key.startsWith(`{"var":"${name}.`));
  if (!narrowed.properties || !hasFactsBelow) return narrowed;
  const properties = mapValues(narrowed.properties, (field, key) =>
    refined(`${name}.${key}`, fieldOf(narrowed, key) ?? field, env),
  );
  return { ...narrowed, properties, required: Object.keys(properties) };
}
