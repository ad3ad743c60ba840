// The part of Nunjucks 3.2.4 that the compiler uses. Its parser is undocumented, so the version is pinned.
declare module "nunjucks/src/lexer.js" {
  export interface Token {
    type: string;
    value: unknown;
    lineno: number;
    colno: number;
  }
  export interface Tokenizer {
    index: number;
    in_code: boolean;
    nextToken(): Token | null;
  }
  const lexer: { lex(source: string, options: object): Tokenizer };
  export default lexer;
}

declare module "nunjucks/src/parser.js" {
  import type { Tokenizer } from "nunjucks/src/lexer.js";

  type Of<Name extends string, Fields = unknown> = { typename: Name; colno: number } & Fields;
  export type Binary = Of<
    "Or" | "And" | "In" | "Is" | "Concat" | "Add" | "Sub" | "Mul" | "Div" | "FloorDiv" | "Mod" | "Pow",
    { left: Node; right: Node }
  >;
  export type List = Of<"Root" | "NodeList" | "Output" | "Group" | "Array", { children: Node[] }>;
  export type Pair = Of<"Pair", { key: Node; value: Node }>;
  export type Call = Of<"Filter" | "FunCall", { name: Node; args: List }>;
  export type Macro = Of<"Macro", { name: Node; args: List; body: List }>;
  export type Node =
    | Binary
    | List
    | Pair
    | Call
    | Macro
    | Of<"Literal", { value: string | number | boolean | null | RegExp }>
    | Of<"Symbol" | "TemplateData", { value: string }>
    | Of<"Dict" | "KeywordArgs", { children: Pair[] }>
    | Of<"LookupVal", { target: Node; val: Node | undefined }>
    | Of<"InlineIf" | "If", { cond: Node; body: Node; else_: Node | null }>
    | Of<"Not" | "Neg" | "Pos", { target: Node }>
    | Of<"Compare", { expr: Node; ops: { type: string; expr: Node; colno: number }[] }>
    | Of<"For", { name: Node; arr: Node; body: List; else_: List | null }>
    | Of<"Set", { targets: Node[]; value: Node | null; body?: Node }>
    | Of<"Capture", { body: List }>
    | Of<"Include", { template: Node; ignoreMissing: boolean | null }>
    | Of<"Import", { template: Node; target: Node; withContext: boolean | null }>
    | Of<"FromImport", { template: Node; names: List; withContext: boolean | null }>
    | Of<"Extends" | "Block" | "Caller" | "Switch" | "IfAsync" | "AsyncEach" | "AsyncAll">;

  const parser: { Parser: new (tokens: Tokenizer) => { parseAsRoot(): List } };
  export default parser;
}
