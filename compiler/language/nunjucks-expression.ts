import type { Binary, Call as CallNode, List, Node } from "nunjucks/src/parser.js";
import type { Expr, Part } from "../../generated/formats.ts";
import { MISTAKE } from "../compilation.ts";
import { through } from "../source.ts";
import { type Builder, constantOf } from "./builder.ts";
import { type Call, lowerFilter, lowerTest } from "./calls.ts";
import type { Binding, Names } from "./names.ts";
import { type Parsed, symbolName } from "./nunjucks-parser.ts";

const OPERATORS = { Add: "+", Sub: "-", Mul: "*", Div: "/", FloorDiv: "//", Mod: "%", Pow: "**", Concat: "~" } as const;
type Arithmetic = Binary & { typename: keyof typeof OPERATORS };
const isArithmetic = (node: Node): node is Arithmetic => node.typename in OPERATORS;

/** The right operands with which the parser's tree and the renderer's JavaScript disagree. */
const AMBIGUOUS: Partial<Record<keyof typeof OPERATORS, string[]>> = {
  Concat: ["Add", "Sub"],
  Mul: ["FloorDiv", "Mod"],
  Div: ["FloorDiv", "Mod"],
  FloorDiv: ["Mod"],
};

export interface Place {
  builder: Builder;
  parsed: Parsed;
  names: Names;
  /** Lowers the body of `{% set %}` or `{% filter %}`. */
  capture(body: List): Part[];
}

export function lowerExpression(node: Node, place: Place): Expr {
  return place.builder.compilation.nested(place.parsed.spanOf(node), () => lowerNode(node, place));
}

function lowerNode(node: Node, place: Place): Expr {
  const { builder, parsed } = place;
  const { compilation } = builder;
  const span = parsed.spanOf(node);
  const lower = (child: Node) => lowerExpression(child, place);
  const unsupported = (what: string, instead: string) => compilation.mistake("unsupported-syntax", span, what, instead);
  if (isArithmetic(node)) return lowerArithmetic(node, place);

  switch (node.typename) {
    case "Literal":
      if (node.value instanceof RegExp)
        return unsupported("a regular expression literal", "use match('…') or extract('…')");
      return node.value === Infinity
        ? unsupported("a number this large", "write it as text")
        : builder.literal(node.value, span);
    case "Symbol":
      return lowerName(node.value, node, place);
    case "Group": {
      const [only, second] = node.children;
      return only && !second ? lower(only) : unsupported("a tuple", "write a list in [ ]");
    }
    case "Array": {
      const list = node.children.map(lower);
      return builder.around({ list }, span, list);
    }
    case "Dict": {
      const fields = node.children.map(
        ({ key, value }) =>
          [symbolName(key) ?? (key.typename === "Literal" ? key.value : undefined), lower(value)] as const,
      );
      if (fields.some(([name]) => typeof name !== "string"))
        return unsupported("a computed key", "write each key as a name or in quotes");
      return compilation.place({ object: Object.fromEntries(fields) }, span);
    }
    case "LookupVal": {
      if (!node.val) return compilation.mistake("template-syntax", span, "an index is missing between [ and ]");
      const [holder, key] = [lower(node.target), lower(node.val)];
      const name = constantOf(key);
      return typeof name === "string"
        ? builder.field(holder, name, compilation.spanOf(key))
        : builder.around({ get: holder, key }, span, [holder, key]);
    }
    case "InlineIf": {
      const choice = {
        if: lower(node.cond),
        yes: lower(node.body),
        no: node.else_ ? lower(node.else_) : builder.literal("", span),
      };
      return builder.around(choice, span, Object.values(choice));
    }
    case "And":
    case "Or": {
      const [left, next] = [lower(node.left), lower(node.right)];
      return builder.around(node.typename === "And" ? { and: left, next } : { or: left, next }, span, [left, next]);
    }
    case "Not": {
      const { target } = node;
      const operator =
        target.typename === "Compare"
          ? target.ops[0]?.type
          : isArithmetic(target) && !["Pow", "FloorDiv"].includes(target.typename)
            ? OPERATORS[target.typename]
            : undefined;
      if (operator)
        return compilation.mistake("needs-parentheses", span, `not (a ${operator} b)`, `(not a) ${operator} b`);
      return builder.call("not", [lower(target)], span);
    }
    case "Neg":
    case "Pos": {
      const operand = lower(node.target);
      const [constant, sign] = [constantOf(operand), node.typename === "Neg" ? -1 : 1];
      if (typeof constant === "number")
        return builder.literal(sign * constant || 0, through(span, compilation.spanOf(operand)));
      return builder.call("*", [builder.literal(sign, span), operand], span);
    }
    case "Compare": {
      const [comparison, chained] = node.ops;
      if (!comparison || chained)
        return compilation.mistake(
          "unsupported-syntax",
          parsed.spanOf(chained ?? node),
          "a chain of comparisons",
          "write a < b and b < c",
        );
      return builder.call(comparison.type.slice(0, 2), [lower(node.expr), lower(comparison.expr)], span);
    }
    case "In":
      return builder.call("in", [lower(node.left), lower(node.right)], span);
    case "Is": {
      const test = node.right;
      const name =
        test.typename === "Literal" && test.value === null
          ? "none"
          : symbolName(test.typename === "FunCall" ? test.name : test);
      if (!name)
        return compilation.mistake(
          "template-syntax",
          parsed.spanOf(test),
          "a test such as defined must follow is; compare with ==",
        );
      const call =
        test.typename === "FunCall"
          ? callOf(name, test, place)
          : { name, span: parsed.spanOf(test), args: [], named: [] };
      return lowerTest(builder, { ...call, args: [lower(node.left), ...call.args] });
    }
    case "Filter":
    case "FunCall":
      return lowerCall(node, place);
    case "Capture":
      return compilation.place({ text: place.capture(node.body) }, span);
    default:
      return unsupported("this construct", "the language reference lists what is");
  }
}

