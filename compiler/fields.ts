import type { Computation, Expr, Expression, Json, Part, TextTemplate, Type } from "../generated/formats.ts";
import { SCALARS } from "../runtime/core/types.ts";
import { isFields } from "../runtime/core/values.ts";
import { Checker } from "./check/checker.ts";
import type { Env } from "./check/env.ts";
import { type Compilation, MISTAKE } from "./compilation.ts";
import { Builder } from "./language/builder.ts";
import { lowerHandlebars } from "./language/handlebars.ts";
import { lowerBareExpression, lowerNunjucks } from "./language/nunjucks-template.ts";
import type { Field } from "./parse.ts";
import { type Span, wholeFile } from "./source.ts";

export interface Typed {
  expr: Expr;
  type: Type;
}

/** Lowers each kind of field that the schema marks: expression, template, text and data. */
export class FieldLowering {
  readonly compilation: Compilation;
  readonly checker: Checker;

  constructor(compilation: Compilation) {
    this.compilation = compilation;
    this.checker = new Checker(compilation);
  }

  builder(): Builder {
    return new Builder(this.compilation);
  }

  expression(field: Field<Expression>, builder = this.builder(), locals?: Record<string, string>): Expr {
    return typeof field.value === "string"
      ? lowerBareExpression(builder, field.fragment, locals)
      : builder.literal(field.value, field.span);
  }

  /** An expression, or `cases` as a chain of choices. */
  computation(field: Field<Computation>, builder = this.builder(), locals?: Record<string, string>): Expr {
    const { value } = field;
    if (typeof value !== "object") return this.expression(field.as(value), builder, locals);
    const lower = (part: Field<Expression>) => this.expression(part, builder, locals);
    const otherwise = field.as(value).get("else");
    const cases = field.as(value).at("cases").members();
    return cases.reduceRight(
      (no, each, i) => {
        const [when, yes] = [each.get("when"), lower(each.at("then"))];
        const isLast = i === cases.length - 1 && !otherwise;
        if (when && (when.value !== true || !isLast))
          return this.compilation.place({ if: lower(when), yes, no }, each.span);
        return isLast
          ? yes
          : this.compilation.mistake("missing-key", each.span, 'only the last case may leave out "when"');
      },
      otherwise ? lower(otherwise) : builder.literal(null, field.span),
    );
  }

  /** A string that is exactly `{{ … }}` is that expression, with its type. */
  template(field: Field<string>, builder = this.builder()): Expr {
    const { fragment } = field;
    return this.collapse(lowerNunjucks(builder, fragment), { fragment, start: 0, end: fragment.text.length }, builder);
  }

  /** YAML whose strings are templates. */
  data(field: Field<Json>, builder = this.builder()): Expr {
    const { value } = field;
    if (typeof value === "string") return this.template(field.as(value), builder);
    if (Array.isArray(value))
      return this.compilation.place(
        {
          list: field
            .as(value)
            .members()
            .map((item) => this.data(item, builder)),
        },
        field.span,
      );
    if (!isFields(value)) return builder.literal(value, field.span);
    return this.compilation.place(
      {
        object: Object.fromEntries(
          field
            .as(value)
            .members()
            .map((each) => [each.name, this.data(each, builder)]),
        ),
      },
      field.span,
    );
  }

  /** A template that must give text, checked. */
  text(field: Field<TextTemplate>, env: Env): Expr {
    const { value } = field;
    const expr = typeof value === "string" ? this.template(field.as(value)) : this.file(field.as(value).at("file"));
    this.checker.expect(expr, env, SCALARS, "printing");
    return expr;
  }

  /** Text for a file or a commit, where the author's own words must stay apart from values, which are escaped. */
  prose(field: Field<TextTemplate>, env: Env): Expr {
    const expr = this.text(field, env);
    return "value" in expr && expr.value === field.value ? { text: [String(expr.value)] } : expr;
  }

  optionalText(field: Field<TextTemplate> | undefined, env: Env): Expr | undefined {
    return field && this.text(field, env);
  }

  typed(expr: Expr, env: Env): Typed {
    return { expr, type: this.checker.check(expr, env) };
  }

  private file(reference: Field<string>): Expr {
    const file = this.compilation.loadReference(reference.value, reference.span);
    if (!file) return MISTAKE;
    const builder = this.builder();
    const text = /\.hbs$/i.test(file.path) ? lowerHandlebars(builder, file) : lowerNunjucks(builder, wholeFile(file));
    return this.compilation.place({ text }, reference.span);
  }

  private collapse(parts: Part[], span: Span, builder: Builder): Expr {
    const [only = "", second] = parts;
    if (second === undefined && typeof only === "string") return builder.literal(only, span);
    const isExpression = typeof only !== "string" && !("do" in only || "set" in only || "raw" in only);
    return second === undefined && isExpression ? only : this.compilation.place({ text: parts }, span);
  }
}
