import type { Type } from "../../../generated/formats.ts";
import { Fault } from "../fault.ts";
import { BOOLEAN, INTEGER, itemsOf, NUMBER, STRING } from "../types.ts";
import { compare, equal, isFields, isTrue, own, print, wrongType } from "../values.ts";
import { anything, type Builtin, builtin, number, ordered, scalar, sized } from "./builtin.ts";

const both = (a: Type, b: Type): [Type, Type] => [a, b];
export const numberLike = (...types: Type[]): Type =>
  types.every(({ type }) => type === "integer") ? INTEGER : NUMBER;

export function finite(result: number, operation: string): number {
  if (!Number.isFinite(result)) throw new Fault("bad-value", `${operation} has no result`);
  return result;
}

function arithmetic(sign: string, returns: Builtin["returns"], apply: (a: number, b: number) => number): Builtin {
  return builtin({
    parameters: [number("left"), number("right")],
    returns,
    run: ([a, b]) => finite(apply(a, b), `${a} ${sign} ${b}`),
  });
}

function equality(wanted: boolean): Builtin {
  return builtin({
    parameters: [anything("left"), anything("right")],
    returns: BOOLEAN,
    relates: both,
    constantTime: true,
    run([a, b], { meter }) {
      if (a !== null && b !== null) meter.spendOnWhole(a);
      return equal(a, b) === wanted;
    },
  });
}

function ordering(holds: (order: number) => boolean): Builtin {
  return builtin({
    parameters: [ordered("left"), ordered("right")],
    returns: BOOLEAN,
    relates: both,
    run: ([a, b]) => holds(compare(a, b)),
  });
}

export const operators: Record<string, Builtin> = {
  "==": equality(true),
  "!=": equality(false),
  "<": ordering((order) => order < 0),
  "<=": ordering((order) => order <= 0),
  ">": ordering((order) => order > 0),
  ">=": ordering((order) => order >= 0),
  "-": arithmetic("-", numberLike, (a, b) => a - b),
  "*": arithmetic("*", numberLike, (a, b) => a * b),
  "/": arithmetic("/", NUMBER, (a, b) => a / b),
  "//": arithmetic("//", INTEGER, (a, b) => Math.floor(a / b)),
  "%": arithmetic("%", numberLike, (a, b) => a % b),
  "**": arithmetic("**", NUMBER, (a, b) => a ** b),
  "+": builtin({
    parameters: [ordered("left"), ordered("right")],
    returns: (a, b) => (a.type === "string" || b.type === "string" ? STRING : numberLike(a, b)),
    relates: both,
    run: ([a, b]) => (typeof a === "number" && typeof b === "number" ? finite(a + b, `${a} + ${b}`) : `${a}${b}`),
  }),
  "~": builtin({ parameters: [scalar("left"), scalar("right")], returns: STRING, run: ([a, b]) => `${a}${b}` }),
  not: builtin({
    parameters: [anything("value")],
    returns: BOOLEAN,
    constantTime: true,
    run: ([value]) => !isTrue(value),
  }),
  in: builtin({
    parameters: [anything("value"), sized("collection")],
    returns: BOOLEAN,
    relates: (value, holder) => [value, holder.type === "array" ? itemsOf(holder) : STRING],
    constantTime: true,
    run([value, holder], { meter }) {
      meter.spendOn(isFields(holder) ? value : holder);
      if (Array.isArray(holder)) {
        if (typeof value === "object") meter.spendOnWhole(holder);
        return holder.some((item) => equal(item, value));
      }
      if (value === null) return false;
      if (typeof value === "object") throw wrongType(value, "text");
      return isFields(holder) ? (own(holder, print(value)) ?? null) !== null : holder.includes(print(value));
    },
  }),
};
