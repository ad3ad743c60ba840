import type { AgentStep } from "../../generated/formats.ts";
import { agentAnswer } from "../core/agent.ts";
import { Fault } from "../core/fault.ts";
import { digest } from "../core/plan.ts";
import { asFields, print, quote } from "../core/values.ts";
import type { Executor } from "./context.ts";

/** What the agent changed is part of its answer, so it enters the overlay in the same way live, in a test and in a replay. */
export const agent: Executor<AgentStep> = async (step, context) => {
  const { tools, model, reasoning, budget, requires, env, report } = step;
  const seen = await context.files.all(true);
  const answer = asFields(
    await context.ask(
      {
        kind: "agent",
        system: step.persona && context.text(step.persona),
        prompt: context.text(step.prompt),
        tools,
        model,
        reasoning,
        budget,
        requires,
        env,
        report,
        view: digest(JSON.stringify(seen)),
        answer: agentAnswer(report),
      },
      seen,
    ),
  );
  const files = Object.entries(asFields(answer.files ?? {})).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [path, text] of files) {
    if (tools === "read") throw new Fault("path-refused", `cannot write ${quote(path)}: the agent may only read`);
    await context.files.write(path, text === null ? null : print(text));
  }
  return { report: answer.report ?? null, paths: files.map(([path]) => path) };
};
