// Only the parser is imported, so the renderer is not even in the package.
declare module "handlebars/dist/cjs/handlebars/compiler/base.js" {
  type Of<Type extends string, Fields = unknown> = { type: Type; loc: { start: Position; end: Position } } & Fields;
  export type Position = { line: number; column: number };
  export type Path = Of<"PathExpression", { data: boolean; depth: number; parts: string[]; original: string }>;
  export type Program = Of<"Program", { body: Statement[]; blockParams?: string[] }>;
  export type Invocation = {
    path: Operand;
    params: Operand[];
    hash?: { pairs: Of<"HashPair", { key: string; value: Operand }>[] };
  };
  export type Operand =
    | Path
    | Of<"SubExpression", Invocation>
    | Of<
        "StringLiteral" | "NumberLiteral" | "BooleanLiteral" | "NullLiteral" | "UndefinedLiteral",
        { value?: string | number | boolean | null }
      >;
  export type Block = Of<"BlockStatement", Invocation & { program?: Program; inverse?: Program }>;
  export type PartialCall = Of<"PartialStatement", Omit<Invocation, "path"> & { name: Operand; indent: string }>;
  export type Statement =
    | Block
    | PartialCall
    | Of<"ContentStatement", { value: string }>
    | Of<"MustacheStatement", Invocation & { escaped: boolean }>
    | Of<"DecoratorBlock", Invocation & { program: Program }>
    | Of<"CommentStatement" | "PartialBlockStatement" | "Decorator">;

  export function parse(source: string): Program;
}
