import { Fault, messageOf } from "../core/fault.ts";
import { ANY } from "../core/types.ts";
import type { Value } from "../core/values.ts";
import { readYaml } from "../formats/data.ts";
import { pick } from "./http.ts";
import { readLimited } from "./read-limited.ts";

export function recordedAnswers(file: string): (blueprint: string, step: string) => Value {
  let answers: Value;
  try {
    answers = readYaml(file, readLimited(file, "profileBytes"), ANY);
  } catch (error) {
    throw new Fault("route-unavailable", `the recorded answers cannot be read: ${messageOf(error)}`);
  }
  return (blueprint, step) => {
    const answer = pick(answers, blueprint, step);
    if (answer === undefined) throw new Fault("answer-missing", `${file} has no answer under ${blueprint}, ${step}`);
    return answer;
  };
}
