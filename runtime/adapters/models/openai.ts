import type { ModelRoute } from "../../../generated/formats.ts";
import { joinUrl, numberAt, pick, textAt } from "../http.ts";
import { type Protocol, strictSchema } from "./protocol.ts";

/** OpenAI's reasoning models reject max_tokens, and Ollama does not list max_completion_tokens. */
export const tokenFieldOf = ({ token_field }: ModelRoute, url: string): string =>
  token_field ?? (/(^|\.)openai\.(azure\.)?com$/.test(new URL(url).hostname) ? "max_completion_tokens" : "max_tokens");

export const openai: Protocol = {
  probePath: "../models",

  request({ model, system, messages, answer, maxTokens, temperature }, { url, key, route }) {
    const { hostname } = new URL(url);
    const schema = strictSchema(answer, true);
    return {
      url: joinUrl(url, "chat/completions"),
      headers: { authorization: key && `Bearer ${key}` },
      body: {
        model,
        messages: system ? [{ role: "system", content: system }, ...messages] : messages,
        [tokenFieldOf(route, url)]: maxTokens,
        temperature,
        response_format: schema && { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
        // Otherwise OpenRouter may pick a provider that ignores the format.
        provider: schema && hostname === "openrouter.ai" ? { require_parameters: true } : undefined,
      },
    };
  },

  reply(json) {
    const choice = pick(json, "choices", 0);
    const [reason, error] = [textAt(choice, "finish_reason"), pick(json, "error") ?? pick(choice, "error")];
    if (error || reason === "error")
      return {
        error: textAt(error, "message") ?? textAt(error) ?? "the provider failed",
        status: numberAt(error, "code"),
      };
    if (!pick(choice, "message")) return undefined;
    const refusal = textAt(choice, "message", "refusal");
    return {
      text: refusal || (textAt(choice, "message", "content") ?? ""),
      end: refusal || reason === "content_filter" ? "refused" : reason === "length" ? "truncated" : "whole",
      usage: {
        input_tokens: numberAt(json, "usage", "prompt_tokens"),
        output_tokens: numberAt(json, "usage", "completion_tokens"),
        cost: numberAt(json, "usage", "cost"),
      },
    };
  },
};
