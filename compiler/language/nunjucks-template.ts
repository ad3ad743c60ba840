import type { Macro, Node } from "nunjucks/src/parser.js";
import type { Expr, ForPart, Part } from "../../generated/formats.ts";
import { MISTAKE } from "../compilation.ts";
import { type Fragment, type SourceFile, wholeFile } from "../source.ts";
import type { Builder } from "./builder.ts";
import { bindArguments, type Call, lowerFilter } from "./calls.ts";
import { type Binding, Names } from "./names.ts";
import { lowerExpression, macroOf, type Place } from "./nunjucks-expression.ts";
import { type Parsed, parseNunjucks, symbolName } from "./nunjucks-parser.ts";

type NodeOf<Name> = Extract<Node, { typename: Name }>;

function placeIn(builder: Builder, parsed: Parsed, names: Names): Place {
  return {
    builder,
    parsed,
    names,
    capture: (body) => lowerParts(body, placeIn(builder, parsed, new Names("capture", names))),
  };
}

const within = (place: Place, names: Names) => placeIn(place.builder, place.parsed, names);

/** `locals` gives the plan's variable for a name such as `item`. */
export function lowerBareExpression(builder: Builder, fragment: Fragment, locals: Record<string, string> = {}): Expr {
  const opening = /^\s*\{\{/.exec(fragment.text)?.[0].length;
  if (opening)
    return builder.compilation.mistake(
      "template-syntax",
      { fragment, start: opening - 2, end: opening },
      "this field takes a bare expression; leave out {{ and }}",
    );
  const parsed = parseNunjucks(builder.compilation, fragment, "expression");
  const [output] = parsed?.root.children ?? [];
  const [node] = output?.typename === "Output" ? output.children : [];
  if (!parsed || !node) return MISTAKE;
  const names = new Names("template");
  for (const [name, path] of Object.entries(locals)) names.bindings.set(name, { path });
  return lowerExpression(node, placeIn(builder, parsed, names));
}

export function lowerNunjucks(builder: Builder, fragment: Fragment, names = new Names("template")): Part[] {
  if (!/\{[{%#]|#\}/.test(fragment.text))
    return builder.lines(fragment.text, { fragment, start: 0, end: fragment.text.length });
  const parsed = parseNunjucks(builder.compilation, fragment, "template");
  return parsed ? lowerParts(parsed.root, placeIn(builder, parsed, names)) : [MISTAKE];
}

function lowerParts(node: Node, place: Place): Part[] {
  return place.builder.compilation.nested(place.parsed.spanOf(node), () =>
    (node.typename === "Root" || node.typename === "NodeList" ? node.children : [node]).flatMap((child) =>
      lowerStatement(child, place),
    ),
  );
}

function unsupported(node: Node, place: Place, what: string, instead: string): Part[] {
  return [place.builder.compilation.mistake("unsupported-syntax", place.parsed.spanOf(node), what, instead)];
}

function lowerStatement(node: Node, place: Place): Part[] {
  switch (node.typename) {
    case "Output":
      return node.children.flatMap((child) => lowerOutput(child, place));
    case "If":
      return [
        {
          when: lowerExpression(node.cond, place),
          do: lowerParts(node.body, place),
          ...(node.else_ && { else: lowerParts(node.else_, place) }),
        },
      ];
    case "For":
      return lowerFor(node, place);
    case "Set":
      return lowerSet(node, place);
    case "Macro":
      place.names.bindings.set(symbolName(node.name) ?? "", { macro: (call) => inlineMacro(node, call, place) });
      return [];
    case "Include":
      return withFile(node, place, (file) =>
        lowerNunjucks(place.builder, wholeFile(file), new Names("template", place.names)),
      );
    case "Import":
    case "FromImport":
      return withFile(node, place, (file) => lowerImport(node, file, place));
    case "Extends":
    case "Block":
      return unsupported(node, place, "template inheritance", "use include or a macro");
    default:
      return unsupported(node, place, "this tag", "use if, for, set, filter, include, import or macro");
  }
}

function lowerOutput(node: Node, place: Place): Part[] {
  if (node.typename === "TemplateData") return place.builder.lines(node.value, place.parsed.spanOf(node));
  const value = lowerExpression(node, place);
  return [!("text" in value) && isMarkup(node, place.names) ? { raw: value } : value];
}

/** What Nunjucks would not escape again: `safe`, a macro's text, and those through a filter that only moves white space. */
function isMarkup(node: Node, names: Names): boolean {
  if (node.typename === "FunCall") return macroOf(node.name, names) !== undefined;
  if (node.typename !== "Filter") return false;
  const [name = "", subject] = [symbolName(node.name), node.args.children[0]];
  return name === "safe" || (["trim", "indent"].includes(name) && subject !== undefined && isMarkup(subject, names));
}

function lowerFor(node: NodeOf<"For">, place: Place): Part[] {
  const { builder } = place;
  const variables = (node.name.typename === "Array" ? node.name.children : [node.name]).map(symbolName);
  const [first, second] = variables;
  if (!first || variables.length > 2 || variables.includes(undefined))
    return unsupported(node.name, place, "unpacking a list", "loop with one name, or with key, value over an object");

  const loop: ForPart = {
    for: builder.fresh(second ? "entry" : first),
    in: second ? lowerEntries(node.arr, place) : lowerExpression(node.arr, place),
    do: [],
  };
  const names = new Names("loop", place.names);
  const counters = builder.fresh("loop");
  names.bindings.set("loop", { path: counters, onUse: () => Object.assign(loop, { loop: counters }) });
  names.bindings.set(first, second ? { path: `${loop.for}.key` } : { path: loop.for });
  if (second) names.bindings.set(second, { path: `${loop.for}.value` });
  loop.do = lowerParts(node.body, within(place, names));
  if (node.else_) loop.else = lowerParts(node.else_, within(place, new Names("loop", place.names)));
  return [loop];
}

function lowerEntries(node: Node, place: Place): Expr {
  const { builder } = place;
  const span = place.parsed.spanOf(node);
  const [subject, option] =
    node.typename === "Filter" && symbolName(node.name) === "dictsort" ? node.args.children : [];
  if (option)
    return builder.compilation.mistake(
      "unsupported-syntax",
      span,
      "dictsort with arguments",
      "use items | sort(attribute='value')",
    );
  const entries = builder.call("items", [lowerExpression(subject ?? node, place)], span);
  return subject
    ? lowerFilter(builder, {
        name: "sort",
        span,
        args: [entries],
        named: [{ name: "attribute", span, value: builder.literal("key", span) }],
      })
    : entries;
}

function lowerSet(node: NodeOf<"Set">, place: Place): Part[] {
  const [target] = node.targets;
  const source = node.value ?? node.body;
  if (target && symbolName(target) && source && node.targets.length === 1)
    return assign(target, lowerExpression(source, place), place);
  return [
    ...unsupported(node, place, "setting a field, or several names at once", "set one name"),
    // The names are set all the same, so that their uses are not further mistakes.
    ...node.targets.filter(symbolName).flatMap((each) => assign(each, MISTAKE, place)),
  ];
}

function assign(target: Node, to: Expr, place: Place): Part[] {
  const { builder, names, parsed } = place;
  const name = symbolName(target) ?? "";
  const known = names.target(name);
  if (known === "unsupported" || (known && !("path" in known && known.settable))) {
    return unsupported(
      target,
      place,
      `setting "${name}" here`,
      "give the new value a name of its own, outside any captured block",
    );
  }
  const path = known?.path ?? builder.fresh(name);
  if (!known) names.bindings.set(name, { path, settable: true });
  return [builder.compilation.place({ set: path, to }, parsed.spanOf(target))];
}

function inlineMacro(node: Macro, call: Call, place: Place): Expr {
  const { builder, parsed } = place;
  const parameters = node.args.children.flatMap((parameter): { name: string; fallback?: Node }[] =>
    parameter.typename === "KeywordArgs"
      ? parameter.children.map(({ key, value }) => ({ name: symbolName(key) ?? "", fallback: value }))
      : [{ name: symbolName(parameter) ?? "" }],
  );
  const given = bindArguments(
    builder,
    call,
    parameters.map(({ name }) => name),
  );
  if (!given) return MISTAKE;
  const inner = within(place, new Names("template", place.names.top));
  const text = builder.inline(`${parsed.spanOf(node).fragment.file.path}#${symbolName(node.name)}`, call.span, () => [
    ...parameters.map(({ name, fallback }) => {
      const to =
        (Object.hasOwn(given, name) ? given[name] : undefined) ??
        (fallback ? lowerExpression(fallback, inner) : builder.literal(null, call.span));
      const path = builder.fresh(name);
      inner.names.bindings.set(name, { path, settable: true });
      return { set: path, to };
    }),
    ...lowerParts(node.body, inner),
  ]);
  return builder.compilation.place({ text }, call.span);
}

function withFile(
  node: NodeOf<"Include" | "Import" | "FromImport">,
  place: Place,
  lower: (file: SourceFile) => Part[],
): Part[] {
  const { builder, parsed } = place;
  const { template } = node;
  if (template.typename !== "Literal" || typeof template.value !== "string")
    return unsupported(template, place, "a computed file name", "write it in quotes");
  if (node.typename === "Include" && node.ignoreMissing)
    return unsupported(node, place, "ignore missing", "a plan must know all of its sources");
  const file = builder.compilation.loadReference(template.value, parsed.spanOf(template));
  if (file) return builder.inline(file.path, parsed.spanOf(template), () => lower(file));
  if (node.typename !== "Include") bindImported(node, place, undefined);
  return [MISTAKE];
}

function lowerImport(node: NodeOf<"Import" | "FromImport">, file: SourceFile, place: Place): Part[] {
  const names = node.withContext ? new Names("template", place.names) : new Names("sealed");
  const parts = lowerNunjucks(place.builder, wholeFile(file), names);
  bindImported(node, place, parts.includes(MISTAKE) ? undefined : names.bindings);
  // An import writes nothing, but its macros may use what it sets.
  return parts.filter((part) => typeof part !== "string" && "set" in part);
}

/** Without `exported`, the file could not be read, and whatever is taken from it passes in silence. */
function bindImported(
  node: NodeOf<"Import" | "FromImport">,
  { builder, parsed, names }: Place,
  exported: ReadonlyMap<string, Binding> | undefined,
): void {
  const silent: Binding = { macro: () => MISTAKE };
  if (node.typename === "Import") {
    names.bindings.set(symbolName(node.target) ?? "", {
      imported: exported ?? Object.assign(new Map(), { get: () => silent }),
    });
    return;
  }
  for (const entry of node.names.children) {
    const [name = "", alias = ""] = (entry.typename === "Pair" ? [entry.key, entry.value] : [entry, entry]).map(
      symbolName,
    );
    if (exported && !exported.has(name))
      builder.compilation.report("unknown-function", parsed.spanOf(entry), "macro", name, [...exported.keys()]);
    names.bindings.set(alias, exported?.get(name) ?? silent);
  }
}
