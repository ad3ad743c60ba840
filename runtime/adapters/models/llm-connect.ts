import { joinUrl, numberAt, pick, textAt } from "../http.ts";
import type { Protocol } from "./protocol.ts";

/** It takes one prompt. Whether /execute accepts a response format is unconfirmed, so the schema goes in the prompt alone. */
export const llmConnect: Protocol = {
  probePath: "health",

  request({ model, system, messages, maxTokens, temperature }, { url, key }) {
    const turns = messages.map(({ role, content }) => (role === "assistant" ? `You answered:\n${content}` : content));
    return {
      url: joinUrl(url, "execute"),
      headers: { authorization: key && `Bearer ${key}` },
      body: {
        prompt: [...(system ? [system] : []), ...turns].join("\n\n"),
        config: { model_name: model, max_tokens: maxTokens, temperature },
      },
    };
  },

  reply(json) {
    const [text, reason] = [textAt(json, "content"), textAt(json, "finish_reason")?.toLowerCase() ?? ""];
    if (pick(json, "error") || reason === "error")
      return {
        error: textAt(json, "message") ?? textAt(json, "error") ?? "the provider failed",
        status: numberAt(json, "provider_status"),
      };
    if (text === undefined) return undefined;
    return {
      text,
      end: ["length", "max_tokens"].includes(reason)
        ? "truncated"
        : ["content_filter", "refusal", "safety"].includes(reason)
          ? "refused"
          : "whole",
      usage: {
        input_tokens: numberAt(json, "usage", "prompt_tokens"),
        output_tokens: numberAt(json, "usage", "completion_tokens"),
      },
    };
  },
};
