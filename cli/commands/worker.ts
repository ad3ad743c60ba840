import { setFlagsFromString } from "node:v8";
import { Fault } from "../../runtime/core/fault.ts";
import { DEFAULT_LANE, isInLanes } from "../../service/host.ts";
import { issueCore } from "../../service/issue-core.ts";
import { Worker } from "../../service/worker.ts";
import { addressOf, jsonLog, serve, stopSignals, tokensOf } from "../serving.ts";
import { type Common, say, UsageError } from "../terminal.ts";
import { hostOf, settingsOf } from "../wiring/host.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export interface WorkerOptions extends Common {
  lane?: string[];
  concurrency: number;
  listen?: string;
  drain: number;
}

const DEFAULT_ADDRESS = "127.0.0.1:7411";

const log = jsonLog(say);

export default function worker(options: WorkerOptions): Promise<number> {
  // On a large host, V8 would let garbage grow to several times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=20");
  const address = addressOf(options.listen ?? DEFAULT_ADDRESS);
  const [drain, interrupt] = stopSignals(options.drain, log, "the worker was stopped; the next one finishes the run");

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
    const server = tokens.length > 0 ? await serve(running, tokens, address) : undefined;
    if (server) log("info", "listening", { url: server.url });
    await running.run();
    server?.close();
    log("info", "stopped");
    return 0;
  });
}
