import type { Plan, Step } from "../generated/formats.ts";
import { allSteps, changesFile } from "../runtime/core/plan.ts";
import { describe, either } from "../runtime/core/types.ts";
import { quote } from "../runtime/core/values.ts";
import { powersOf } from "./authority.ts";
import { describeStep, sketch } from "./describe-step.ts";
import { promptSources } from "./prompt-sources.ts";

export interface Section {
  title: string;
  lines: string[];
}

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export function explain(plan: Plan): Section[] {
  const {
    id,
    owner,
    description,
    schedule,
    enabled,
    inputs,
    model,
    budget = {},
    approval,
    completion,
    skip_if_exists,
    rollback,
  } = plan;
  const powers = powersOf(plan);
  const may = (...kinds: string[]) =>
    powers.filter(({ kind }) => kinds.includes(kind)).map(({ phrase }) => `It may ${phrase}.`);
  const orElse = (lines: string[], nothing: string) => (lines.length > 0 ? lines : [nothing]);
  const result =
    completion.data && "object" in completion.data
      ? `, with ${either(Object.keys(completion.data.object), "and")}`
      : "";

  const sections: Record<string, (string | false | undefined)[]> = {
    [id]: [description?.trim(), `Owned by ${owner}.`],
    Runs: [
      schedule ? `Due at "${schedule.cron}" in ${schedule.timezone ?? "UTC"}.` : "Only when asked.",
      enabled === false && "It is disabled, so it runs only by hand.",
      skip_if_exists && `It is skipped if ${sketch(skip_if_exists)} exists.`,
      ...Object.entries(inputs.properties ?? {}).map(
        ([name, type]) =>
          `The input ${name} is ${describe(type)}${type.default === undefined ? "" : `, by default ${quote(type.default)}`}.`,
      ),
    ],
    Reads: orElse(may("read", "history"), "Nothing."),
    "Sends to a model": model
      ? [
          `The model is ${either([model.name, ...(model.fallback ?? [])], "or else")}, on route ${model.route}, for answers of up to ${model.max_tokens} tokens.`,
          ...Array.from(promptSources(plan), promptLine),
        ]
      : ["Nothing."],
    Reaches: may("credential", "mail", "fetch", "exec", "agent"),
    Writes: orElse(
      [
        ...allSteps(plan.steps)
          .filter(changesFile)
          .map((step) => `It ${describeStep(step)}.`),
        ...may("write"),
      ],
      "Nothing.",
    ),
    Publishes: [
      ...orElse(may("publish"), plan.commit ? "Nothing. Its one commit stays in this repository." : "Nothing."),
      approval && `A person must approve the diff within ${approval.expires}.`,
    ],
    Emits: [
      `${completion.event}${result}, ${completion.route ? `on route ${completion.route}` : "to the ledger alone"}.`,
    ],
    Spends: Object.entries(budget).map(([measure, most]) => sentence(`${measure}: at most ${most} in a run`)),
    Steps: stepLines(plan.steps, ""),
    Rollback: [rollback?.trim()],
  };
  return Object.entries(sections)
    .map(([title, lines]) => ({ title, lines: lines.filter((line) => typeof line === "string") }))
    .filter(({ lines }) => lines.length > 0);
}

function promptLine([step, sources]: [string, string[]]): string {
  return `Step ${step} sends ${sources.length > 0 ? `text from ${either(sources, "and")}` : "only its own prompt"}.`;
}

function stepLines(steps: readonly Step[], indent: string): string[] {
  return steps.flatMap((step, i) => [
    `${indent}${i + 1}. ${step.id.includes("#") ? "It" : step.id} ${describeStep(step)}${step.for_each ? `, for each of up to ${step.for_each.max} items` : ""}${step.if ? ", if a condition holds" : ""}.`,
    ...(step.kind === "module" ? stepLines(step.steps, `${indent}   `) : []),
  ]);
}
