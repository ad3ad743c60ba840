import type { ModuleStep } from "../../generated/formats.ts";
import { conform, describeMisfits } from "../core/conform.ts";
import { Fault } from "../core/fault.ts";
import type { Executor } from "./context.ts";

export const module: Executor<ModuleStep> = async (step, context) => {
  const { value: inputs, misfits } = conform(context.value(step.with), step.inputs, { nullIsMissing: true });
  if (misfits.length > 0) throw new Fault("bad-value", `${step.module}: ${describeMisfits(misfits, "inputs")}`);
  const scope = new Map([
    ["inputs", inputs],
    ["run", context.scope.get("run") ?? null],
  ]);
  return context.value(step.outputs, await context.runSteps(step.steps, scope));
};
