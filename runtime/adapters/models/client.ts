import type { ModelRoute as Configured } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import type { ModelReply, ModelRoute } from "../../run/ports.ts";
import { describeResponse, http, isPassing, jsonOf } from "../http.ts";
import type { Settings } from "../settings.ts";
import { anthropic } from "./anthropic.ts";
import { llmConnect } from "./llm-connect.ts";
import { openai } from "./openai.ts";
import { postToModel } from "./post.ts";

const PROTOCOLS = { openai, anthropic, "llm-connect": llmConnect };

export function httpModel(route: Configured, name: string, settings: Settings): ModelRoute {
  const protocol = PROTOCOLS[route.api];
  const endpoint = {
    route,
    url: settings.url(route.url, `${name}.url`),
    key: settings.secret(route.key, `${name}.key`),
  };
  const scrub = (text: string) => settings.secrets.scrub(text);

  return {
    prices: route.prices,
    async probe() {
      const { url, headers } = protocol.request({ model: "", messages: [], maxTokens: 1 }, endpoint);
      const response = await http({ url: new URL(protocol.probePath, url).href, headers, timeoutMs: 10_000 }).catch(
        (error) => {
          throw new Fault("route-unavailable", `cannot reach ${messageOf(error)}; check ${name}.url in the profile`);
        },
      );
      if (response.status === 401 || response.status === 403)
        throw new Fault(
          "route-unavailable",
          `the key is refused (${describeResponse(response, scrub)}); check ${name}.key in the profile`,
        );
      if (response.status >= 500)
        throw new Fault("route-unavailable", `it answers ${describeResponse(response, scrub)}`);
      return `${new URL(url).origin} answers`;
    },
    complete(request, signal) {
      const { body, ...target } = protocol.request(request, endpoint);
      const posting = { ...target, body: JSON.stringify(body), route, name, model: request.model, signal, scrub };
      return postToModel<ModelReply>(posting, (response, lasting) => {
        if (response.status >= 300) throw lasting(describeResponse(response, scrub));
        const reply = protocol.reply(jsonOf(response));
        if (!reply) throw lasting(`its answer is not in the ${route.api} format: ${describeResponse(response, scrub)}`);
        if (!("error" in reply)) return reply;
        const problem = `it reported an error inside HTTP 200: ${scrub(reply.error).slice(0, 300)}`;
        if (!isPassing(reply.status ?? 0)) throw lasting(problem);
        return { problem };
      });
    },
  };
}
