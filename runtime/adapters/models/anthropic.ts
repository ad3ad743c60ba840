import { joinUrl, numberAt, pick, textAt } from "../http.ts";
import { type Protocol, strictSchema } from "./protocol.ts";

export const anthropic: Protocol = {
  probePath: "models",

  request({ model, system, messages, answer, maxTokens, temperature }, { url, key }) {
    const schema = strictSchema(answer, false);
    return {
      url: joinUrl(url.replace(/\/v1\/?$/, ""), "v1/messages"),
      headers: { "x-api-key": key, "anthropic-version": "2023-06-01" },
      body: {
        model,
        system,
        messages,
        max_tokens: maxTokens,
        temperature,
        output_config: schema && { format: { type: "json_schema", schema } },
      },
    };
  },

  reply(json) {
    const [blocks, reason] = [pick(json, "content"), textAt(json, "stop_reason")];
    if (pick(json, "error"))
      return {
        error: textAt(json, "error", "message") ?? "the provider failed",
        status: textAt(json, "error", "type") === "overloaded_error" ? 529 : undefined,
      };
    if (!Array.isArray(blocks)) return undefined;
    const end =
      reason === "end_turn"
        ? "whole"
        : reason === "refusal"
          ? "refused"
          : reason === "max_tokens" || reason === "model_context_window_exceeded"
            ? "truncated"
            : undefined;
    if (!end) return { error: `the model stopped with ${reason}` };
    return {
      text: blocks.map((block) => (textAt(block, "type") === "text" ? textAt(block, "text") : "")).join(""),
      end,
      usage: {
        input_tokens: numberAt(json, "usage", "input_tokens"),
        output_tokens: numberAt(json, "usage", "output_tokens"),
      },
    };
  },
};
