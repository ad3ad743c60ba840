import type { GenerateSource } from "../../generated/formats.ts";
import { STRING } from "../../runtime/core/types.ts";
import { lowerSchema } from "../schema.ts";
import type { StepLowering } from "./context.ts";

export const generate: StepLowering<GenerateSource> = (field, { unit, env, span }) => {
  const { fields, needs } = unit;
  if (!needs.has("model")) needs.set("model", span);
  const schema = field.get("schema");
  const answer = schema && lowerSchema(fields.compilation, schema);
  return {
    step: {
      kind: "generate",
      system: fields.optionalText(field.get("system"), env),
      prompt: fields.text(field.at("prompt"), env),
      answer,
    },
    type: answer ?? STRING,
  };
};
