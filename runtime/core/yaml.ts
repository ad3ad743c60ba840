import {
  type Alias,
  Composer,
  type CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  Parser,
  type YAMLMap,
} from "yaml";
import type { DataPath } from "./conform.ts";
import { describeLimit, LIMITS, type Limit } from "./limits.ts";
import type { Range } from "./position.ts";
import { isFields, type Value } from "./values.ts";

export interface YamlProblem extends Range {
  kind: "syntax" | "limit" | "unquoted-template" | "unquoted-comma";
  message: string;
  limit?: Limit;
  /** Where the rest of the document can still be used: the value that cannot. */
  path?: DataPath;
}

export interface YamlDocument {
  value: Value;
  problems: YamlProblem[];
  /** The node at a path, or its key. */
  nodeAt(path: DataPath, part?: "key"): Node | undefined;
  /** The range of that node, or of the nearest one above it. */
  rangeAt(path: DataPath, part?: "key"): Range;
}

const rangeOf = (node: Node | undefined): Range => ({ start: node?.range?.[0] ?? 0, end: node?.range?.[1] ?? 0 });

class OverLimit extends Error {
  readonly problem: YamlProblem;

  constructor(limit: Limit, range: Range) {
    super();
    this.problem = {
      kind: "limit",
      limit,
      message: `this YAML is too large or too deep: ${describeLimit(limit)}`,
      ...range,
    };
  }
}

/** YAML 1.2 as plain JSON with positions, under limits on nesting and aliases. Never throws on bad input. */
export function parseYaml(text: string): YamlDocument {
  const problems: YamlProblem[] = [];
  const anchors = new Map<string, Node>();
  const aliased = new Map<Alias, Node | undefined>();
  const path: (string | number)[] = [];
  let count = 0;

  function resolve(node: unknown): Node | undefined {
    if (!isAlias(node)) return isNode(node) ? node : undefined;
    if (!aliased.has(node)) {
      aliased.set(node, anchors.get(node.source));
      if (!anchors.has(node.source))
        problems.push({
          kind: "syntax",
          message: `no anchor is named ${node.source}; quote text that starts with *`,
          ...rangeOf(node),
        });
    }
    return aliased.get(node);
  }

  function below(key: string | number, node: unknown): Value {
    path.push(key);
    const value = convert(node);
    path.pop();
    return value;
  }

  function convert(source: unknown): Value {
    const node = resolve(source);
    if (node?.anchor && node === source) anchors.set(node.anchor, node);
    count += isAlias(source) && isScalar(node) ? 1 + String(node.value).length / 32 : 1;
    if (count > LIMITS.yamlNodes.most) throw new OverLimit("yamlNodes", rangeOf(node));
    if (path.length > LIMITS.nesting.most) throw new OverLimit("nesting", rangeOf(node));
    if (isMap(node)) return convertMap(node);
    if (isSeq(node)) return node.items.map((item, i) => below(i, item));
    if (!isScalar(node)) return null;
    const { value } = node;
    const isJson = value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
    // A number would round off the digits of a long id.
    const isRounded = /^[-+]?\d+$/.test(node.source ?? "") && typeof value === "number" && !Number.isSafeInteger(value);
    return isJson && !isRounded ? (value as Value) : (node.source ?? null);
  }

  function convertMap(node: YAMLMap): Value {
    const fields = new Map<string, Value>();
    const written = new Set<string>();
    for (const pair of node.items) {
      const key = resolve(pair.key);
      if (!isScalar(key)) {
        const template = text.startsWith("{{", rangeOf(node).start);
        problems.push({
          ...rangeOf(node),
          path: [...path],
          ...(template ? UNQUOTED : { kind: "syntax", message: "a key must be text" }),
        });
        return null;
      }
      const name = key.source ?? "";
      if (node.flow && pair.value === null && /^[^(]*\)/.test(name)) {
        problems.push({
          kind: "unquoted-comma",
          message: "inside { }, YAML ends a value at a comma; put the whole expression in quotes",
          ...rangeOf(key),
          path: [...path],
        });
        return null;
      }
      if (written.has(name))
        problems.push({
          kind: "syntax",
          message: `the key "${name}" is given twice`,
          ...rangeOf(key),
          path: [...path, name],
        });
      written.add(name);
      const value = below(name, pair.value);
      if (name !== "<<" || key.type !== "PLAIN") fields.set(name, value);
      else
        for (const [merged, field] of [value].flat().filter(isFields).flatMap(Object.entries))
          if (!fields.has(merged)) fields.set(merged, field);
    }
    return Object.fromEntries(fields);
  }

  let root: Node | undefined;
  let value: Value = null;
  try {
    if (text.length > LIMITS.yamlNodes.most) checkSize(text);
    const tokens = [...new Parser().parse(text)];
    for (const token of tokens) checkNesting(token, 0);
    // The library looks for duplicate keys in quadratic time, so convertMap does it.
    const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, text.length);
    const [error] = [
      ...(document?.errors ?? []),
      ...(document?.warnings ?? []).filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
    ];
    if (error) problems.push(syntaxProblem(text, error.message, error.pos));
    else if (second)
      problems.push({
        kind: "syntax",
        message: "a second document starts here; a file holds one",
        start: second.range[0],
        end: second.range[0] + 3,
      });
    else value = convert((root = document?.contents ?? undefined));
  } catch (error) {
    if (error instanceof OverLimit) problems.push(error.problem);
    else if (error instanceof RangeError) problems.push(new OverLimit("nesting", { start: 0, end: 0 }).problem);
    else throw error;
  }

  function nodeAt(target: DataPath, part?: "key"): Node | undefined {
    let node = root;
    for (const [i, step] of target.entries()) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === String(step)) : undefined;
      const wantsKey = part === "key" && i === target.length - 1;
      node = resolve(isSeq(node) ? node.items[Number(step)] : wantsKey ? pair?.key : pair?.value);
    }
    return node;
  }

  function rangeAt(target: DataPath, part?: "key"): Range {
    const range = rangeOf(nodeAt(target, part));
    if (range.end > range.start || target.length === 0) return range;
    return part ? rangeAt(target.slice(0, -1), "key") : rangeAt(target, "key");
  }

  return { value, problems, nodeAt, rangeAt };
}

