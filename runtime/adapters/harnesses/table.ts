// The adapters, and what each binds every capability to.
import type { Capability, HarnessName } from "../../../generated/formats.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import type { Adapter, Binding } from "./contract.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";

export const ADAPTERS: Record<HarnessName, Adapter> = { claude, codex, opencode, pi };

const STARTS = "The pinned version starts in the sandbox";

export function capabilitiesOf({ bindings }: Adapter): Record<Capability, Binding> {
  const served = {
    ...bindings.servers,
    source: "The profile's `harnesses.servers` and `allow.agent_servers`",
    check: "The server answers `initialize`",
  };
  return {
    repository: {
      binding: "The runtime commits its changes; it has no `.git`",
      source: "The blueprint's `commit` and `publish`",
      check: "The plan is within the ceiling",
    },
    scoped_files: {
      binding: "A private copy of the declared files",
      source: "The blueprint's `paths`",
      check: `${STARTS}; a stray path fails the run`,
    },
    scoped_commands: bindings.scoped_commands,
    structured_output: {
      binding: "Its last message, with one second ask in the same session",
      source: "The step's `schema`",
      check: "The report is checked against the type",
    },
    checkpoint: {
      binding: "The broker records each reply, and gives it again to a session that was cut off",
      source: "The profile's `retention`",
      check: "The state can be written",
    },
    telemetry: {
      binding: "The broker meters each request into the ledger",
      source: "The route's `prices`",
      check: "The route has an API that it speaks",
    },
    credentials: {
      binding: "Variables of its shell; the model's key stays in the broker",
      source: "The step's `env`",
      check: "The credential is granted and can be read",
    },
    shared_memory: served,
    messaging: served,
    coordination: served,
  };
}
