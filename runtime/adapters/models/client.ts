import { setTimeout as sleep } from "node:timers/promises";
import type { ModelRoute as Configured } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { durationMs } from "../../core/time.ts";
import type { ModelReply, ModelRequest, ModelRoute } from "../../run/ports.ts";
import { describeResponse, http, isPassing, jsonOf, retryAfterMs, Unreachable } from "../http.ts";
import type { Settings } from "../settings.ts";
import { anthropic } from "./anthropic.ts";
import { llmConnect } from "./llm-connect.ts";
import { openai } from "./openai.ts";

const PROTOCOLS = { openai, anthropic, "llm-connect": llmConnect };
const FIRST_WAIT_MS = 400;
/** A route that asks for a longer wait is treated as unavailable, since the run holds its branch meanwhile. */
const LONGEST_WAIT_MS = 60_000;

export function httpModel(route: Configured, name: string, settings: Settings): ModelRoute {
  const protocol = PROTOCOLS[route.api];
  const endpoint = {
    route,
    url: settings.url(route.url, `${name}.url`),
    key: settings.secret(route.key, `${name}.key`),
  };
  const scrub = (text: string) => settings.secrets.scrub(text);

  /** A reply, or a passing fault. A lasting one is thrown. */
  async function attempt(
    request: ModelRequest,
    signal: AbortSignal,
  ): Promise<ModelReply | { problem: string; waitMs?: number }> {
    const { body, ...target } = protocol.request(request, endpoint);
    const lasting = (problem: string) => new Fault("model-error", `${request.model} on ${name} failed: ${problem}`);
    try {
      const response = await http({
        ...target,
        method: "POST",
        body: JSON.stringify(body),
        timeoutMs: durationMs(route.timeout ?? "5m"),
        signal,
      });
      if (response.status >= 300) {
        if (!isPassing(response.status) && response.status !== 409) throw lasting(describeResponse(response, scrub));
        return { problem: describeResponse(response, scrub), waitMs: retryAfterMs(response) };
      }
      const reply = protocol.reply(jsonOf(response));
      if (!reply) throw lasting(`its answer is not in the ${route.api} format: ${describeResponse(response, scrub)}`);
      if (!("error" in reply)) return reply;
      const problem = `it reported an error inside HTTP 200: ${scrub(reply.error).slice(0, 300)}`;
      if (!isPassing(reply.status ?? 0)) throw lasting(problem);
      return { problem };
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (error.cause instanceof RangeError) throw lasting(error.message);
      return { problem: `cannot reach ${error.message}` };
    }
  }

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
    async complete(request, signal) {
      for (let tries = 1; ; tries++) {
        const result = await attempt(request, signal);
        if (!("problem" in result)) return result;
        const wait = result.waitMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (0.75 + Math.random() / 2);
        if (tries > (route.retries ?? 2) || wait > LONGEST_WAIT_MS) {
          throw new Fault(
            "model-unavailable",
            `the model ${request.model} is unavailable after ${tries} ${tries > 1 ? "tries" : "try"}: ${result.problem}`,
          );
        }
        await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
      }
    },
  };
}
