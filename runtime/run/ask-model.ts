import { Fault } from "../core/fault.ts";
import type { ModelQuestion } from "../core/ports.ts";
import { own, quote, type Value } from "../core/values.ts";
import { askAgain, jsonRule, parseAnswer } from "./answer-schema.ts";
import type { Asking } from "./ask.ts";
import { checkBudget, estimateTokens, metered, priced, promptOf } from "./budget.ts";
import type { ModelRequest } from "./ports.ts";

/** Tries the declared models in order. Only one that is unavailable hands over to the next. */
export async function askModel(question: ModelQuestion, asking: Asking): Promise<Value> {
  const names = [asking.plan.model?.name ?? "", ...(asking.plan.model?.fallback ?? [])];
  for (const [i, name] of names.slice(0, -1).entries()) {
    try {
      return await converse(name, question, asking);
    } catch (error) {
      if (!(error instanceof Fault) || error.code !== "model-unavailable") throw error;
      asking.services.onNotice?.(`${error.message}; trying ${names[i + 1]}`);
    }
  }
  return converse(names.at(-1) ?? "", question, asking);
}

/** An answer that does not fit gets one second ask, which quotes what was wrong. */
async function converse(model: string, { system, prompt, answer }: ModelQuestion, asking: Asking): Promise<Value> {
  const { plan, services } = asking;
  const { route: routeName = "", max_tokens: maxTokens = 0, temperature } = plan.model ?? {};
  const route = await services.routes.model(routeName);
  const price = own(route.prices, model);
  // Some servers never show the model a response format, so the schema is in the prompt as well.
  const instruction = answer && `Answer with ${jsonRule(answer)}`;
  const request: ModelRequest = {
    model,
    system: [system, instruction].filter(Boolean).join("\n\n") || undefined,
    messages: [{ role: "user", content: prompt }],
    answer,
    maxTokens,
    temperature,
  };

  for (;;) {
    await checkBudget(priced(estimateTokens(promptOf(request)), maxTokens, price), asking.spent(), plan, services);
    const { text, end, usage: reported } = await route.complete(request, asking.signal);
    const parsed = end === "whole" ? parseAnswer(text, answer) : { problem: end };
    await asking.keep({
      ...("value" in parsed && parsed),
      text,
      model,
      usage: metered(reported, promptOf(request), text, price),
    });

    if ("value" in parsed) return parsed.value;
    if (end === "truncated")
      throw new Fault(
        "model-truncated",
        `${model} was cut off at max_tokens (${maxTokens}); raise it, or ask for less`,
      );
    if (end === "refused")
      throw new Fault("model-refused", `${model} declined to answer${text ? `: ${quote(text)}` : ""}`);
    if (request.messages.length > 1 || !answer)
      throw new Fault("answer-invalid", `${model}'s answer cannot be used: ${parsed.problem}`);
    request.messages.push(
      { role: "assistant", content: text || "(empty)" },
      { role: "user", content: askAgain(parsed.problem) },
    );
  }
}
