import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { escapeHtml } from "../../runtime/core/escape.ts";
import { Fault } from "../../runtime/core/fault.ts";
import type { Token } from "../../service/api/server.ts";
import { Standalone } from "../../service/console/standalone.ts";
import { DEFAULT_LANE, OPERATOR } from "../../service/host.ts";
import { whoAmI } from "../on-run.ts";
import { type Address, addressOf, jsonLog, serve, stopSignals, tokensOf } from "../serving.ts";
import { answer, type Common, warn } from "../terminal.ts";
import { hostOf } from "../wiring/host.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export interface ConsoleOptions extends Common {
  listen?: string;
  lane?: string[];
  open?: boolean;
}

/** Beside the worker's, so that both can run on one host. */
const DEFAULT_ADDRESS = "127.0.0.1:7412";
const DRAIN_SECONDS = 60;

const log = jsonLog(warn);

export default function serveConsole(options: ConsoleOptions): Promise<number> {
  const address = addressOf(options.listen ?? DEFAULT_ADDRESS);
  const [drain, interrupt] = stopSignals(DRAIN_SECONDS, log, "the console was stopped; retry finishes the run");

  return withWorkspace(options, {}, async (workspace) => {
    const tenants = options.tenant ? [workspace.session().tenant] : workspace.tenants;
    const host = { ...hostOf(workspace, log), tenants };
    const tokens = tokensOf(workspace);
    const oneOff = tokens.length === 0 ? oneOffToken(address) : undefined;
    // A state that cannot be used should stop the command now, not fail every page.
    await host.busyTenants();

    const sharedQueue = () => workspace.database.queue();
    const backend = new Standalone(host, { lanes: options.lane ?? [DEFAULT_LANE], sharedQueue, drain, interrupt });
    const server = await serve(backend, oneOff ? [oneOff] : tokens, address);
    // A fragment is sent to no server, so the token stays out of logs and referrers.
    const url = `${server.url}/${oneOff ? `#token=${oneOff.secret}` : ""}`;
    const advice = oneOff
      ? "The link signs you in as the operator, until this command ends."
      : "Sign in with a token of the profile.";
    answer(options, { url }, () => `The console is at ${url}\n${advice} Ctrl-C stops it.`);
    if (options.open) openBrowser(url);
    await backend.run();
    server.close();
    return 0;
  });
}

function oneOffToken({ address }: Address): Token {
  if (!/^(127(\.\d+){3}|::1|localhost)$/.test(address))
    throw new Fault(
      "route-unavailable",
      `to listen on ${address}, the console needs tokens in the profile; without them it serves only this machine`,
    );
  return { name: whoAmI(), scope: OPERATOR, secret: randomBytes(24).toString("base64url") };
}

/** By way of a private file, since any user can read a program's arguments. Where there is no browser, the printed link is enough. */
function openBrowser(url: string): void {
  const folder = mkdtempSync(join(tmpdir(), "blueplan-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const page = join(folder, "console.html");
  writeFileSync(page, `<!doctype html><meta http-equiv="refresh" content="0; url=${escapeHtml(url)}">`);
  spawn(process.platform === "darwin" ? "open" : "xdg-open", [page], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