const UNQUOTED = {
  kind: "unquoted-template",
  message: 'YAML reads a bare { as a mapping; put the template in quotes: "{{ … }}"',
} as const;

function syntaxProblem(text: string, message: string, [start, end]: [number, number]): YamlProblem {
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const bare = /^[^"'#]*?(?:: |- )(?=\{[{%])|^[^"'#]*?: [{[][^"'#]*?(?=\{\{)/.exec(text.slice(lineStart, start + 2));
  if (!bare) return { kind: "syntax", message: message.charAt(0).toLowerCase() + message.slice(1), start, end };
  return { ...UNQUOTED, start: lineStart + bare[0].length, end: lineStart + bare[0].length + 2 };
}

/** The parser takes hundreds of bytes for each value, so the marks that announce one are counted before it starts. */
function checkSize(text: string): void {
  let [items, pairs, commas] = [0, 0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === "-") items++;
    else if (lexeme === ":") pairs++;
    else if (lexeme === ",") commas++;
    // Within braces, one value has both a colon and a comma.
    if (items + Math.max(pairs, commas) > LIMITS.yamlNodes.most) throw new OverLimit("yamlNodes", { start: 0, end: 0 });
  }
}

/** The composer recurses, so depth is measured before it starts. */
function checkNesting(token: CST.Token | null | undefined, depth: number): void {
  if (!token) return;
  if (depth > LIMITS.nesting.most) throw new OverLimit("nesting", { start: token.offset, end: token.offset + 1 });
  if (token.type === "document") checkNesting(token.value, depth);
  if (!("items" in token)) return;
  for (const item of token.items) {
    checkNesting(item.key, depth + 1);
    checkNesting(item.value, depth + 1);
  }
}