function lowerName(name: string, node: Node, { builder, parsed, names }: Place): Expr {
  const { compilation } = builder;
  const span = parsed.spanOf(node);
  const binding = names.find(name);
  if (binding && "path" in binding) {
    binding.onUse?.();
    return builder.variable(binding.path, span);
  }
  if (binding) return compilation.mistake("unsupported-syntax", span, "a macro as a value", `call it, as in ${name}()`);
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name))
    return compilation.mistake("template-syntax", span, `unexpected "${name}"`);
  if (names.isSealed)
    return compilation.mistake(
      "unsupported-syntax",
      span,
      `reading "${name}" in a file imported without context`,
      "pass it as an argument, or import with context",
    );
  return builder.variable(name, span);
}

/** The parser groups `a * b / c` and `a + b - c` to the right, but they render from the left, which rounds differently. */
function lowerArithmetic(node: Arithmetic, place: Place): Expr {
  const { builder, parsed } = place;
  const { right } = node;
  if (isArithmetic(right) && right.typename === { Add: "Sub", Mul: "Div" }[node.typename as string]) {
    const first = { typename: node.typename, colno: node.colno, left: node.left, right: right.left };
    return lowerExpression({ typename: right.typename, colno: node.colno, left: first, right: right.right }, place);
  }
  const sign = OPERATORS[node.typename];
  if (isArithmetic(right) && AMBIGUOUS[node.typename]?.includes(right.typename)) {
    const other = OPERATORS[right.typename];
    return builder.compilation.mistake(
      "needs-parentheses",
      parsed.spanOf(right),
      `(a ${sign} b) ${other} c`,
      `a ${sign} (b ${other} c)`,
    );
  }
  return builder.call(sign, [lowerExpression(node.left, place), lowerExpression(right, place)], parsed.spanOf(node));
}

function callOf(name: string, node: CallNode, place: Place): Call {
  const call: Call = { name, span: place.parsed.spanOf(node.name), args: [], named: [] };
  for (const argument of node.args.children) {
    if (argument.typename !== "KeywordArgs") call.args.push(lowerExpression(argument, place));
    else
      for (const { key, value } of argument.children)
        call.named.push({
          name: symbolName(key) ?? "",
          span: place.parsed.spanOf(key),
          value: lowerExpression(value, place),
        });
  }
  return call;
}

export function macroOf(node: Node, names: Names): Extract<Binding, { macro: unknown }> | undefined {
  const holder = node.typename === "LookupVal" ? names.find(symbolName(node.target) ?? "") : undefined;
  const member = node.typename === "LookupVal" && node.val?.typename === "Literal" ? String(node.val.value) : "";
  const binding = holder && "imported" in holder ? holder.imported.get(member) : names.find(symbolName(node) ?? "");
  return binding && "macro" in binding ? binding : undefined;
}

function lowerCall(node: CallNode, place: Place): Expr {
  const { builder, parsed, names } = place;
  const name = symbolName(node.name);
  const macro = node.typename === "FunCall" && macroOf(node.name, names);
  if (macro) return macro.macro(callOf(name ?? "the macro", node, place));
  if (!name) {
    const member = node.name.typename === "LookupVal" ? node.name.val : undefined;
    return builder.compilation.mistake(
      "unsupported-syntax",
      parsed.spanOf(member ?? node),
      "a method call",
      "use a filter, as in text | upper, or a macro that the file has",
    );
  }
  const call = callOf(name, node, place);
  if (name === "safe") return call.args[0] ?? MISTAKE;
  if (name === "dictsort")
    return builder.compilation.mistake(
      "unsupported-syntax",
      call.span,
      "dictsort outside {% for key, value in … %}",
      "use items | sort(attribute='key')",
    );
  const ofSeveral = node.typename === "FunCall" && (name === "min" || name === "max") && call.args.length > 1;
  return lowerFilter(
    builder,
    ofSeveral ? { ...call, args: [builder.around({ list: call.args }, call.span, call.args)] } : call,
  );
}
