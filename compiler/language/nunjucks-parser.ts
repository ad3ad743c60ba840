import lexer, { type Token, type Tokenizer } from "nunjucks/src/lexer.js";
import parser, { type List, type Node } from "nunjucks/src/parser.js";
import { messageOf } from "../../runtime/core/fault.ts";
import { Abandoned, type Compilation } from "../compilation.ts";
import type { Fragment, Span } from "../source.ts";

export interface Parsed {
  root: List;
  /** The token at which a node stands. */
  spanOf(node: { colno: number }): Span;
}

/** A bare expression is parsed between these, so that `}}` in it is two braces and not the end. */
const [OPEN, CLOSE] = ["\u0002", "\u0003"];
const BARE_TAGS = { variableStart: OPEN, variableEnd: CLOSE, blockEnd: CLOSE + CLOSE };
const BLOCKS = new Set(["if", "for", "macro", "filter", "call", "block"]);
const PAIRS = new Set(["left-paren right-paren", "left-bracket right-bracket", "left-curly right-curly"]);

class Refusal extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function parseNunjucks(
  compilation: Compilation,
  fragment: Fragment,
  form: "template" | "expression",
): Parsed | undefined {
  const bare = form === "expression";
  const source = bare ? `${OPEN} ${fragment.text} ${CLOSE}` : fragment.text;
  const shift = bare ? 2 : 0;
  const tokens = lexer.lex(source, bare ? { tags: BARE_TAGS } : { trimBlocks: true, lstripBlocks: true });
  const seen = watch(tokens, source);
  const inText = (offset: number) => Math.min(Math.max(offset - shift, 0), fragment.text.length);
  const spanAt = (offset: number): Span => ({
    fragment,
    start: inText(offset),
    end: inText(seen.ends.get(offset) ?? offset + 1),
  });

  try {
    const root = new parser.Parser(tokens).parseAsRoot();
    if (tokens.index < source.length || (bare && root.children.length !== 1))
      throw new Refusal("unexpected text here", seen.last);
    return { root, spanOf: (node) => spanAt(node.colno) };
  } catch (error) {
    if (error instanceof Abandoned) throw error;
    if (error instanceof RangeError) compilation.holdTo("nesting", Infinity, spanAt(seen.last));
    const [offset, message] = explain(error, seen, source, tokens);
    compilation.report("template-syntax", spanAt(offset), message);
    return undefined;
  }
}

interface Seen {
  ends: Map<number, number>;
  /** Where the last token, and the last `{{` or `{%`, start. */
  last: number;
  tag: number;
  blocks: { name: string; offset: number }[];
}

/** The lexer's own lines and columns drift after multi-line strings, so each token gets its offset as its column. */
function watch(tokens: Tokenizer, source: string): Seen {
  const seen: Seen = { ends: new Map(), last: 0, tag: 0, blocks: [] };
  const next = tokens.nextToken.bind(tokens);
  const brackets: string[] = [];
  let [previous, depth] = ["", 0];
  tokens.nextToken = () => {
    const start = tokens.index;
    depth++;
    const token = next();
    // The lexer calls itself after stripping an indent. The inner call has placed that token.
    if (--depth === 0 && token?.lineno === -1) return token;
    if (!token || token.type === "whitespace") return token;
    [token.lineno, token.colno, seen.last] = [-1, start, start];
    seen.ends.set(start, tokens.index);
    const text = source.slice(start, tokens.index);
    trimInLinearTime(token, text, source.slice(tokens.index, tokens.index + 3));
    if (token.type.endsWith("-start")) seen.tag = start;
    if (token.type === "string") checkString(text, start);
    if (token.type.startsWith("left-")) brackets.push(token.type);
    if (token.type.startsWith("right-") && !PAIRS.has(`${brackets.pop()} ${token.type}`))
      throw new Refusal(`this ${text} closes nothing`, start);
    if (previous === "block-start" && BLOCKS.has(text)) seen.blocks.push({ name: text, offset: start });
    if (previous === "block-start" && text === `end${seen.blocks.at(-1)?.name}`) seen.blocks.pop();
    previous = token.type;
    return token;
  };
  return seen;
}

const TRIMMING_TAG = /^\{[{%#]-/;

/** The parser trims before `{{-` with a pattern that takes quadratic time. So it is done here, and the dash is hidden. */
function trimInLinearTime(token: Token, text: string, following: string): void {
  if (token.type === "data" && TRIMMING_TAG.test(following)) token.value = String(token.value).trimEnd();
  if (!TRIMMING_TAG.test(text)) return;
  if (token.type === "comment") token.value = `{# ${text.slice(2)}`;
  else if (token.type.endsWith("-start")) token.value = text.slice(0, 2);
}

function checkString(text: string, start: number): void {
  const escapes = [...text.matchAll(/\\[\s\S]/g)];
  const unknown = escapes.find(([escape]) => !/\\[ntr\\'"]/.test(escape));
  const closed = text.length > 1 && text.at(-1) === text[0] && escapes.at(-1)?.index !== text.length - 2;
  if (!closed) throw new Refusal("this quote is not closed", start);
  if (unknown)
    throw new Refusal(
      `Nunjucks would drop the backslash of ${unknown[0]}; write \\${unknown[0]}`,
      start + unknown.index,
    );
}

function explain(error: unknown, seen: Seen, source: string, tokens: Tokenizer): [number, string] {
  if (error instanceof Refusal) return [error.offset, error.message];
  const message = messageOf(error);
  const token = source.slice(seen.last, seen.ends.get(seen.last));
  const block = seen.blocks.at(-1);
  if (message.includes("comment"))
    return [
      Math.max(source.lastIndexOf(message.startsWith("unexpected") ? "#}" : "{#", tokens.index), 0),
      "a comment needs both {# and #}",
    ];
  if (token === CLOSE) return [source.slice(0, seen.last).trimEnd().length - 1, "the expression is not complete"];
  if (message.startsWith("unknown block tag")) {
    return [
      seen.last,
      block && token.startsWith("end")
        ? `expected end${block.name} before ${token}`
        : `there is no tag "${token}" here`,
    ];
  }
  if (tokens.index >= source.length && tokens.in_code)
    return [seen.tag, `this ${source.slice(seen.tag, seen.tag + 2)} is not closed`];
  if (message.includes("end of file"))
    return block
      ? [block.offset, `this ${block.name} has no end${block.name}`]
      : [seen.tag, "the template ends inside a block"];
  const hint = {
    if: "; put the second inline if in parentheses",
    "=": "; compare with ==",
    "&&": "; write and",
    "|": "; a filter's name must follow, and 'or' is written or",
    "!": "; write not",
  }[token];
  const [, expected] = /: (expected .*)/.exec(message) ?? [];
  return [
    seen.last,
    `unexpected ${token.length > 20 ? "text" : `"${token}"`}${typeof hint === "string" ? hint : expected ? `; ${expected}` : ""}`,
  ];
}

export const symbolName = (node: Node): string | undefined => (node.typename === "Symbol" ? node.value : undefined);
