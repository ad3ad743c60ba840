import { setMaxListeners } from "node:events";
import type { AddressInfo } from "node:net";
import { Fault } from "../../runtime/core/fault.ts";
import { isoTime } from "../../runtime/core/time.ts";
import { serveApi, type Token } from "../../service/api/server.ts";
import { DEFAULT_LANE, type Host, isInLanes, OPERATOR } from "../../service/host.ts";
import { issueCore } from "../../service/issue-core.ts";
import { Worker } from "../../service/worker.ts";
import { type Common, say, UsageError } from "../terminal.ts";
import { hostOf, settingsOf } from "../wiring/host.ts";
import { type Workspace, withWorkspace } from "../wiring/workspace.ts";

export interface WorkerOptions extends Common {
  lane?: string[];
  concurrency: number;
  listen?: string;
  drain: number;
}

const DEFAULT_ADDRESS = "127.0.0.1:7411";
const SHORTEST_TOKEN = 16;

const log: Host["log"] = (level, message, fields) =>
  say(JSON.stringify({ time: isoTime(Date.now()), level, message, ...fields }));

export default function worker(options: WorkerOptions): Promise<number> {
  const [, address = "127.0.0.1", port] = /^(?:\[?(.+?)\]?:)?(\d{1,5})$/.exec(options.listen ?? DEFAULT_ADDRESS) ?? [];
  if (!port) throw new UsageError("--listen takes a port, or host:port");
  const [drain, interrupt] = stopSignals(options.drain);

  return withWorkspace(options, {}, async (workspace) => {
    const tenants = options.tenant ? [workspace.session().tenant] : workspace.tenants;
    const host = { ...hostOf(workspace, log), tenants };
    const lanes = options.lane ?? [DEFAULT_LANE];
    if (!tenants.some((tenant) => isInLanes(tenant, lanes)))
      throw new UsageError(`no tenant is in the lane ${lanes.join(" or ")}; name another with --lane`);
    const { intake } = tenants[0]?.profile ?? {};
    const tokens = tokensOf(workspace);
    if (options.listen && tokens.length === 0)
      throw new Fault("route-unavailable", "the HTTP API always needs a token; add one under tokens in the profile");
    // A state that cannot be used should stop the worker now, not fill its log.
    await host.busyTenants();

    const issues = intake || process.env.ISSUE_CORE_URL ? issueCore(intake, settingsOf(workspace)) : undefined;
    const running = new Worker(host, await workspace.database.queue(), {
      lanes,
      concurrency: options.concurrency,
      issues,
      drain,
      interrupt,
    });
    const server = tokens.length > 0 ? await serveApi(running, tokens, address, Number(port)) : undefined;
    if (server) log("info", "listening", { url: `http://${address}:${(server.address() as AddressInfo).port}` });
    await running.run();
    server?.close().closeAllConnections();
    log("info", "stopped");
    return 0;
  });
}

/** The first signal drains. The runs that are still under way are interrupted by a second one, or after so many seconds. */
function stopSignals(seconds: number): [AbortSignal, AbortSignal] {
  const [drain, interrupt] = [new AbortController(), new AbortController()];
  const cutShort = () =>
    interrupt.abort(new Fault("interrupted", "the worker was stopped; the next one finishes the run"));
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

function tokensOf(workspace: Workspace): Token[] {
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
