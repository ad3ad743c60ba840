import { createHmac } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import type { HttpEventRoute, RunEvent } from "../../generated/formats.ts";
import { codeOf, Fault } from "../core/fault.ts";
import { durationMs } from "../core/time.ts";
import type { EventRoute } from "../run/ports.ts";
import type { StoredEvent } from "../run/records.ts";
import {
  describeResponse,
  type HttpRequest,
  type HttpResponse,
  http,
  isPassing,
  joinUrl,
  jsonOf,
  pick,
  retryAfterMs,
} from "./http.ts";
import type { Settings } from "./settings.ts";

type Delivery = Pick<HttpRequest, "url" | "headers" | "body">;

/** A CloudEvent in structured mode, with Standard Webhooks headers. */
function webhook(url: string, { id, body }: StoredEvent, secret: string | undefined): Delivery {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature =
    secret &&
    createHmac("sha256", Buffer.from(secret.replace(/^whsec_/, ""), "base64"))
      .update(`${id}.${timestamp}.${body}`)
      .digest("base64");
  return {
    url,
    body,
    headers: {
      "content-type": "application/cloudevents+json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": signature && `v1,${signature}`,
    },
  };
}

/** Made from the frozen body alone, since State Hub answers 409 to a retry that differs. */
function stateHub(url: string, { id, body }: StoredEvent): Delivery {
  const { type, subject, data }: RunEvent = JSON.parse(body);
  const summary = `${subject} ${data.outcome} for ${data.slot}`;
  return {
    url: joinUrl(url.replace(/\/progress\/?$/, ""), "progress/"),
    body: JSON.stringify({ summary, event_type: type, author: "blueplan", detail: { event_id: id, ...data } }),
    headers: { "idempotency-key": id },
  };
}

/** A relay in front of State Hub may only have queued it. That receipt's shape is unconfirmed, so any sign of one counts. */
function isOnlyQueued(response: HttpResponse): boolean {
  const json = jsonOf(response);
  return (
    response.status === 202 ||
    pick(json, "queued") === true ||
    ["status", "state"].some((field) => pick(json, field) === "queued")
  );
}

export function httpEvents(route: HttpEventRoute, name: string, settings: Settings): EventRoute {
  const url = settings.url(route.url, `${name}.url`);
  const [key, secret] = [settings.secret(route.key, `${name}.key`), settings.secret(route.secret, `${name}.secret`)];
  if (secret && !/^(whsec_)?[A-Za-z\d+/]+=*$/.test(secret))
    throw new Fault(
      "route-unavailable",
      `the profile's ${name}.secret must be base64, with or without whsec_ before it`,
    );

  return {
    async probe() {
      const { hostname, port, protocol, origin } = new URL(url);
      const socket = connect({
        host: hostname.replace(/[[\]]/g, ""),
        port: Number(port || (protocol === "https:" ? 443 : 80)),
        signal: AbortSignal.timeout(10_000),
      });
      await once(socket, "connect").catch((error) => {
        throw new Fault(
          "route-unavailable",
          `cannot connect to ${origin}: ${codeOf(error)}; check ${name}.url in the profile`,
        );
      });
      socket.destroy();
      return `${origin} takes connections`;
    },
    async send(event) {
      const { headers, ...delivery } = route.api === "webhook" ? webhook(url, event, secret) : stateHub(url, event);
      const response = await http({
        ...delivery,
        method: "POST",
        headers: { ...headers, authorization: key && `Bearer ${key}` },
        timeoutMs: durationMs(route.timeout ?? "10s"),
      });
      const reason = describeResponse(response, (text) => settings.secrets.scrub(text));
      if (response.status >= 300)
        return {
          verdict: isPassing(response.status) ? "later" : "refused",
          reason,
          retryAfterMs: retryAfterMs(response),
        };
      return route.api === "state-hub" && isOnlyQueued(response)
        ? { verdict: "later", reason: `HTTP ${response.status}: a relay has only queued it` }
        : { verdict: "acknowledged" };
    },
  };
}
