import type { AssertSource, Expr, Expression, NamedComputations, QuerySource, Type } from "../../generated/formats.ts";
import { ABSENT, objectOf } from "../../runtime/core/types.ts";
import type { Field } from "../parse.ts";
import type { StepLowering } from "./context.ts";

/** Words that expressions already use. */
export const RESERVED = new Set("inputs run each item loop and or not if else in is true false none null".split(" "));

export const compute: StepLowering<NamedComputations> = (field, site) => {
  const { fields } = site.unit;
  const values: Record<string, Expr> = {};
  const types: Record<string, Type> = {};
  let { env } = site;
  for (const each of field.members()) {
    if (RESERVED.has(each.name) && each.name !== "item")
      fields.compilation.report("reserved-name", each.keySpan, each.name);
    const { expr, type } = fields.typed(fields.computation(each), env);
    [values[each.name], types[each.name]] = [expr, type];
    if (!RESERVED.has(each.name) || each.name === "item") env = env.with(each.name, type);
  }
  return { step: { kind: "compute", values }, type: objectOf(types) };
};

/** A query is its stages as list operations, one inside the next. */
export const query: StepLowering<QuerySource> = (field, { unit: { fields }, env }) => {
  const builder = fields.builder();
  const as = builder.fresh("item");
  const ofItem = (part: Field<Expression>) => fields.expression(part, builder, { item: as });
  let value = fields.expression(field.at("from"), builder);
  const stage = (apply: string, part: Field<unknown>, by: Expr, descending?: boolean) => {
    value = fields.compilation.place({ apply, to: value, as, by, descending }, part.span);
  };

  const [where, group, sort, limit, select] = [
    field.get("where"),
    field.get("group"),
    field.get("sort"),
    field.get("limit"),
    field.get("select"),
  ];
  if (where) stage("filter", where, ofItem(where));
  if (group) stage("group", group, ofItem(group));
  if (sort) {
    const keys = sort.value;
    const by = Array.isArray(keys)
      ? fields.compilation.place({ list: sort.as(keys).members().map(ofItem) }, sort.span)
      : ofItem(sort.as(keys));
    stage("sort", sort, by, field.value.descending);
  } else if (field.value.descending)
    fields.compilation.report("missing-key", field.at("descending").keySpan, 'descending needs the key "sort"');
  if (limit) value = builder.call("head", [value, fields.expression(limit, builder)], limit.span);
  if (select) {
    const shape = select.value;
    const named = (parts: Field<NamedComputations>) =>
      Object.fromEntries(parts.members().map((each) => [each.name, fields.computation(each, builder, { item: as })]));
    stage(
      "map",
      select,
      typeof shape === "object"
        ? fields.compilation.place({ object: named(select.as(shape)) }, select.span)
        : ofItem(select.as(shape)),
    );
  }
  return { step: { kind: "query", value }, type: fields.checker.expect(value, env, ["array"], "from") };
};

export const assert: StepLowering<AssertSource> = (field, { unit: { fields }, env }) => {
  const that = fields.expression(field.at("that"));
  const [holds, fails] = fields.checker.branch(that, env);
  const message = fields.optionalText(field.get("message"), fails) ?? { value: `${field.value.that} does not hold` };
  return { step: { kind: "assert", that, message }, type: ABSENT, establishes: holds };
};
