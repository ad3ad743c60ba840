import type { Expr, Part, Scalar, VarExpr } from "../../generated/formats.ts";
import { type Compilation, MISTAKE } from "../compilation.ts";
import { type Span, through } from "../source.ts";

/** The name that the author gave to a local variable. */
export const localName = (name: string): string => name.replace(/^\$|#\d+$/g, "");

export const constantOf = (expr: Expr | undefined): Scalar | undefined =>
  expr && "value" in expr ? expr.value : undefined;

/** Makes the nodes of one expression or template, each with its place in the source. */
export class Builder {
  readonly compilation: Compilation;
  private readonly declared = new Map<string, number>();
  private readonly inlining: string[] = [];

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  /** A variable name that nothing else in this template has, so that inlining can capture nothing. */
  fresh(name: string): string {
    const count = (this.declared.get(name) ?? 0) + 1;
    this.declared.set(name, count);
    return count === 1 ? `$${name}` : `$${name}#${count}`;
  }

  literal(value: Scalar, span: Span): Expr {
    return this.compilation.place({ value }, span, 1 + String(value).length / 100);
  }

  /** `path` may have fields after its name; they all stand at `span`. */
  variable(path: string, span: Span): Expr {
    return this.reference(
      path,
      path.split(".").map(() => span),
    );
  }

  field(holder: Expr, name: string, span: Span): Expr {
    if (holder === MISTAKE) return holder;
    if (!("var" in holder) || !/^\w+$/.test(name))
      return this.around({ get: holder, key: this.literal(name, span) }, span, [holder]);
    return this.reference(`${holder.var}.${name}`, [...(this.compilation.nameSpans.get(holder) ?? []), span]);
  }

  call(name: string, args: Expr[], span: Span): Expr {
    return this.around({ call: name, args }, span, args);
  }

  /** Places a node so that it covers its own token and its operands. */
  around<T extends Expr>(node: T, span: Span, operands: Expr[]): T {
    const spans = operands.map((operand) => this.compilation.spanOf(operand));
    return this.compilation.place(
      node,
      spans.reduce((whole, each) => through(each, whole), span),
    );
  }

  /** The author's text, one part a line so that a plan's diff shows the line that changed. */
  lines(text: string, span: Span): Part[] {
    const lines = text === "" ? [] : text.split(/(?<=\n)(?!\n)/);
    this.compilation.place(lines, span, lines.length / 10 + text.length / 100);
    return lines;
  }

  /** Lowers an include, partial or macro in place, unless that would never end. */
  inline(name: string, span: Span, lower: () => Part[]): Part[] {
    const first = this.inlining.indexOf(name);
    if (first !== -1)
      return [this.compilation.mistake("recursive-template", span, [...this.inlining.slice(first), name])];
    this.inlining.push(name);
    const parts = this.compilation.nested(span, lower);
    this.inlining.pop();
    return parts;
  }

  private reference(path: string, spans: Span[]): Expr {
    const node: VarExpr = { var: path };
    this.compilation.nameSpans.set(node, spans);
    return this.compilation.place(node, spans.reduce(through));
  }
}
