import type { CallExpr, Expr, Type } from "../../generated/formats.ts";
import { anyFieldOf, fieldOf, present } from "../../runtime/core/types.ts";
import { mapValues, own } from "../../runtime/core/values.ts";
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
  if (!truth) return derived;
  return isThere(condition, hasLength(condition, 1, derived, typeOf) ?? derived, typeOf, 1);
}

function assumeCall({ call, args }: CallExpr, truth: boolean, env: Env, typeOf: TypeOf): Env {
  const [left, right] = args;
  if (!left) return env;
  if (call === "not") return assume(left, !truth, env, typeOf);
  if (call === "is truthy") return assume(left, truth, env, typeOf);
  if (call === "is defined" || call === "with") return truth ? isThere(left, env, typeOf) : env;
  if (!right) return env;

  if (call === "in") return truth ? hasField(right, left, env, typeOf) : env;

  const compared = (length: Expr, operator: string, count: unknown) =>
    typeof count === "number" ? hasLength(length, leastLength(operator, truth, count), env, typeOf) : undefined;
  const counted =
    compared(left, call, constantOf(right)) ?? compared(right, own(MIRRORED, call) ?? call, constantOf(left));
  if (counted) return counted;
  if (call !== "==" && call !== "!=") return env;
  const areEqual = truth === (call === "==");
  const learn = (known: Env, subject: Expr, other: Expr) =>
    (areEqual ? !typeOf(other).nullable : constantOf(other) === null) ? isThere(subject, known, typeOf) : known;
  return learn(learn(env, left, right), right, left);
}

const MIRRORED: Record<string, string> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** What is known where `xs | length` or `xs.length` is at least so much. Undefined for any other expression. */
function hasLength(length: Expr, least: number, env: Env, typeOf: TypeOf): Env | undefined {
  if ("call" in length)
    return length.call === "length" && length.args[0] ? isThere(length.args[0], env, typeOf, least) : undefined;
  if ("get" in length)
    return constantOf(length.key) === "length" && typeOf(length.get).type === "array"
      ? isThere(length.get, env, typeOf, least)
      : undefined;
  const names = "var" in length ? length.var.split(".") : [];
  if (names.pop() !== "length" || names.length === 0 || typeOf(length, names.length).type !== "array") return undefined;
  return isThere({ var: names.join(".") }, env, (_list, count) => typeOf(length, count), least);
}

/** `in` holds only for a field that is present. */
function hasField(object: Expr, key: Expr, env: Env, typeOf: TypeOf): Env {
  const [holder, name] = [typeOf(object), constantOf(key)];
  if (holder.type !== "object") return env;
  const type = typeof name === "string" ? (fieldOf(holder, name) ?? holder.rest) : anyFieldOf(holder);
  const spellings: Expr[] = [{ get: object, key }];
  if ("var" in object && typeof name === "string" && /^\w+$/.test(name))
    spellings.push({ var: `${object.var}.${name}` });
  return type ? spellings.reduce((known, field) => known.knowing(field, present(known.fact(field) ?? type)), env) : env;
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
