import type { GenerateStep } from "../../generated/formats.ts";
import type { Executor } from "./context.ts";

export const generate: Executor<GenerateStep> = (step, context) =>
  context.ask({
    kind: "model",
    system: step.system && context.text(step.system),
    prompt: context.text(step.prompt),
    answer: step.answer,
  });
