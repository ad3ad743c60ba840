import type { EachExpr, Expr, GetExpr, Type, VarExpr } from "../../generated/formats.ts";
import { LIST_OPERATIONS } from "../../runtime/core/functions/list-operations.ts";
import { closest, suggest } from "../../runtime/core/suggest.ts";
import {
  anyFieldOf,
  describe,
  describeKinds,
  fieldOf,
  INTEGER,
  isMistake,
  itemAt,
  itemsOf,
  join,
  kindsOf,
  listOf,
  NEVER,
  objectOf,
  optional,
  present,
  SCALARS,
  STRING,
  typeOfConstant,
} from "../../runtime/core/types.ts";
import { type Kind, mapValues, own, weigh } from "../../runtime/core/values.ts";
import { type Compilation, MISTAKE } from "../compilation.ts";
import { constantOf, localName } from "../language/builder.ts";
import { type Span, textOf, through } from "../source.ts";
import { checkCall } from "./calls.ts";
import type { Env } from "./env.ts";
import { assume, refined } from "./narrow.ts";
import { checkParts } from "./template.ts";

/** Finds the type of every expression, and reports where one does not fit. */
export class Checker {
  readonly compilation: Compilation;
  /** For a reference, the type after each of its names. */
  private readonly found = new Map<Expr, Type[]>();

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  /** `guarded` is true where absence is what is being asked about, so a field of an absent value is just absent. */
  check(expr: Expr, env: Env, guarded = false): Type {
    if ("var" in expr) return this.reference(expr, env, guarded);
    const inferred = this.infer(expr, env, guarded);
    const type = "call" in expr || "get" in expr || "apply" in expr ? (env.fact(expr) ?? inferred) : inferred;
    if (type.properties || type.items) {
      this.compilation.holdTo("typeSize", weigh(type), this.compilation.spanOf(expr));
      this.compilation.holdTo("nesting", depthOf(type), this.compilation.spanOf(expr));
    }
    this.found.set(expr, [type]);
    return type;
  }

  readonly typeOf = (expr: Expr, names?: number): Type => this.found.get(expr)?.at((names ?? 0) - 1) ?? NEVER;

  /** Checks a condition, and gives what is known where it holds and where it does not. */
  branch(condition: Expr, env: Env): [Env, Env] {
    this.check(condition, env, true);
    return [assume(condition, true, env, this.typeOf), assume(condition, false, env, this.typeOf)];
  }

  /** Checks that an expression is present and of one of the kinds. `user` names what needs it so. */
  expect(expr: Expr, env: Env, kinds: readonly Kind[], user: string): Type {
    return this.demand(this.check(expr, env), this.compilation.spanOf(expr), kinds, user);
  }

  demand(type: Type, span: Span, kinds: readonly Kind[] | undefined, user: string, what = shown(span)): Type {
    if (kinds && !kindsOf(type).every((kind) => kinds.includes(kind))) {
      this.compilation.report(
        "type-mismatch",
        span,
        `${user} needs ${describeKinds(kinds)}, but ${what} is ${describe(type)}${advice(type, kinds)}`,
      );
      return NEVER;
    }
    if (type.nullable) this.compilation.report("unguarded-optional", span, what);
    return present(type);
  }

  private infer(expr: Exclude<Expr, VarExpr>, env: Env, guarded: boolean): Type {
    if ("value" in expr) return typeOfConstant(expr.value);
    if ("call" in expr) return checkCall(this, expr, env);
    if ("get" in expr) return this.lookUp(expr, env, guarded);
    if ("apply" in expr) return this.apply(expr, env);
    if ("object" in expr) return objectOf(mapValues(expr.object, (field) => this.check(field, env)));
    if ("list" in expr)
      return {
        ...listOf(expr.list.map((item) => this.check(item, env)).reduce(join, NEVER)),
        minItems: expr.list.length,
      };
    if ("text" in expr) {
      checkParts(this, expr.text, env);
      return STRING;
    }
    if ("if" in expr) {
      const [holds, fails] = this.branch(expr.if, env);
      return join(this.check(expr.yes, holds, guarded), this.check(expr.no, fails, guarded));
    }
    const first = "and" in expr ? expr.and : expr.or;
    const [holds, fails] = this.branch(first, env);
    const [left, right] = [this.typeOf(first), this.check(expr.next, "and" in expr ? holds : fails, guarded)];
    if ("or" in expr) return join(present(left), right);
    // An object is never false, so `and` gives one back only when it is absent.
    return left.type === "object" ? (left.nullable ? optional(right) : right) : join(left, right);
  }

