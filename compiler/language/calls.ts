// Filters, tests and helpers, for both template languages. Those that name an attribute become
// list operations over an expression, so the checker sees `item.status == 'open'` and needs no special cases.
import type { Expr } from "../../generated/formats.ts";
import { FUNCTIONS } from "../../runtime/core/functions/table.ts";
import { own } from "../../runtime/core/values.ts";
import { MISTAKE } from "../compilation.ts";
import type { Span } from "../source.ts";
import { type Builder, constantOf } from "./builder.ts";

export interface Call {
  name: string;
  span: Span;
  args: Expr[];
  named: { name: string; span: Span; value: Expr }[];
}

const ALIASES: Record<string, string> = { d: "default", e: "escape", count: "length", tojson: "dump", json: "dump" };

export const COMPARISONS: Record<string, string> = {
  ...Object.fromEntries(["==", "!=", "<", "<=", ">", ">=", "in"].map((operator) => [operator, operator])),
  eq: "==",
  equalto: "==",
  ne: "!=",
  lt: "<",
  lessthan: "<",
  le: "<=",
  lte: "<=",
  gt: ">",
  greaterthan: ">",
  ge: ">=",
  gte: ">=",
};
const OPPOSITES: Record<string, string> = { undefined: "defined", none: "defined", null: "defined", falsy: "truthy" };
const PREDICATES = ["match", "startswith", "endswith"];

type Arguments = Record<string, Expr | undefined> & { list: Expr };

interface ListFilter {
  doc: string;
  parameters: string[];
  lower(site: Site, args: Arguments): Expr;
}

export const LIST_FILTERS: Record<string, ListFilter> = {
  map: {
    doc: "One `attribute` of each item, or each item through a named filter.",
    parameters: ["filter", "argument", "attribute"],
    lower: (site, { list, filter, argument, attribute }) =>
      site.each("map", list, (item) =>
        filter
          ? site.named(filter, lowerFilter, item, argument)
          : site.attribute(item, site.needs(attribute, "attribute")),
      ),
  },
  select: selection("filter", "The items that pass a test, or that are true.", false),
  reject: selection("filter", "The items that fail a test, or that are false.", false, true),
  selectattr: selection("filter", "The items whose attribute passes a test, or is true.", true),
  rejectattr: selection("filter", "The items whose attribute fails a test, or is false.", true, true),
  find: {
    doc: "The first item whose attribute equals a value, as in `find('id', 'R-1')`, or passes a test with one. Absent without a match.",
    parameters: ["attribute", "test", "value"],
    lower: (site, { list, attribute, test, value }) =>
      site.each("find", list, (item) => {
        const subject = site.attribute(item, site.needs(attribute, "attribute"));
        const wanted = value ?? test;
        if (test && value) return site.named(test, lowerTest, subject, value);
        return wanted ? site.builder.call("==", [subject, wanted], site.span) : subject;
      }),
  },
  sort: {
    doc: "In order, ignoring case unless told otherwise. Absent values come last.",
    parameters: ["reverse", "case_sensitive", "attribute"],
    lower: (site, { list, reverse, case_sensitive, attribute }) =>
      site.each(
        "sort",
        list,
        (item) =>
          site.flag(case_sensitive)
            ? site.attribute(item, attribute)
            : site.builder.call("fold case", [site.attribute(item, attribute)], site.span),
        site.flag(reverse),
      ),
  },
  unique: byAttribute("unique", "The first of each distinct item, or of each distinct attribute."),
  min: byAttribute("min", "The least item. Absent for an empty list. Also `min(a, b)`."),
  max: byAttribute("max", "The greatest item. Absent for an empty list. Also `max(a, b)`."),
  groupby: byAttribute("groupby", "An object that has a list of items for each value of the attribute."),
};

/** Functions of the table that can first pick an attribute from each item, with the parameters in Nunjucks's order. */
const PICKING: Record<string, string[]> = { join: ["separator", "attribute"], sum: ["attribute", "start"] };

function byAttribute(operation: string, doc: string): ListFilter {
  return {
    doc,
    parameters: ["attribute"],
    lower: (site, { list, attribute }) => site.each(operation, list, (item) => site.attribute(item, attribute)),
  };
}

function selection(operation: string, doc: string, ofAttribute: boolean, negated = false): ListFilter {
  return {
    doc,
    parameters: [...(ofAttribute ? ["attribute"] : []), "test", "value"],
    lower: (site, { list, attribute, test, value }) =>
      site.each(operation, list, (item) => {
        const subject = ofAttribute ? site.attribute(item, site.needs(attribute, "attribute")) : item;
        const passes = test ? site.named(test, lowerTest, subject, value) : subject;
        return negated ? site.builder.call("not", [passes], site.span) : passes;
      }),
  };
}

/** One call while it is lowered. */
class Site {
  readonly builder: Builder;
  readonly span: Span;
  private readonly call: Call;

  constructor(builder: Builder, call: Call) {
    this.builder = builder;
    this.call = call;
    this.span = call.span;
  }

  wrong(problem: string, span = this.span): Expr {
    return this.builder.compilation.mistake("wrong-arguments", span, this.call.name, problem);
  }

  needs(argument: Expr | undefined, name: string): Expr {
    return argument ?? this.wrong(`needs its ${name}`);
  }

