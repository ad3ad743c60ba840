import { readFileSync } from "node:fs";
import { Fault, messageOf } from "../../core/fault.ts";
import { ANY } from "../../core/types.ts";
import type { Value } from "../../core/values.ts";
import { readYaml } from "../../formats/data.ts";
import type { ModelRoute } from "../../run/ports.ts";
import { pick } from "../http.ts";

/** Answers from a file, by blueprint and step. Every run that gets one says so. */
export function recordedModel(file: string): ModelRoute {
  let answers: Value;
  try {
    answers = readYaml(file, readFileSync(file, "utf8"), ANY);
  } catch (error) {
    throw new Fault("route-unavailable", `the recorded answers cannot be read: ${messageOf(error)}`);
  }
  return {
    async complete({ blueprint, step, answer: type }) {
      const answer = pick(answers, blueprint, step);
      if (answer === undefined) throw new Fault("answer-missing", `${file} has no answer under ${blueprint}, ${step}`);
      const text = !type && typeof answer === "string" ? answer : JSON.stringify(answer);
      return { text, end: "whole", usage: { input_tokens: 0, output_tokens: 0 }, recorded: true };
    },
  };
}
