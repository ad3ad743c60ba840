import type { Type } from "../../../generated/formats.ts";
import type { Meter } from "../meter.ts";
import { compileRegex } from "../regex.ts";
import { SCALARS } from "../types.ts";
import type { Fields, Kind, Value } from "../values.ts";

/** `T` is what the implementation receives, once the evaluator has checked `kinds`. */
export interface Parameter<T extends Value = Value> {
  name: string;
  /** Without it, any value will do. */
  kinds?: readonly Kind[];
  /** For a list: what its items must be. */
  itemKinds?: readonly Kind[];
  mayBeAbsent?: boolean;
  default?: T;
  /** Throws a Fault for a text that cannot work. The compiler calls it, so the argument must be written out. */
  vet?(constant: string): unknown;
}

export interface CallContext {
  meter: Meter;
  zone: string;
}

/** One function: the checker reads its signature and the evaluator runs it, so the two cannot disagree. */
export interface Builtin {
  /** For the reference and the editor. Operators and the compiler's own helpers have none, and no name to call them by. */
  doc?: string;
  parameters: readonly Parameter[];
  returns: Type | ((...args: Type[]) => Type);
  /** Two types that it compares or combines. They must be of one kind. */
  relates?: (a: Type, b: Type) => [Type, Type];
  /** It does not look through its arguments, so their size costs nothing. */
  constantTime?: boolean;
  run(args: Value[], context: CallContext): Value;
}

type Arguments<P> = { -readonly [K in keyof P]: P[K] extends Parameter<infer T> ? T : never };

export function builtin<const P extends readonly Parameter[]>(
  definition: Omit<Builtin, "parameters" | "run" | "returns"> & {
    parameters: P;
    returns: Type | ((...args: { -readonly [K in keyof P]: Type }) => Type);
    run(args: Arguments<P>, context: CallContext): Value;
  },
): Builtin {
  return definition as Builtin;
}

const parameter =
  <T extends Value>(...kinds: Kind[]) =>
  (name: string, fallback?: T): Parameter<T> => ({ name, kinds, default: fallback });

export const text = parameter<string>("string");
export const number = parameter<number>("number");
export const flag = parameter<boolean>("boolean");
export const list = parameter<Value[]>("array");
export const object = parameter<Fields>("object");
export const scalar = parameter<string | number | boolean>(...SCALARS);
export const ordered = parameter<string | number>("string", "number");
export const sequence = parameter<string | Value[]>("string", "array");
export const collection = parameter<Value[] | Fields>("array", "object");
export const sized = parameter<string | Value[] | Fields>("string", "array", "object");
export const anything = (name: string): Parameter => ({ name, mayBeAbsent: true });
export const pattern: Parameter<string> = { ...text("pattern"), vet: compileRegex };

export const listWith = <T extends Value>(item: Parameter<T>): Parameter<T[]> => ({
  name: item.name,
  kinds: ["array"],
  itemKinds: item.kinds,
});
export const orAbsent = <T extends Value>(of: Parameter<T>): Parameter<T | null> => ({
  ...of,
  mayBeAbsent: true,
  default: null,
});
