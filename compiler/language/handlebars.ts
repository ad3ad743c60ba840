// Handlebars finds names in a stack of contexts at run time. Here that stack is followed once, at compile time.
import type {
  Block,
  Invocation,
  Operand,
  PartialCall,
  Path,
  Program,
  Statement,
} from "handlebars/dist/cjs/handlebars/compiler/base.js";
import type { Expr, ForPart, Part } from "../../generated/formats.ts";
import { own } from "../../runtime/core/values.ts";
import { MISTAKE } from "../compilation.ts";
import { type SourceFile, type Span, textOf } from "../source.ts";
import { type Builder, constantOf } from "./builder.ts";
import { type Call, COMPARISONS, lowerFilter, lowerTest } from "./calls.ts";
import { type ParsedHandlebars, parseHandlebars } from "./handlebars-parser.ts";

type Getter = (span: Span) => Expr;

interface Context {
  /** Without it, this is the root, whose fields are the names in scope. */
  variable?: string;
  /** A partial's named arguments, which lie over its context. */
  extra?: ReadonlyMap<string, string>;
}

interface Place {
  builder: Builder;
  parsed: ParsedHandlebars;
  /** The innermost first. */
  contexts: readonly Context[];
  blockParams: ReadonlyMap<string, Getter>;
  /** @index and its like, for each enclosing loop. */
  loops: readonly Record<string, Getter>[];
  partials: ReadonlyMap<string, (place: Place) => Part[]>;
}

export function lowerHandlebars(builder: Builder, file: SourceFile): Part[] {
  return lowerFile(file, { builder, contexts: [{}], blockParams: new Map(), loops: [], partials: new Map() });
}

function lowerFile(file: SourceFile, place: Omit<Place, "parsed">): Part[] {
  const parsed = parseHandlebars(place.builder.compilation, file);
  return parsed ? lowerProgram(parsed.root, { ...place, parsed }) : [MISTAKE];
}

function lowerProgram(program: Program | undefined, outer: Place): Part[] {
  const [first] = program?.body ?? [];
  if (!program || !first) return [];
  const partials = new Map(outer.partials);
  for (const statement of program.body) {
    if (statement.type === "DecoratorBlock")
      partials.set(nameOf(statement.params[0]), (at) =>
        lowerProgram(statement.program, { ...at, parsed: outer.parsed }),
      );
  }
  return outer.builder.compilation.nested(outer.parsed.spanOf(first), () =>
    program.body.flatMap((statement) => lowerStatement(statement, { ...outer, partials })),
  );
}

const nameOf = (operand: Operand | undefined) =>
  operand?.type === "PathExpression" ? operand.original : operand && "value" in operand ? String(operand.value) : "";

function unsupported(node: Statement | Operand, place: Place, what: string, instead: string): Expr {
  return place.builder.compilation.mistake("unsupported-syntax", place.parsed.spanOf(node), what, instead);
}

function lowerStatement(node: Statement, place: Place): Part[] {
  switch (node.type) {
    case "ContentStatement":
      return place.builder.lines(node.value, place.parsed.spanOf(node));
    case "CommentStatement":
      return [];
    case "MustacheStatement": {
      const isPath = node.params.length === 0 && !node.hash;
      const value = !isPath
        ? lowerHelper(node, place)
        : node.path.type === "PathExpression"
          ? lowerPath(node.path, place)
          : unsupported(node.path, place, "a literal as a name", "write the name bare or in [ ]");
      return [node.escaped ? value : { raw: value }];
    }
    case "BlockStatement":
      return lowerBlock(node, place);
    case "PartialStatement":
      return lowerPartial(node, place);
    default:
      return node.type === "DecoratorBlock" && nameOf(node.path) === "inline"
        ? []
        : [unsupported(node, place, "a partial block or decorator", "use a plain partial")];
  }
}

