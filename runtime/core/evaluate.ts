import type { CallExpr, EachExpr, Expr, ForPart, Part, VarExpr } from "../../generated/formats.ts";
import { assemble, type Piece, type Target } from "./escape.ts";
import { Fault, holdTo } from "./fault.ts";
import type { Parameter } from "./functions/builtin.ts";
import { LIST_OPERATIONS } from "./functions/list-operations.ts";
import { FUNCTIONS } from "./functions/table.ts";
import { Meter } from "./meter.ts";
import { describeKinds } from "./types.ts";
import { asList, isTrue, kindOf, lookUp, mapValues, own, print, type Value, weigh, wrongType } from "./values.ts";

export type Scope = Pick<ReadonlyMap<string, Value>, "get">;

/** More names over an outer scope. A copy of that for each step would make a long plan quadratic. */
export class InnerScope extends Map<string, Value> {
  private readonly outer: Scope;

  constructor(outer: Scope) {
    super();
    this.outer = outer;
  }

  override get(name: string): Value | undefined {
    return this.has(name) ? super.get(name) : this.outer.get(name);
  }
}

/** A value with what made it, where that decides how it is written. */
interface Traced {
  value: Value;
  /** `html` is captured text whose values are escaped already, but whose tags are not. */
  form?: "escaped" | "html" | "json";
}

const PIECE_OF_FORM = { escaped: "markup", html: "markup", json: "data" } as const;

/** Runs the plan's tree. One evaluator serves a whole run, so that all its expressions share one budget. */
export class Evaluator {
  readonly meter = new Meter();
  readonly zone: string;

  constructor(zone: string) {
    this.zone = zone;
  }

  value(expr: Expr, scope: Scope): Value {
    return new Evaluation(this, scope, "text").value(expr);
  }

  text(expr: Expr, scope: Scope, target: Target = "text"): string {
    return new Evaluation(this, scope, target).render([expr], target);
  }
}

class Evaluation {
  /** The compiler gives every loop variable and `set` its own name, so one flat map holds them all. */
  private readonly locals = new Map<string, Traced>();
  private readonly context: Evaluator;
  private readonly scope: Scope;
  /** For text that is captured and then used as a value. Other targets escape it when it is written. */
  private readonly captureTarget: Target;
  private written = 0;

  constructor(context: Evaluator, scope: Scope, target: Target) {
    this.context = context;
    this.scope = scope;
    this.captureTarget = target === "html" || target === "markdown" ? target : "text";
  }

  value(expr: Expr): Value {
    return this.traced(expr).value;
  }

  private traced(expr: Expr): Traced {
    this.context.meter.spend(1);
    if ("var" in expr) return this.reference(expr);
    if ("value" in expr) return { value: expr.value };
    if ("call" in expr) return this.call(expr);
    if ("and" in expr) {
      const left = this.traced(expr.and);
      return isTrue(left.value) ? this.traced(expr.next) : left;
    }
    if ("or" in expr) {
      const left = this.traced(expr.or);
      return isTrue(left.value) ? left : this.traced(expr.next);
    }
    if ("if" in expr) return this.traced(isTrue(this.value(expr.if)) ? expr.yes : expr.no);
    if ("get" in expr) return { value: lookUp(this.value(expr.get), this.value(expr.key)) };
    if ("apply" in expr) return { value: sized(this.apply(expr)) };
    if ("list" in expr) return { value: sized(expr.list.map((item) => this.value(item))) };
    if ("object" in expr) return { value: sized(mapValues(expr.object, (field) => this.value(field))) };
    return {
      value: this.render(expr.text, this.captureTarget),
      form: this.captureTarget === "html" ? "html" : undefined,
    };
  }

  render(parts: Part[], target: Target): string {
    const [pieces, outer] = [[] as Piece[], this.written];
    this.written = 0;
    this.write(parts, pieces);
    this.written = outer;
    return sized(assemble(pieces, target));
  }

  private reference(expr: VarExpr): Traced {
    const names = namesOf(expr);
    const [root = ""] = names;
    const local = this.locals.get(root);
    if (local && names.length === 1) return local;
    let value = local ? local.value : this.scope.get(root);
    if (value === undefined) throw new Fault("type-error", `nothing is named ${root}`);
    for (let i = 1; i < names.length; i++) value = lookUp(value, names[i] ?? "");
    return { value };
  }

