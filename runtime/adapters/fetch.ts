import { Fault } from "../core/fault.ts";
import { isLoopback } from "../core/hosts.ts";
import type { Fetcher } from "../run/ports.ts";
import type { Secrets } from "../run/secrets.ts";
import { describeResponse, type HttpResponse, http, Unreachable } from "./http.ts";

const MOST_REDIRECTS = 5;
const TIMEOUT_MS = 30_000;

export function fetcher(secrets: Secrets): Fetcher {
  return async ({ url, authorization, allow }, signal) => {
    const first = new URL(url);
    if (authorization && first.protocol === "http:" && !isLoopback(first.hostname))
      throw new Fault("host-refused", "a credential is sent only over https");
    let target = first;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const headers = { accept: "*/*", authorization: target.origin === first.origin ? authorization : undefined };
      const response = await http({ url: target.href, headers, timeoutMs: TIMEOUT_MS, signal }).catch((error) => {
        throw error instanceof Unreachable
          ? new Fault(
              error.cause instanceof RangeError ? "limit-exceeded" : "fetch-failed",
              `cannot fetch from ${error.message}`,
            )
          : error;
      });
      const {
        status,
        headers: { location },
      } = response;
      if (status === 404 || status === 410) return null;
      if (status === 200) return textOf(response, url);
      if (
        ![301, 302, 303, 307, 308].includes(status) ||
        typeof location !== "string" ||
        !URL.canParse(location, target.href)
      ) {
        throw new Fault("fetch-failed", `${url} answered ${describeResponse(response, (text) => secrets.scrub(text))}`);
      }
      target = new URL(location, target);
      allow(target.href);
    }
    throw new Fault("fetch-failed", `${url} redirects more than ${MOST_REDIRECTS} times`);
  };
}

function textOf({ bytes }: HttpResponse, url: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Fault("fetch-failed", `${url} is not UTF-8 text`);
  }
}
