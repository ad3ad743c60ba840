import type { Plan } from "../generated/formats.ts";
import { mayWrite, namesUsedBy } from "../runtime/core/plan.ts";
import { describeStep } from "./describe-step.ts";

/** Mermaid's own entities, so that no path or name can end a label. */
const label = (text: string) =>
  `"${text.replace(/[^\p{L}\p{N} .,:/@_-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;

/** The steps, with an arrow wherever one uses another's value. */
export function toMermaid({ steps, commit, publish, completion }: Plan): string {
  const nodes = new Map(steps.map(({ id }, i) => [id, `s${i + 1}`]));
  const arrowsInto = (node: string, names: string[]) =>
    names.flatMap((name) => (nodes.has(name) && nodes.get(name) !== node ? [`${nodes.get(name)} --> ${node}`] : []));
  const ending = [commit && "commit", publish?.push && "push", publish?.pull_request && "pull_request", "event"].filter(
    Boolean,
  );
  const lines = [
    ...steps.map((step) => `${nodes.get(step.id)}[${label(`${step.id}: ${describeStep(step)}`)}]`),
    ...steps.flatMap((step) => arrowsInto(nodes.get(step.id) ?? "", namesUsedBy(step))),
    ...(commit
      ? arrowsInto(
          "commit",
          steps.filter(mayWrite).map(({ id }) => id),
        )
      : arrowsInto("event", namesUsedBy(completion))),
    `${ending.join(" --> ")}([${label(completion.event)}])`,
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
