import type { ReadGlobStep, ReadStep } from "../../generated/formats.ts";
import { Fault, holdTo } from "../core/fault.ts";
import type { Value } from "../core/values.ts";
import { readAs } from "../formats/read.ts";
import type { Executor, StepContext } from "./context.ts";

export const read: Executor<ReadStep> = (step, context) => content(context.text(step.path), step, context);

export const readGlob: Executor<ReadGlobStep> = async (step, context) => {
  const paths = (await context.files.list(step.glob, asOf(step, context))).slice(-(step.last ?? Infinity));
  holdTo("globFiles", paths.length, `the glob ${step.glob}`);
  return Promise.all(paths.map(async (path) => ({ path, content: await content(path, step, context) })));
};

const asOf = (step: ReadStep | ReadGlobStep, context: StepContext) => step.at && context.moment(context.text(step.at));

async function content(path: string, step: ReadStep | ReadGlobStep, context: StepContext): Promise<Value> {
  const { reading } = step;
  const at = asOf(step, context);
  try {
    const text = await context.files.read(path, at);
    if (text === null)
      throw new Fault(
        "file-missing",
        `${path} is not on the branch${at ? " at that time" : "; a run reads only what is committed"}`,
      );
    return await readAs(path, text, reading, reading.section && context.text(reading.section));
  } catch (error) {
    if (step.optional && error instanceof Fault && error.code === "file-missing") return null;
    throw error;
  }
}
