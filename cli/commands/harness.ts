import type { Reasoning } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import {
  changeHarness,
  describeHarness,
  type HarnessChange,
  type HarnessStatus,
  installHarness,
  listHarnesses,
  startProblem,
} from "../../service/harnesses.ts";
import type { Host } from "../../service/host.ts";
import { whoAmI } from "../on-run.ts";
import { answer, type Common, indent, inert, paint, table, UsageError, warn } from "../terminal.ts";
import { hostOf } from "../wiring/host.ts";
import { withWorkspace } from "../wiring/workspace.ts";

interface SetOptions extends Common {
  models?: string;
  reasoning?: Reasoning | "default";
  providers?: string;
  link?: string[];
  unlink?: string[];
}

/** A harness belongs to the host, so these commands work outside any repository. */
async function onHost(options: Common, work: (host: Host) => Promise<void>): Promise<number> {
  await withWorkspace({ ...options, anywhere: true }, {}, (workspace) => work(hostOf(workspace, () => {}))).catch(
    (error) => {
      throw error instanceof Fault && error.code === "input-invalid" ? new UsageError(error.message) : error;
    },
  );
  return 0;
}

const any = (names: string[] | null) => (names ? names.join(", ") || "none" : "any");

function summary(harnesses: HarnessStatus[]): string {
  return table([
    ["HARNESS", "VERSION", "INSTALLED", "ENABLED", "MODELS", "REASONING", "PROVIDERS"],
    ...harnesses.map(({ name, version, installed, enabled, models, reasoning, providers }) => [
      name,
      version,
      installed ? "yes" : "no",
      enabled ? "yes" : "no",
      any(models),
      reasoning ?? "default",
      any(providers),
    ]),
  ]);
}

export const list = (options: Common): Promise<number> =>
  onHost(options, async (host) => {
    const harnesses = await listHarnesses(host);
    answer(options, { harnesses }, () => summary(harnesses));
  });

export const show = (options: Common, name: string): Promise<number> =>
  onHost(options, async (host) => {
    const [harness, problem] = [await describeHarness(host, name), await startProblem(host, name)];
    const sections = {
      "On this host": [`${harness.package}: ${problem ?? "it starts in the sandbox"}`],
      Accounts: Object.entries(harness.accounts).map(
        ([provider, { route, path }]) => `${provider}: ${path} on ${route}`,
      ),
      Capabilities: harness.capabilities.map(
        ({ capability, binding, source, check }) =>
          `${capability}: ${binding ?? "not provided"}\n  set by: ${source}\n  check:  ${check}`,
      ),
      Limitations: harness.limitations,
    };
    const parts = Object.entries(sections)
      .filter(([, lines]) => lines.length > 0)
      .map(([title, lines]) => `${paint("bold", title)}\n${indent(inert(lines.join("\n")))}`);
    answer(options, { ...harness, problem }, () => [summary([harness]), ...parts].join("\n\n"));
  });

export const install = (options: Common, name: string): Promise<number> =>
  onHost(options, async (host) => {
    const harness = await installHarness(host, name, whoAmI(), (line) => process.stderr.isTTY && warn(inert(line)));
    const problem = await startProblem(host, name);
    if (problem) warn(`note: ${name} is installed, but cannot run yet: ${inert(problem)}`);
    answer(options, { ...harness, problem }, () => summary([harness]));
  });

function change(options: Common, name: string, make: (now: HarnessStatus) => HarnessChange): Promise<number> {
  return onHost(options, async (host) => {
    const harness = await changeHarness(host, name, make(await describeHarness(host, name)), whoAmI());
    answer(options, harness, () => summary([harness]));
  });
}

export const enable = (options: Common, name: string): Promise<number> =>
  change(options, name, () => ({ enabled: true }));
export const disable = (options: Common, name: string): Promise<number> =>
  change(options, name, () => ({ enabled: false }));

export function set(options: SetOptions, name: string): Promise<number> {
  const { models, reasoning, providers, link = [], unlink = [] } = options;
  const changesAccounts = link.length + unlink.length > 0;
  if ((models ?? reasoning ?? providers) === undefined && !changesAccounts)
    throw new UsageError("give --models, --reasoning, --providers, --link or --unlink");
  const names = (text: string | undefined) => (text === "any" ? null : text?.split(/[\s,]+/).filter(Boolean));
  return change(options, name, (now) => {
    const accounts = new Map(Object.entries(now.accounts));
    for (const provider of unlink)
      if (!accounts.delete(provider)) throw new UsageError(`${name} has no account for ${provider}`);
    for (const text of link) {
      const [, provider, route, path] = /^([^=]+)=([^:]+):(.+)$/.exec(text) ?? [];
      if (!provider || !route || !path) throw new UsageError("--link takes PROVIDER=CREDENTIAL_ROUTE:PATH");
      accounts.set(provider, { route, path });
    }
    return {
      models: names(models),
      reasoning: reasoning === "default" ? null : reasoning,
      providers: names(providers),
      accounts: changesAccounts ? Object.fromEntries(accounts) : undefined,
    };
  });
}
