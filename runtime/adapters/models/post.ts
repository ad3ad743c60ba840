// One request to a model route, with the retries that every caller gets.
import { setTimeout as sleep } from "node:timers/promises";
import type { ModelRoute } from "../../../generated/formats.ts";
import { Fault } from "../../core/fault.ts";
import { durationMs } from "../../core/time.ts";
import {
  describeResponse,
  type HttpRequest,
  type HttpResponse,
  http,
  isPassing,
  retryAfterMs,
  Unreachable,
} from "../http.ts";

const FIRST_WAIT_MS = 400;
/** A route that asks for a longer wait is treated as unavailable, since the run holds its branch meanwhile. */
const LONGEST_WAIT_MS = 60_000;

export interface Posting extends Pick<HttpRequest, "url" | "headers" | "body"> {
  route: ModelRoute;
  /** The route's, for messages. */
  name: string;
  model: string;
  signal: AbortSignal;
  scrub(text: string): string;
}

export interface Passing {
  problem: string;
  waitMs?: number;
}

/** `read` gets any response that is not worth repeating by its status. It gives a result or a passing fault, or throws `lasting`. */
export async function postToModel<T extends object>(
  { route, name, model, signal, scrub, ...request }: Posting,
  read: (response: HttpResponse, lasting: (problem: string) => Fault) => T | Passing,
): Promise<T> {
  const lasting = (problem: string) => new Fault("model-error", `${model} on ${name} failed: ${problem}`);

  async function attempt(): Promise<T | Passing> {
    try {
      const response = await http({ ...request, method: "POST", timeoutMs: durationMs(route.timeout ?? "5m"), signal });
      return isPassing(response.status) || response.status === 409
        ? { problem: describeResponse(response, scrub), waitMs: retryAfterMs(response) }
        : read(response, lasting);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (error.cause instanceof RangeError) throw lasting(error.message);
      return { problem: `cannot reach ${error.message}` };
    }
  }

  for (let tries = 1; ; tries++) {
    const result = await attempt();
    if (!("problem" in result)) return result;
    const wait = result.waitMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (0.75 + Math.random() / 2);
    if (tries > (route.retries ?? 2) || wait > LONGEST_WAIT_MS)
      throw new Fault(
        "model-unavailable",
        `the model ${model} is unavailable after ${tries} ${tries > 1 ? "tries" : "try"}: ${result.problem}`,
      );
    await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
