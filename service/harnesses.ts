// What `blueplan harness` and the console know of the harnesses, and how they change them.
import type { Capability, HarnessName, ModelRoute, Profile } from "../generated/formats.ts";
import { openBubblewrap } from "../runtime/adapters/bubblewrap.ts";
import { wireFor } from "../runtime/adapters/harnesses/choose.ts";
import type { Adapter, Binding } from "../runtime/adapters/harnesses/contract.ts";
import { install, isInstalled, prove } from "../runtime/adapters/harnesses/installation.ts";
import { changePreferences, type Preferences, preferencesOf } from "../runtime/adapters/harnesses/preferences.ts";
import { ADAPTERS, capabilitiesOf } from "../runtime/adapters/harnesses/table.ts";
import { asFault, Fault } from "../runtime/core/fault.ts";
import { suggest } from "../runtime/core/suggest.ts";
import { own, quote } from "../runtime/core/values.ts";
import { type Host, OPERATOR } from "./host.ts";

export interface HarnessStatus extends Preferences {
  name: HarnessName;
  package: string;
  /** The pinned one. */
  version: string;
  /** On this host. */
  installed: boolean;
  /** The profile's model routes whose API it speaks, from which `providers` are chosen. */
  routes: { route: string; api: ModelRoute["api"] }[];
  capabilities: (Binding & { capability: Capability })[];
  limitations: readonly string[];
}

export type HarnessChange = Partial<Preferences>;

const profileOf = ({ tenants }: Host): Partial<Profile> => tenants[0]?.profile ?? {};

function check(name: string, known: readonly string[], what: string): void {
  if (!known.includes(name))
    throw new Fault("input-invalid", `${quote(name)} is not ${what}${suggest(name, [...known])}`);
}

function adapterOf(name: string): Adapter {
  check(name, Object.keys(ADAPTERS), "a harness");
  return ADAPTERS[name as HarnessName];
}

export async function describeHarness(host: Host, name: string): Promise<HarnessStatus> {
  const adapter = adapterOf(name);
  return {
    name: adapter.name,
    package: adapter.package,
    version: adapter.version,
    installed: isInstalled(adapter, await host.harnessPlace()),
    ...(await preferencesOf(host.store(OPERATOR), adapter.name)),
    routes: Object.entries(profileOf(host).models ?? {}).flatMap(([route, settings]) =>
      wireFor(adapter, settings) ? [{ route, api: settings.api }] : [],
    ),
    capabilities: Object.entries(capabilitiesOf(adapter)).map(([capability, binding]) => ({
      capability: capability as Capability,
      ...binding,
    })),
    limitations: adapter.limitations,
  };
}

export const listHarnesses = (host: Host): Promise<HarnessStatus[]> =>
  Promise.all(Object.keys(ADAPTERS).map((name) => describeHarness(host, name)));

/** Only the keys that the change has are set. Throws `input-invalid` for a route that does not exist or would not work. */
export async function changeHarness(
  host: Host,
  name: string,
  change: HarnessChange,
  by: string,
): Promise<HarnessStatus> {
  const { routes, name: known, accounts } = await describeHarness(host, name);
  const linked = Object.entries(change.accounts ?? {}).filter(
    ([route, account]) => JSON.stringify(own(accounts, route)) !== JSON.stringify(account),
  );
  for (const provider of [...(change.providers ?? []), ...linked.map(([route]) => route)])
    check(
      provider,
      routes.map(({ route }) => route),
      `a model route of the profile that ${name} can use`,
    );
  for (const [, { route }] of linked)
    check(route, Object.keys(profileOf(host).credentials ?? {}), "a credential route of the profile");
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  await changePreferences(host.store(OPERATOR), known, given, by);
  return describeHarness(host, name);
}

export async function installHarness(
  host: Host,
  name: string,
  by: string,
  onProgress: (line: string) => void,
): Promise<HarnessStatus> {
  const { installed, version } = await describeHarness(host, name);
  if (!installed) {
    await install(adapterOf(name), await host.harnessPlace(), onProgress);
    await host.store(OPERATOR).write({ kind: "harness-installed", runId: null, body: { harness: name, version, by } });
  }
  return describeHarness(host, name);
}

/** Why it does not start in the sandbox on this host. Null if it does. */
export async function startProblem(host: Host, name: string): Promise<string | null> {
  const adapter = adapterOf(name);
  try {
    const proof = await prove(adapter, await host.harnessPlace(), await openBubblewrap([], []));
    return typeof proof === "string" ? proof : null;
  } catch (error) {
    return asFault(error).message;
  }
}
