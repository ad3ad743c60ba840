import type { AppendRowsStep, AppendStep } from "../../generated/formats.ts";
import { targetOf } from "../core/escape.ts";
import { asFields, asList } from "../core/values.ts";
import { appendText } from "../formats/insert.ts";
import { appendTableRows } from "../formats/table.ts";
import type { Executor } from "./context.ts";

export const append: Executor<AppendStep> = async (step, context) => {
  const path = context.text(step.path);
  const text = context.text(step.text, targetOf(path));
  if (text.trim() === "") return { path, added: 0 };
  const section = step.section && context.text(step.section);
  await context.files.write(path, appendText(path, await context.files.read(path), text, step.at, section));
  return { path, added: text.trimEnd().split("\n").length };
};

export const appendRows: Executor<AppendRowsStep> = async (step, context) => {
  const path = context.text(step.path);
  const rows = asList(context.value(step.rows)).map(asFields);
  if (rows.length === 0) return { path, added: 0 };
  const add = targetOf(path) === "csv" ? (await import("../formats/csv.ts")).appendCsvRows : appendTableRows;
  const section = step.section && context.text(step.section);
  const { text, added } = add(path, await context.files.read(path), {
    rows,
    at: step.at,
    unique: step.unique,
    section,
  });
  await context.files.write(path, text);
  return { path, added };
};