function lowerOperand(node: Operand, place: Place): Expr {
  const span = place.parsed.spanOf(node);
  return place.builder.compilation.nested(span, () => {
    if (node.type === "PathExpression") return lowerPath(node, place);
    return node.type === "SubExpression" ? lowerHelper(node, place) : place.builder.literal(node.value ?? null, span);
  });
}

/** `list.[0]` is how Handlebars writes an index. */
function member(builder: Builder, holder: Expr, name: string, span: Span): Expr {
  if (holder === MISTAKE || !/^(0|[1-9]\d{0,8})$/.test(name)) return builder.field(holder, name, span);
  return builder.around({ get: holder, key: builder.literal(Number(name), span) }, span, [holder]);
}

function lowerPath(node: Path, place: Place): Expr {
  const { builder } = place;
  const whole = place.parsed.spanOf(node);
  let searched = Math.max(textOf(whole).search(/[^./@]/), 0);
  const names = node.parts.map((name) => {
    const start = Math.max(textOf(whole).indexOf(name, searched), searched);
    searched = start + name.length;
    return { name, span: { ...whole, start: whole.start + start, end: whole.start + searched } };
  });
  const fields = (holder: Expr, rest: typeof names) =>
    rest.reduce((value, { name, span }) => member(builder, value, name, span), holder);
  const [first, ...rest] = names;

  function inContext(context: Context | undefined, [head, ...tail]: typeof names): Expr {
    if (!context)
      return unsupported(
        node,
        place,
        "../ above the outermost context",
        "only each and with open a context, so leave a ../ out",
      );
    const extra = head && context.extra?.get(head.name);
    if (extra) return fields(builder.variable(extra, head.span), tail);
    if (context.variable)
      return fields(
        builder.variable(context.variable, { ...whole, end: head?.span.start ?? whole.end }),
        head ? [head, ...tail] : [],
      );
    if (!head || !/^\w[^.]*$/.test(head.name))
      return unsupported(node, place, "the whole root as a value", "name a step, inputs or run");
    return fields(builder.variable(head.name, head.span), tail);
  }

  if (node.data) {
    if (first?.name === "root") return inContext({}, rest);
    const getter = own(place.loops[node.depth], first?.name ?? "");
    return getter
      ? fields(getter(whole), rest)
      : builder.compilation.mistake(
          "unknown-name",
          whole,
          node.original,
          ["root", ...Object.keys(place.loops[0] ?? {})].map((name) => `@${name}`),
        );
  }
  const parameter = first && !/^(\.|this\b)/.test(node.original) ? place.blockParams.get(first.name) : undefined;
  return parameter && first ? fields(parameter(first.span), rest) : inContext(place.contexts[node.depth], names);
}

function lowerHelper(node: Invocation, place: Place): Expr {
  const { builder, parsed } = place;
  const call: Call = {
    name: nameOf(node.path),
    span: parsed.spanOf(node.path),
    args: node.params.map((param) => lowerOperand(param, place)),
    named: (node.hash?.pairs ?? []).map((pair) => ({
      name: pair.key,
      span: parsed.spanOf(pair),
      value: lowerOperand(pair.value, place),
    })),
  };
  const { name, span, args } = call;
  if (own(COMPARISONS, name)) return lowerTest(builder, call);
  if (!["lookup", "and", "or", "not"].includes(name)) return lowerFilter(builder, call);
  const [first = MISTAKE, second = MISTAKE] = args;
  if (args.length !== (name === "not" ? 1 : 2))
    return builder.compilation.mistake(
      "wrong-arguments",
      span,
      name,
      name === "not" ? "takes one value" : "takes two values",
    );
  if (name === "not") return builder.call("not", args, span);
  if (name !== "lookup")
    return builder.around(name === "and" ? { and: first, next: second } : { or: first, next: second }, span, args);
  const field = constantOf(second);
  return typeof field === "string"
    ? builder.field(first, field, builder.compilation.spanOf(second))
    : builder.around({ get: first, key: second }, span, args);
}

const BLOCKS = ["if", "unless", "each", "with"];

