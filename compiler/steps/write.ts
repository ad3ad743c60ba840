import type {
  AppendSource,
  DeleteSource,
  Expr,
  Json,
  TextTemplate,
  Type,
  WriteSource,
} from "../../generated/formats.ts";
import { targetOf } from "../../runtime/core/escape.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { INTEGER, itemsOf, objectOf, present, SCALARS, STRING } from "../../runtime/core/types.ts";
import { hasKnownExtension, outline } from "../check/grants.ts";
import type { Field } from "../parse.ts";
import { forbid, lowerPath, oneOf, type StepLowering, type StepSite } from "./context.ts";

const WRITTEN = objectOf({ path: STRING });
const APPENDED = objectOf({ path: STRING, added: { ...INTEGER, description: "How many rows or lines were added." } });

/** Undefined where only the run can tell. */
const targetOfPath = (path: Expr) => (hasKnownExtension(path) ? targetOf(outline(path)) : undefined);

export const write: StepLowering<WriteSource> = (field, site) => {
  const { fields } = site.unit;
  const path = lowerPath(field.at("path"), site, "write");
  const form = oneOf(field, ["text", "data"], site);
  const [text, source] = [field.get("text"), field.get("data")];
  if (form && text) return { step: { kind: "write", path, text: lowerText(text, path, site) }, type: WRITTEN };
  if (!form || !source) return undefined;

  const target = targetOfPath(path);
  if (target && !["json", "yaml", "csv"].includes(target))
    fields.compilation.report(
      "conflicting-keys",
      source.keySpan,
      "data",
      "a file that is not .json, .yaml, .yml or .csv; write text",
    );
  if (!target && !fields.compilation.failed)
    fields.compilation.report(
      "invalid-path",
      field.at("path").span,
      field.value.path,
      "its extension decides how data is written, so it must be written out",
    );
  if (target !== "csv")
    return {
      step: { kind: "write_data", path, data: fields.typed(fields.data(source), site.env).expr },
      type: WRITTEN,
    };
  const { rows, row } = lowerRows(source, site);
  return { step: { kind: "write_data", path, data: rows, columns: Object.keys(row.properties ?? {}) }, type: WRITTEN };
};

export const append: StepLowering<AppendSource> = (field, site) => {
  const { fields } = site.unit;
  const path = lowerPath(field.at("path"), site, "write");
  const common = { path, section: fields.optionalText(field.get("section"), site.env), at: field.value.at ?? "end" };
  const form = oneOf(field, ["rows", "text"], site);
  const [text, source, unique, target] = [
    field.get("text"),
    field.get("rows"),
    field.get("unique"),
    targetOfPath(path),
  ];
  if (target === "csv") forbid(field, ["section"], "a CSV file", site);
  if (form && text) {
    forbid(field, ["unique"], "text", site);
    return { step: { kind: "append", ...common, text: lowerText(text, path, site) }, type: APPENDED };
  }
  if (!form || !source) return undefined;

  if (target === "json" || target === "yaml" || target === "html")
    forbid(field, ["rows"], "a file that is neither Markdown nor CSV", site);
  const { rows, row } = lowerRows(source, site);
  if (unique && row.properties && !Object.hasOwn(row.properties, unique.value)) {
    fields.compilation.report(
      "unknown-field",
      unique.span,
      "a row",
      unique.value,
      suggest(unique.value, Object.keys(row.properties)),
    );
  }
  return { step: { kind: "append_rows", ...common, unique: unique?.value, rows }, type: APPENDED };
};

export const remove: StepLowering<DeleteSource> = (field, site) => ({
  step: { kind: "delete", path: lowerPath(field.at("path"), site, "write") },
  type: WRITTEN,
});

function lowerText(field: Field<TextTemplate>, path: Expr, { unit: { fields }, env }: StepSite): Expr {
  const text = fields.prose(field, env);
  const hasValues = !("text" in text) || text.text.some((part) => typeof part !== "string");
  if (hasValues && targetOfPath(path) === "csv") {
    fields.compilation.report(
      "conflicting-keys",
      field.keySpan,
      "text with values",
      "a CSV file, where they could break a row or become formulas; use data or rows",
    );
  }
  return text;
}

/** A list of flat objects. */
function lowerRows(field: Field<Json>, { unit: { fields }, env }: StepSite): { rows: Expr; row: Type } {
  const { checker, compilation } = fields;
  const rows = fields.data(field);
  const span = compilation.spanOf(rows);
  if ("value" in rows && typeof rows.value === "string") {
    compilation.report(
      "type-mismatch",
      span,
      `${field.name} needs a list, but this is text; write "{{ ${rows.value} }}"`,
    );
    return { rows, row: { type: "never" } };
  }
  const row = checker.demand(
    itemsOf(checker.expect(rows, env, ["array"], field.name)),
    span,
    ["object"],
    "a table",
    "a row",
  );
  for (const [name, cell] of Object.entries(row.properties ?? {}))
    checker.demand(present(cell), span, SCALARS, "a cell", `the field "${name}"`);
  return { rows, row };
}