  private reference(expr: VarExpr, env: Env, guarded: boolean): Type {
    if (expr === MISTAKE) return NEVER;
    const names = expr.var.split(".");
    const spans = this.compilation.nameSpans.get(expr) ?? [];
    const whole = this.compilation.spanOf(expr);
    const types: Type[] = [];
    for (const [i, name] of names.entries()) {
      const [span = whole, holder] = [spans[i], types.at(-1)];
      const holderSpan = through(spans[0] ?? whole, spans[i - 1] ?? whole);
      const declared = holder ? this.field(holder, holderSpan, name, span, env, guarded) : this.name(name, span, env);
      const type = env.fact({ var: names.slice(0, i + 1).join(".") }) ?? declared;
      this.compilation.observer.onType?.(span, type);
      types.push(type);
    }
    this.found.set(expr, types);
    return types.at(-1) ?? NEVER;
  }

  private name(name: string, span: Span, env: Env): Type {
    const { compilation } = this;
    const type = env.typeOf(name);
    if (type || env.scope.incomplete) return type ?? NEVER;
    const choices = new Map([...env.scope.types, ...env.known.locals].map(([each, its]) => [localName(each), its]));
    compilation.observer.onUnknown?.(name, choices);
    if (name.startsWith("$")) compilation.report("maybe-unset", span, localName(name));
    else if (env.scope.runTimeOnly?.(name)) compilation.report("not-constant", span, name);
    else if (env.scope.later.has(name)) compilation.report("step-order", span, name);
    else compilation.report("unknown-name", span, name, [...choices.keys()]);
    return NEVER;
  }

  private field(holder: Type, holderSpan: Span, name: string, span: Span, env: Env, guarded: boolean): Type {
    const { compilation } = this;
    if (holder.type === "never" && (guarded || !holder.nullable)) return holder;
    const hasLength = name === "length" && (holder.type === "array" || holder.type === "string");
    // An open object may have any field, but one that is not declared is far more likely a slip.
    const type = hasLength
      ? INTEGER
      : (fieldOf(holder, name) ?? (holder.rest && holder.rest.type !== "any" ? optional(holder.rest) : undefined));
    if (holder.nullable && !guarded && (type || holder.type === "never"))
      compilation.report("unguarded-optional", holderSpan, shown(holderSpan));
    if (type) return holder.nullable && guarded ? optional(type) : type;
    if (holder.type === "never") return NEVER;

    const fields = Object.keys(holder.properties ?? {});
    compilation.observer.onUnknown?.(name, new Map(fields.map((each) => [each, fieldOf(holder, each)])));
    const isContext = textOf(holderSpan) === "";
    if (env.scope.runTimeOnly?.(`${textOf(holderSpan)}.${name}`))
      compilation.report("not-constant", span, `${textOf(holderSpan)}.${name}`);
    else if (isContext && env.scope.types.has(name) && !closest(name, fields))
      compilation.report("unknown-field", span, "this", name, `; inside a block, write @root.${name}`);
    else
      compilation.report(
        "unknown-field",
        span,
        holderSpan.start === span.start && !isContext ? "an item" : shown(holderSpan),
        name,
        fields.length > 0 ? suggest(name, fields) : `; it is ${describe(holder)}${advice(holder, ["object"])}`,
      );
    return NEVER;
  }