function lowerBlock(node: Block, place: Place): Part[] {
  const { builder, parsed } = place;
  const [name, span, [operand]] = [nameOf(node.path), parsed.spanOf(node.path), node.params];
  if (!BLOCKS.includes(name))
    return [builder.compilation.mistake("unknown-function", span, "block helper", name, BLOCKS)];
  if (!operand || node.params.length > 1 || node.hash)
    return [builder.compilation.mistake("wrong-arguments", span, `#${name}`, "takes one value")];
  // A fresh node each time, since the checker keeps a type for each.
  const subject = () => lowerOperand(operand, place);
  const otherwise = lowerProgram(node.inverse, place);
  const when = (condition: Expr, yes: Part[], no: Part[]): Part[] => [
    { when: condition, do: yes, ...(no.length > 0 && { else: no }) },
  ];
  if (name === "if") return when(subject(), lowerProgram(node.program, place), otherwise);
  if (name === "unless")
    return when(builder.call("not", [subject()], span), lowerProgram(node.program, place), otherwise);

  const variable = builder.fresh("this");
  const self: Getter = (at) => builder.variable(variable, at);
  const enter = (getters: Getter[], loops = place.loops) => {
    const named = (node.program?.blockParams ?? []).map(
      (param, i) => [param, getters[i] ?? ((at) => builder.literal(null, at))] as [string, Getter],
    );
    return lowerProgram(node.program, {
      ...place,
      loops,
      contexts: [{ variable }, ...place.contexts],
      blockParams: new Map([...place.blockParams, ...named]),
    });
  };
  if (name === "with")
    return when(
      builder.call("with", [subject()], span),
      [{ set: variable, to: subject() }, ...enter([self])],
      otherwise,
    );

  const loop: ForPart = { for: variable, in: builder.call("each member", [subject()], span), do: [] };
  const counter =
    (field: string): Getter =>
    (at) =>
      builder.variable(`${(loop.loop ??= builder.fresh("loop"))}.${field}`, at);
  const key: Getter = (at) => builder.call("each key", [subject(), counter("index0")(at)], at);
  loop.do = enter(
    [self, key],
    [{ index: counter("index0"), first: counter("first"), last: counter("last"), key }, ...place.loops],
  );
  if (otherwise.length === 0) return [loop];
  // An else block is the author's guard for a list that may be absent.
  return when(
    builder.call("is defined", [subject()], span),
    [{ ...loop, else: otherwise }],
    lowerProgram(node.inverse, place),
  );
}

function lowerPartial(node: PartialCall, place: Place): Part[] {
  const { builder, parsed } = place;
  const [name, span, [argument]] = [nameOf(node.name), parsed.spanOf(node.name), node.params];
  if (name === "") return [unsupported(node.name, place, "a computed partial name", "write the file's name")];
  const setup: Part[] = [];
  const bind = (label: string, operand: Operand) => {
    const set = builder.fresh(label);
    setup.push({ set, to: lowerOperand(operand, place) });
    return set;
  };
  const base =
    argument && !["this", "."].includes(nameOf(argument))
      ? { variable: bind("this", argument) }
      : (place.contexts[0] ?? {});
  const extra = new Map([
    ...(base.extra ?? []),
    ...(node.hash?.pairs ?? []).map(({ key, value }) => [key, bind("argument", value)] as const),
  ]);
  const inner: Place = { ...place, contexts: [{ ...base, extra }], blockParams: new Map() };

  const inline = place.partials.get(name);
  const file = inline
    ? undefined
    : builder.compilation.loadReference(name.endsWith(".hbs") ? name : `${name}.hbs`, span);
  const body = builder.inline(
    file?.path ?? name,
    span,
    () => inline?.(inner) ?? (file ? lowerFile(file, inner) : [MISTAKE]),
  );
  if (!node.indent) return [...setup, ...body];
  return [
    {
      raw: builder.call(
        "indent partial",
        [builder.compilation.place({ text: [...setup, ...body] }, span), builder.literal(node.indent, span)],
        span,
      ),
    },
  ];
}
