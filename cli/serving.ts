// What the worker and the console share: their address, tokens, log and way of stopping.
import { setMaxListeners } from "node:events";
import type { AddressInfo } from "node:net";
import { Fault } from "../runtime/core/fault.ts";
import { isoTime } from "../runtime/core/time.ts";
import type { Backend } from "../service/api/call.ts";
import { serveApi, type Token } from "../service/api/server.ts";
import { type Host, OPERATOR } from "../service/host.ts";
import { describeStep } from "../tools/describe-step.ts";
import { explain } from "../tools/explain.ts";
import { UsageError } from "./terminal.ts";
import { settingsOf } from "./wiring/host.ts";
import type { Workspace } from "./wiring/workspace.ts";

export interface Address {
  address: string;
  port: number;
}

const SHORTEST_TOKEN = 16;
const HIGHEST_PORT = 65_535;

export const jsonLog =
  (write: (line: string) => void): Host["log"] =>
  (level, message, fields) =>
    write(JSON.stringify({ time: isoTime(Date.now()), level, message, ...fields }));

export function addressOf(listen: string): Address {
  const [, address = "127.0.0.1", port] = /^(?:\[?(.+?)\]?:)?(\d{1,5})$/.exec(listen) ?? [];
  if (!port || Number(port) > HIGHEST_PORT) throw new UsageError("--listen takes a port, or host:port");
  return { address, port: Number(port) };
}

export async function serve(
  backend: Backend,
  tokens: readonly Token[],
  { address, port }: Address,
): Promise<{ url: string; close(): void }> {
  const hostNames = process.env.BLUEPLAN_CONSOLE_HOSTS?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const server = await serveApi(backend, {
    tokens,
    address,
    port,
    hostNames,
    describe: { plan: explain, step: describeStep },
  });
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The first signal drains. The runs that are still under way are interrupted by a second one, or after so many seconds. */
export function stopSignals(seconds: number, log: Host["log"], interruption: string): [AbortSignal, AbortSignal] {
  const [drain, interrupt] = [new AbortController(), new AbortController()];
  const cutShort = () => interrupt.abort(new Fault("interrupted", interruption));
  function stop(): void {
    if (drain.signal.aborted) return cutShort();
    log("info", "draining");
    drain.abort();
    setTimeout(cutShort, seconds * 1000).unref();
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);
  setMaxListeners(0, drain.signal, interrupt.signal);
  return [drain.signal, interrupt.signal];
}

export function tokensOf(workspace: Workspace): Token[] {
  const settings = settingsOf(workspace);
  const tokens = Object.entries(workspace.tenants[0]?.profile.tokens ?? {}).map(([name, { token, scope }]) => ({
    name,
    scope,
    secret: settings.text(token, `tokens.${name}.token`),
  }));
  for (const [i, { name, scope, secret }] of tokens.entries()) {
    const invalid = (problem: string) => new Fault("profile-invalid", `the profile's tokens.${name} ${problem}`);
    if (secret.length < SHORTEST_TOKEN) throw invalid(`is shorter than ${SHORTEST_TOKEN} characters`);
    if (tokens.findIndex((other) => other.secret === secret) !== i) throw invalid("is the same as another");
    if (scope !== OPERATOR && !workspace.tenants.some((tenant) => tenant.name === scope))
      throw invalid(`has the scope "${scope}", which is no tenant`);
  }
  return tokens;
}
