import type { FileFormat, GitLogSource, Reading, ReadSource, Type } from "../../generated/formats.ts";
import {
  ANY,
  BOOLEAN,
  DATE_TIME,
  kindsOf,
  listOf,
  objectOf,
  optional,
  SCALARS,
  STRING,
} from "../../runtime/core/types.ts";
import { checkMoment } from "../check/constants.ts";
import type { Field } from "../parse.ts";
import { lowerFields, lowerSchema } from "../schema.ts";
import { forbid, lowerPath, oneOf, type StepLowering, type StepSite } from "./context.ts";

type ReadingSource = Pick<ReadSource, "as" | "columns" | "schema" | "section" | "head" | "tail">;

const LINE_OPTIONS = ["section", "head", "tail"] as const;
const NOT_FOR: Record<FileFormat, readonly (keyof ReadingSource)[]> = {
  text: ["columns", "schema"],
  lines: ["columns", "schema"],
  tasks: ["columns", "schema"],
  table: ["schema"],
  csv: ["schema", "section"],
  json: ["columns", ...LINE_OPTIONS],
  yaml: ["columns", ...LINE_OPTIONS],
  front_matter: ["columns", ...LINE_OPTIONS],
};
const TASK = objectOf({ text: STRING, done: BOOLEAN, section: STRING });
const UNTYPED_ROW: Type = { type: "object", rest: STRING };

export function lowerReading(field: Field<ReadingSource>, site: StepSite): { reading: Reading; type: Type } {
  const { fields } = site.unit;
  const { as = "text", head, tail } = field.value;
  const [columns, schema] = [field.get("columns"), field.get("schema")];
  forbid(field, NOT_FOR[as], `as: ${as}`, site);
  const declared = columns ? lowerColumns(columns, site) : schema && lowerSchema(fields.compilation, schema);
  const rows = listOf(declared ?? UNTYPED_ROW);
  const types: Partial<Record<FileFormat, Type>> = {
    text: STRING,
    lines: listOf(STRING),
    tasks: listOf(TASK),
    table: rows,
    csv: rows,
  };
  const isSound = NOT_FOR[as].every((key) => field.value[key] === undefined);
  return {
    reading: { as, type: declared, section: fields.optionalText(field.get("section"), site.env), head, tail },
    type: isSound ? (types[as] ?? declared ?? ANY) : { type: "never" },
  };
}

function lowerColumns(columns: Field<NonNullable<ReadSource["columns"]>>, { unit }: StepSite): Type {
  const { compilation } = unit.fields;
  const row = lowerFields(compilation, columns);
  for (const column of columns.members()) {
    const type = row.properties?.[column.name];
    if (type && !kindsOf(type).every((kind) => SCALARS.includes(kind)))
      compilation.report("invalid-schema", column.span, "a cell holds text, a number or a boolean");
  }
  return row;
}

export const read: StepLowering<ReadSource> = (field, site) => {
  const source = oneOf(field, ["path", "glob"], site);
  const { reading, type } = lowerReading(field, site);
  const options = {
    at: site.unit.fields.optionalText(field.get("at"), site.env),
    optional: field.value.optional,
    reading,
  };
  checkMoment(site.unit.fields.compilation, options.at);
  const [path, glob] = [field.get("path"), field.get("glob")];
  if (source && path) {
    forbid(field, ["last"], "path", site);
    return {
      step: { kind: "read", path: lowerPath(path, site, "read"), ...options },
      type: options.optional ? optional(type) : type,
    };
  }
  if (!source || !glob) return undefined;
  site.unit.paths.useGlob(glob);
  const content = options.optional && reading.section ? optional(type) : type;
  return {
    step: { kind: "read_glob", glob: glob.value, last: field.value.last, ...options },
    type: listOf(objectOf({ path: STRING, content })),
  };
};

const COMMIT = objectOf({
  sha: STRING,
  author: STRING,
  date: { ...DATE_TIME, description: "When it was committed, in UTC." },
  subject: STRING,
  body: STRING,
  run: { ...optional(STRING), description: "The run that made it, if the runtime did." },
});

export const gitLog: StepLowering<GitLogSource> = (source, { unit: { fields }, env }) => {
  const field = source.as(source.value ?? {});
  const limitSource = field.get("limit");
  const limit = limitSource && fields.data(limitSource);
  if (limit) fields.checker.expect(limit, env, ["number"], "limit");
  const [since, until, range] = (["since", "until", "range"] as const).map((key) =>
    fields.optionalText(field.get(key), env),
  );
  for (const moment of [since, until]) checkMoment(fields.compilation, moment);
  const paths = field
    .get("paths")
    ?.members()
    .map((path) => fields.text(path, env));
  return { step: { kind: "git_log", limit, since, until, range, paths }, type: listOf(COMMIT) };
};
