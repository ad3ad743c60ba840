import type { Setup } from "../console/installs.ts";
import { changeHarness, describeHarness, type HarnessStatus, listHarnesses } from "../harnesses.ts";
import type { Operation } from "./call.ts";

export type HarnessView = HarnessStatus & { setup: Setup | null };

export interface HarnessList {
  harnesses: HarnessView[];
  /** Where an account's credential can be. */
  credential_routes: string[];
}

export const HARNESS_OPERATIONS: Operation[] = [
  {
    method: "GET",
    path: "/v1/harnesses",
    summary: "each harness's settings and capabilities, and how far it is set up on this host",
    access: "operator",
    handle: async ({ backend: { host }, installs }): Promise<HarnessList> => ({
      harnesses: (await listHarnesses(host)).map((harness) => ({ ...harness, setup: installs.of(harness) })),
      credential_routes: Object.keys(host.tenants[0]?.profile.credentials ?? {}),
    }),
  },
  {
    method: "POST",
    path: "/v1/harnesses/{harness}",
    summary: "change the settings that the body names",
    access: "operator",
    takes: ["enabled", "models", "reasoning", "providers", "accounts"],
    handle: ({ backend, names, body, by }) => changeHarness(backend.host, names.harness ?? "", body, by),
  },
  {
    method: "POST",
    path: "/v1/harnesses/{harness}/install",
    summary: "begin to install it on this host, and then to check that it starts; the list shows the progress",
    access: "operator",
    takes: [],
    status: 202,
    async handle({ backend, names, installs, by }): Promise<HarnessView> {
      const harness = await describeHarness(backend.host, names.harness ?? "");
      installs.start(harness, by);
      return { ...harness, setup: installs.of(harness) };
    },
  },
];
