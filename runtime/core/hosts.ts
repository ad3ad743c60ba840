import { Fault } from "./fault.ts";
import { globs } from "./glob.ts";
import { quote } from "./values.ts";

/** A host without a port stands for every port. */
export function hostGlob(host: string): string {
  return `${host.toLowerCase().replace(/[[\]]/g, "\\$&")}${/:\d+$/.test(host) ? "" : ":*"}`;
}

/** With `isReal`, the host is one that is about to be reached, so nothing in it is a wildcard. */
export function coversHost(granted: readonly string[] | undefined, host: string, isReal = false): boolean {
  const allowed = globs((granted ?? []).map(hostGlob));
  return isReal
    ? /^[\w.:[\]-]+$/.test(host) && allowed.matches(host.toLowerCase())
    : allowed.covers(globs([hostGlob(host)]));
}

/** The host and port that a request to this URL would go to. */
export function hostOfUrl(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol))
    throw new Fault("host-refused", `${quote(url)} is not an http or https URL`);
  if (parsed.username || parsed.password)
    throw new Fault("host-refused", "a URL may not hold a login; name a credential instead");
  return `${parsed.hostname}:${parsed.port || (parsed.protocol === "https:" ? 443 : 80)}`;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
