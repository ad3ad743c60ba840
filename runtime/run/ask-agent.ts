// An agent's session: what it is told, what it may spend, and what is taken from it afterwards.
import type { Plan } from "../../generated/formats.ts";
import { DEFAULT_AGENT_BUDGET } from "../core/agent.ts";
import { asFault, Fault, type FaultCode } from "../core/fault.ts";
import type { AgentQuestion, Change } from "../core/ports.ts";
import { durationMs, LONGEST_TIMER_MS } from "../core/time.ts";
import { own, quote, type Value } from "../core/values.ts";
import { declaredModel } from "./admit.ts";
import type { AgentResult, AgentSession, Harness } from "./agent-ports.ts";
import { askAgain, jsonRule, parseAnswer } from "./answer-schema.ts";
import type { Asking } from "./ask.ts";
import { checkAllowance, checkBudget, estimateTokens, metered, priced } from "./budget.ts";
import { checkDeclared } from "./overlay.ts";
import { addUsage, NO_USAGE } from "./records.ts";

/** After these, the session goes on from its last reply. After any other fault, that would only lead to it again. */
const RESUMABLE: readonly FaultCode[] = [
  "interrupted",
  "model-unavailable",
  "budget-spent",
  "state-unavailable",
  "lease-lost",
];

export async function askAgent(
  question: AgentQuestion,
  files: readonly Change[],
  env: ReadonlyMap<string, string>,
  asking: Asking,
): Promise<Value> {
  const { plan, services, note, checkpoints } = asking;
  const harness = await services.routes.harness(declaredModel(plan), question);
  const { name, version, models, limitations } = harness;
  await note("agent-started", { harness: name, version, models, tools: question.tools, limitations });

  const { time } = { ...DEFAULT_AGENT_BUDGET, ...question.budget };
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new Fault("over-budget", `the agent's time budget of ${time} is used up`)),
    Math.min(durationMs(time), LONGEST_TIMER_MS),
  );
  let mayAskAgain = question.report !== undefined;
  try {
    const result = await harness.run({
      system: briefing(question, plan),
      prompt: question.prompt,
      reasoning: question.reasoning,
      files,
      env,
      signal: AbortSignal.any([asking.signal, deadline.signal]),
      onRequest: await meter(question, harness, asking),
      review({ report }) {
        const parsed = mayAskAgain ? parseAnswer(report, question.report) : undefined;
        mayAskAgain = false;
        return parsed && "problem" in parsed ? askAgain(parsed.problem) : undefined;
      },
      attest: (evidence) => note("credential", { path: `the account of ${name}`, evidence }),
    });
    const value = answerOf(result, question, plan);
    await asking.keep({ value, model: `${name} ${version}` });
    return value;
  } catch (error) {
    if (!RESUMABLE.includes(asFault(error).code)) await checkpoints.drop();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** It saves the agent from wasting turns. None of it is relied on. */
function briefing({ system, tools, report }: AgentQuestion, { paths }: Plan): string {
  const writable = tools === "read" ? [] : paths.write;
  const rules = [
    "You work unattended in /work, on a copy of some files of a repository. There is no git and no network.",
    writable.length > 0
      ? `Change only text files that match ${writable.join(" or ")}. They are committed for you, and any other change in /work fails the job.`
      : "Change nothing in /work.",
    tools === "shell" && "Keep scratch files and build output in /tmp.",
    report ? `Your last message must be ${jsonRule(report)}` : "End with a short report of what you did.",
  ];
  return [system, rules.filter(Boolean).join(" ")].filter(Boolean).join("\n\n");
}

/**
 * Holds each request to the granted models and the budgets, and records each reply before the agent sees it.
 * A session that was cut off gets its recorded replies again, does its work again in the new sandbox, and goes on.
 */
async function meter(question: AgentQuestion, { models }: Harness, asking: Asking): Promise<AgentSession["onRequest"]> {
  const { plan, services, checkpoints } = asking;
  const { route, max_tokens } = declaredModel(plan);
  const { prices } = await services.routes.model(route);
  const budget = { ...DEFAULT_AGENT_BUDGET, ...question.budget };
  const earlier = await checkpoints.earlier();
  let [requests, spent] = [0, earlier.reduce((sum, { usage }) => addUsage(sum, usage), NO_USAGE)];

  return async ({ model, body, length, send }) => {
    if (!models.includes(model))
      throw new Fault(
        "agent-failed",
        `the agent asked for the model ${quote(model)}, and may use only ${models.join(", ")}`,
      );
    if (++requests > budget.requests)
      throw new Fault("over-budget", `the agent's budget of ${budget.requests} requests is used up`);
    services.secrets.refuse(body, "the agent's prompt");
    const recorded = earlier.shift();
    if (recorded?.model === model && recorded.length === length) return recorded.turn;
    // It has taken another course, so the later replies answer questions that it will not ask.
    earlier.length = 0;

    const price = own(prices, model);
    const most = priced(estimateTokens(body), max_tokens ?? 0, price);
    checkAllowance(most, spent, budget, "the agent");
    await checkBudget(most, asking.spent(), plan, services);
    const { turn, usage: reported } = await send();
    const usage = turn.status < 300 ? metered(reported, body, turn.body, price) : NO_USAGE;
    spent = addUsage(spent, usage);
    await checkpoints.add(requests, { model, length, turn, usage });
    services.secrets.refuse(turn.body, "the model's reply");
    return turn;
  };
}

function answerOf({ report, changes }: AgentResult, question: AgentQuestion, { paths }: Plan): Value {
  for (const { path, problem } of changes) {
    checkDeclared(path, "write", paths);
    if (problem) throw new Fault("path-refused", `cannot write ${quote(path)}: ${problem}`);
  }
  const parsed = question.report ? parseAnswer(report, question.report) : { value: report };
  if ("problem" in parsed) throw new Fault("answer-invalid", `the agent's report cannot be used: ${parsed.problem}`);
  return { report: parsed.value, files: Object.fromEntries(changes.map(({ path, text }) => [path, text])) };
}
