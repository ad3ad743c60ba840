import type { DeleteStep, WriteDataStep, WriteStep } from "../../generated/formats.ts";
import { targetOf } from "../core/escape.ts";
import { Fault } from "../core/fault.ts";
import { asFields, asList, type Value } from "../core/values.ts";
import type { Executor } from "./context.ts";

export const write: Executor<WriteStep> = async (step, context) => {
  const path = context.text(step.path);
  await context.files.write(path, context.text(step.text, targetOf(path)));
  return { path };
};

export const writeData: Executor<WriteDataStep> = async (step, context) => {
  const path = context.text(step.path);
  await context.files.write(path, await serialise(path, context.value(step.data), step.columns));
  return { path };
};

export const remove: Executor<DeleteStep> = async (step, context) => {
  const path = context.text(step.path);
  await context.files.write(path, null);
  return { path };
};

async function serialise(path: string, data: Value, columns?: string[]): Promise<string> {
  const target = targetOf(path);
  if (target === "csv") return (await import("../formats/csv.ts")).writeCsv(asList(data).map(asFields), columns);
  if (target === "json") return (await import("../formats/data.ts")).writeJson(data);
  if (target === "yaml") return (await import("../formats/data.ts")).writeYaml(data);
  throw new Fault("path-refused", `data needs a .json, .yaml, .yml or .csv file, not ${path}`);
}
