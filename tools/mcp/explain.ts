import { z } from "zod";
import { explain } from "../explain.ts";
import { toMermaid } from "../mermaid.ts";
import { Draft, diagnosticsField, draftInput } from "./draft.ts";
import { tool } from "./tool.ts";

export const explainPlan = tool({
  name: "explain_plan",
  title: "Explain a plan",
  description:
    "Says in plain words when a blueprint, saved or not, runs, and what it reads, sends to a model, writes, publishes and emits. Show this to the owner before the blueprint is saved.",
  input: draftInput.extend({ mermaid: z.boolean().optional().describe("Also draw the steps as a Mermaid graph.") }),
  output: z.object({
    digest: z.string().nullable().describe("The plan's. Null, with no sections, if the blueprint does not compile."),
    sections: z.array(z.object({ title: z.string(), lines: z.array(z.string()) })),
    mermaid: z.string().optional(),
    diagnostics: diagnosticsField,
  }),

  call({ root }, input) {
    const { plan, diagnostics } = new Draft(root, input).compile();
    if (!plan) return { digest: null, sections: [], diagnostics };
    return {
      digest: plan.digest,
      sections: explain(plan),
      mermaid: input.mermaid ? toMermaid(plan) : undefined,
      diagnostics,
    };
  },
});