  each(operation: string, list: Expr, by: (item: Expr) => Expr, descending = false): Expr {
    const as = this.builder.fresh("it");
    const node = {
      apply: operation,
      to: list,
      as,
      by: by(this.builder.variable(as, this.span)),
      ...(descending && { descending }),
    };
    return this.builder.around(node, this.span, this.call.args);
  }

  attribute(item: Expr, name: Expr | undefined): Expr {
    if (!name) return item;
    return this.withText(name, (path, span) =>
      path.split(".").reduce((holder, field) => this.builder.field(holder, field, span), item),
    );
  }

  /** Applies the filter or test that an argument names. */
  named(name: Expr, lower: typeof lowerFilter, subject: Expr, argument: Expr | undefined): Expr {
    return this.withText(name, (text, span) =>
      lower(this.builder, { name: text, span, args: argument ? [subject, argument] : [subject], named: [] }),
    );
  }

  flag(argument: Expr | undefined): boolean {
    if (argument && typeof constantOf(argument) !== "boolean")
      this.wrong("needs true or false written out here", this.builder.compilation.spanOf(argument));
    return constantOf(argument) === true;
  }

  private withText(argument: Expr, use: (text: string, span: Span) => Expr): Expr {
    const [text, span] = [constantOf(argument), this.builder.compilation.spanOf(argument)];
    if (typeof text === "string") return use(text, span);
    return argument === MISTAKE ? MISTAKE : this.wrong("needs a name in quotes here, so that it can be checked", span);
  }
}

/** Matches a call's arguments to parameter names. Undefined after a mistake. */
export function bindArguments(
  builder: Builder,
  call: Call,
  names: readonly string[],
): Record<string, Expr> | undefined {
  const site = new Site(builder, call);
  const bound = new Map(call.args.map((value, i) => [names[i] ?? "", value]));
  const unknown = call.named.find(({ name }) => !names.includes(name) || bound.has(name));
  const extra = call.args[names.length];
  if (!unknown && !extra) return Object.fromEntries([...bound, ...call.named.map(({ name, value }) => [name, value])]);
  const takes = `it takes (${names.join(", ")})`;
  if (unknown)
    site.wrong(
      bound.has(unknown.name) ? `is given ${unknown.name} twice` : `has no parameter "${unknown.name}"; ${takes}`,
      unknown.span,
    );
  else if (extra) site.wrong(`is given too many arguments; ${takes}`, builder.compilation.spanOf(extra));
  return undefined;
}

function callBuiltin(builder: Builder, name: string, call: Call): Expr {
  const site = new Site(builder, call);
  const parameters = own(FUNCTIONS, name)?.parameters ?? [];
  const picking = own(PICKING, name);
  const bound = bindArguments(
    builder,
    call,
    picking ? ["list", ...picking] : parameters.map((parameter) => parameter.name),
  );
  if (!bound) return MISTAKE;
  const { list, attribute } = bound;
  if (list && attribute) bound.list = site.each("map", list, (item) => site.attribute(item, attribute));
  const args = parameters.map((parameter) => {
    const fallback = parameter.default;
    return (
      bound[parameter.name] ??
      (fallback === undefined || (typeof fallback === "object" && fallback)
        ? site.wrong(`needs its ${parameter.name}`)
        : builder.literal(fallback, call.span))
    );
  });
  return builder.call(name, args, call.span);
}

export const FILTER_NAMES = [
  ...Object.keys(FUNCTIONS).filter((name) => FUNCTIONS[name]?.doc && !name.includes(" ")),
  ...Object.keys(LIST_FILTERS),
].sort();

export const isFilter = (name: string): boolean => FILTER_NAMES.includes(own(ALIASES, name) ?? name);

export function lowerFilter(builder: Builder, call: Call): Expr {
  const name = own(ALIASES, call.name) ?? call.name;
  if (!isFilter(name)) return unknown(builder, "filter", call, FILTER_NAMES);
  const filter = own(LIST_FILTERS, name);
  if (!filter) return callBuiltin(builder, name, call);
  const site = new Site(builder, call);
  const bound = bindArguments(builder, call, ["list", ...filter.parameters]);
  return bound ? filter.lower(site, { ...bound, list: site.needs(bound.list, "list") }) : MISTAKE;
}

const TEST_NAMES = [
  ...Object.keys(FUNCTIONS).flatMap((name) => (name.startsWith("is ") ? [name.slice(3)] : [])),
  ...Object.keys(OPPOSITES),
  ...Object.keys(COMPARISONS),
  ...PREDICATES,
];

export function lowerTest(builder: Builder, call: Call): Expr {
  if (!TEST_NAMES.includes(call.name)) return unknown(builder, "test", call, TEST_NAMES);
  const opposite = own(OPPOSITES, call.name);
  if (opposite) return builder.call("not", [callBuiltin(builder, `is ${opposite}`, call)], call.span);
  return callBuiltin(
    builder,
    own(COMPARISONS, call.name) ?? (PREDICATES.includes(call.name) ? call.name : `is ${call.name}`),
    call,
  );
}

function unknown(builder: Builder, kind: string, { name, span }: Call, known: string[]): Expr {
  builder.compilation.observer.onUnknown?.(name, new Map(known.map((each) => [each, undefined])));
  return builder.compilation.mistake("unknown-function", span, kind, name, known);
}