  private call(expr: CallExpr): Traced {
    const builtin = own(FUNCTIONS, expr.call);
    if (builtin?.parameters.length !== expr.args.length)
      throw new Fault("type-error", `no function ${expr.call} takes these arguments`);
    const traced = expr.args.map((arg) => this.traced(arg));
    const args = traced.map(({ value }) => value);
    for (const [i, parameter] of builtin.parameters.entries()) {
      const arg = args[i] ?? null;
      if (!builtin.constantTime) this.context.meter.spendOn(arg);
      checkArgument(arg, parameter);
    }
    if (expr.call === "escape" && traced[0]?.form === "escaped") return traced[0];
    const value = sized(builtin.run(args, this.context));
    return { value, form: formAfter(expr.call, traced, value) };
  }

  private apply(expr: EachExpr): Value {
    const operation = own(LIST_OPERATIONS, expr.apply);
    if (!operation) throw new Fault("type-error", `there is no list operation ${expr.apply}`);
    const items = asList(this.value(expr.to));
    const keyOf = (item: Value) => {
      this.locals.set(expr.as, { value: item });
      const key = this.value(expr.by);
      if (expr.apply === "map") this.context.meter.spend(1);
      else if (!operation.selects) this.context.meter.spend((1 + weigh(key) / 64) * Math.log2(items.length + 1));
      return key;
    };
    return operation.run(items, keyOf, expr.descending ? -1 : 1);
  }

  private write(parts: Part[], pieces: Piece[]): void {
    for (const part of parts) {
      if (typeof part === "string") this.emit(pieces, part, "author");
      else if ("text" in part) this.write(part.text, pieces);
      else if ("when" in part) this.write(isTrue(this.value(part.when)) ? part.do : (part.else ?? []), pieces);
      else if ("for" in part) this.loop(part, pieces);
      else if ("set" in part) this.locals.set(part.set, this.traced(part.to));
      else if ("raw" in part) this.emit(pieces, print(this.value(part.raw)), "markup");
      else {
        const { value, form } = this.traced(part);
        this.emit(pieces, print(value), form ? PIECE_OF_FORM[form] : typeof value === "string" ? "value" : "data");
      }
    }
  }

  private loop(part: ForPart, pieces: Piece[]): void {
    const items = asList(this.value(part.in));
    const { length } = items;
    if (length === 0) this.write(part.else ?? [], pieces);
    for (const [i, item] of items.entries()) {
      this.context.meter.spend(1);
      this.locals.set(part.for, { value: item });
      if (part.loop) {
        const counters = { index: i + 1, index0: i, revindex: length - i, revindex0: length - i - 1 };
        this.locals.set(part.loop, { value: { ...counters, first: i === 0, last: i === length - 1, length } });
      }
      this.write(part.do, pieces);
    }
  }

  private emit(pieces: Piece[], text: string, from: Piece["from"]): void {
    this.written += text.length;
    holdTo("valueSize", this.written, "the text");
    this.context.meter.spend(4 + text.length / 16);
    pieces.push({ text, from });
  }
}

/** A form outlasts only the filters that move white space or hand an argument on. */
function formAfter(name: string, [subject, fallback]: Traced[], result: Value): Traced["form"] {
  if (name === "escape") return "escaped";
  if (name === "dump") return "json";
  if (name === "trim" || name === "indent") return subject?.form;
  if (name === "default") return (result === subject?.value ? subject : fallback)?.form;
  return undefined;
}

const splitNames = new WeakMap<VarExpr, string[]>();

function namesOf(expr: VarExpr): string[] {
  let names = splitNames.get(expr);
  if (!names) splitNames.set(expr, (names = expr.var.split(".")));
  return names;
}

function sized<T extends Value>(value: T): T {
  holdTo("valueSize", weigh(value), "a value");
  return value;
}

/** The compiler has proved this already, but anyone can edit a plan. */
function checkArgument(
  value: Value,
  { kinds, itemKinds, mayBeAbsent }: Pick<Parameter, "kinds" | "itemKinds" | "mayBeAbsent">,
): void {
  const kind = kindOf(value);
  if (kind === "absent" ? !mayBeAbsent : kinds && !kinds.includes(kind))
    throw wrongType(value, kinds ? describeKinds(kinds) : "a value");
  if (itemKinds) for (const item of asList(value)) checkArgument(item, { kinds: itemKinds });
}
