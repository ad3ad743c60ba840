// Keeps other sites' pages out. Programs send neither Origin nor Sec-Fetch-Site, and are judged by their token alone.
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { HttpError } from "./call.ts";

const parsed = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);

/** A site can point its own name at this server and then count as the same origin. It cannot do that with an address. */
export function checkHost({ host = "" }: IncomingHttpHeaders, hostNames: readonly string[]): void {
  const name = parsed(`http://${host}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  if (name === "localhost" || isIP(name) || hostNames.includes(name)) return;
  throw new HttpError(403, "unknown-host", "browsers are not served under this name; add it to BLUEPLAN_CONSOLE_HOSTS");
}

export function checkOrigin(headers: IncomingHttpHeaders, hostNames: readonly string[]): void {
  const { origin, host, "sec-fetch-site": site } = headers;
  if (origin === undefined && site === undefined) return;
  checkHost(headers, hostNames);
  const from = origin === undefined ? undefined : parsed(origin);
  // A proxy may have put its upstream's address in Host.
  const isOwnOrigin = origin === undefined || (from && (from.host === host || hostNames.includes(from.hostname)));
  if (!isOwnOrigin || !(site === undefined || site === "same-origin" || site === "none"))
    throw new HttpError(403, "cross-origin", "requests from another origin are refused");
}
