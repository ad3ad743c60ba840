import { explain as explainPlan } from "../../tools/explain.ts";
import { toMermaid } from "../../tools/mermaid.ts";
import { planInMemory } from "../in-memory.ts";
import { answer, type Common, indent, inert, paint } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default function explain(options: Common & { mermaid?: boolean }, id: string): number {
  const plan = planInMemory(options, projectRoot(options), id);
  if (!plan) return 1;
  const [sections, mermaid] = [explainPlan(plan), toMermaid(plan)];
  answer(options, { id, digest: plan.digest, sections, mermaid }, () =>
    options.mermaid
      ? mermaid
      : sections.map(({ title, lines }) => `${paint("bold", title)}\n${indent(inert(lines.join("\n")))}`).join("\n\n"),
  );
  return 0;
}
