// What the operator has set for a harness. It lives in the state, so every host of a cluster follows it.
import type { HarnessName, Reasoning } from "../../../generated/formats.ts";
import type { Store } from "../../run/ports.ts";

export interface Preferences {
  enabled: boolean;
  /** The models that it may ask. Null is any. */
  models: string[] | null;
  /** For a step that names no level. Null is the harness's own default. */
  reasoning: Reasoning | null;
  /** The profile's model routes that it may use. Null is any. */
  providers: string[] | null;
  /** By model route: the credential whose `token` is used in place of the route's key. No secret is stored. */
  accounts: Record<string, { route: string; path: string }>;
}

const DEFAULTS: Preferences = { enabled: true, models: null, reasoning: null, providers: null, accounts: {} };
const markOf = (name: HarnessName) => `harness:${name}`;
const stored = async (operator: Store, name: HarnessName) => (await operator.marks<Preferences>(markOf(name))).get("");

export async function preferencesOf(operator: Store, name: HarnessName): Promise<Preferences> {
  return (await stored(operator, name)) ?? DEFAULTS;
}

export async function changePreferences(
  operator: Store,
  name: HarnessName,
  change: Partial<Preferences>,
  by: string,
): Promise<void> {
  // Again if somebody else has changed another setting meanwhile, so that neither change is lost.
  for (let isWritten = false; !isWritten; ) {
    const from = (await stored(operator, name)) ?? null;
    const mark = { name: markOf(name), from, to: { ...DEFAULTS, ...from, ...change } };
    isWritten = await operator.write({
      kind: "harness-changed",
      runId: null,
      body: { harness: name, change, by },
      mark,
    });
  }
}