  private lookUp(expr: GetExpr, env: Env, guarded: boolean): Type {
    const [holderSpan, keySpan] = [this.compilation.spanOf(expr.get), this.compilation.spanOf(expr.key)];
    const found = this.check(expr.get, env, guarded);
    const constant = constantOf(expr.key);
    if (typeof constant === "string") {
      const type = this.field(found, holderSpan, constant, keySpan, env, guarded);
      this.compilation.observer.onType?.(keySpan, type);
      return type;
    }
    const holder = this.demand(
      guarded ? present(found) : found,
      holderSpan,
      ["array", "object", "string"],
      "a look-up",
    );
    const isIndexed = holder.type === "array" || holder.type === "string";
    const key = this.expect(expr.key, env, isIndexed ? ["number"] : SCALARS, "this index");
    if (isMistake(holder) && !found.nullable) return NEVER;
    let type = optional(
      holder.type === "string" ? STRING : holder.type === "array" ? itemsOf(holder) : anyFieldOf(holder),
    );
    if (holder.type === "array" && typeof constant === "number" && Number.isInteger(constant) && constant >= 0)
      type = itemAt(holder, constant);
    // A look-up by an enum, in an object that has a field for each of its values, always finds one.
    const fields = holder.type === "object" ? key.enum?.map((name) => fieldOf(holder, String(name))) : undefined;
    if (fields?.every((field) => field !== undefined)) type = fields.reduce(join, NEVER);
    return found.nullable && guarded ? optional(type) : type;
  }

  private apply(expr: EachExpr, env: Env): Type {
    const operation = own(LIST_OPERATIONS, expr.apply);
    let list = this.expect(expr.to, env, ["array"], "this");
    const inner = env.with(expr.as, itemsOf(list));
    if (operation?.selects) list = listOf(refined(expr.as, itemsOf(list), this.branch(expr.by, inner)[0]));
    const key = operation?.selects ? NEVER : this.check(expr.by, inner);
    const span = this.compilation.spanOf(expr.by);
    if (operation?.key === "orderable") this.checkOrderable(expr.by, key, span);
    else if (operation?.key) this.demand(key, span, operation.key, expr.apply);
    return !operation || isMistake(this.typeOf(expr.to)) || isMistake(list) ? NEVER : operation.returns(list, key);
  }

  private checkOrderable(expr: Expr, type: Type, span: Span): void {
    if ("list" in expr)
      for (const key of expr.list) this.checkOrderable(key, this.typeOf(key), this.compilation.spanOf(key));
    else if (kindsOf(type).length > 1 || type.type === "object" || type.type === "array") {
      this.compilation.report(
        "type-mismatch",
        span,
        `only text, numbers or booleans of one kind can be put in order, not ${describe(type)}; name a field to order by`,
      );
    }
  }
}

/** An expression as the author wrote it, for a message. */
export function shown(span: Span): string {
  const text = textOf(span).replace(/\s+/g, " ").trim();
  const open = text.split("(").length - text.split(")").length;
  const closing = open === 1 ? ")" : /\[[^\]]*$/.test(text) ? "]" : "";
  return text === ""
    ? "this"
    : text.length > 60 || open < 0 || open > 1 || /^[{(]/.test(text)
      ? "this value"
      : text + closing;
}

function advice(type: Type, wanted: readonly Kind[]): string {
  if (type.type === "any")
    return "; give it a schema, with additionalProperties where fields are not listed, or use dump";
  if (type.type === "array")
    return wanted.includes("string")
      ? "; use join, length, dump or a loop"
      : wanted.includes("object")
        ? "; loop over it, or use map(attribute=…)"
        : "";
  if (type.type === "object")
    return wanted.includes("array")
      ? "; use values or items"
      : wanted.includes("string")
        ? "; name a field, or use dump"
        : "";
  return type.type === "string" && wanted.includes("number") ? "; use int or float" : "";
}

const depths = new WeakMap<Type, number>();

function depthOf(type: Type | undefined): number {
  if (!type || !(type.items ?? type.properties ?? type.rest)) return 0;
  const depth =
    depths.get(type) ??
    1 +
      [type.items, type.rest, ...Object.values(type.properties ?? {})].reduce(
        (most, part) => Math.max(most, depthOf(part)),
        0,
      );
  depths.set(type, depth);
  return depth;
}
