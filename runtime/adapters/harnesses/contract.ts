// What an adapter says about its harness. It holds commands, settings and event parsing, and decides no policy.
import type { Capability, HarnessName, Reasoning, ToolProfile } from "../../../generated/formats.ts";
import type { Value } from "../../core/values.ts";
import type { Wire } from "./wires.ts";

/** Places inside the sandbox. */
export const INSTALLATION = "/opt/harness/node_modules";
export const HOME = "/home/agent";
export const BROKER = "http://127.0.0.1:7410";
/** The harnesses insist on a key, and show it to their shell. The broker ignores it. */
export const PLACEHOLDER_KEY = "held-by-the-broker";

export interface Binding {
  /** How the capability is provided. Null where this harness cannot provide it. */
  binding: string | null;
  /** Where it is configured. */
  source: string;
  /** What proves it. */
  check: string;
}

export interface Task {
  wire: Wire;
  model: string;
  maxTokens: number;
  system: string;
  tools: ToolProfile;
  reasoning: Reasoning | undefined;
  /** The URL of each MCP server, by name. */
  servers: Record<string, string>;
}

export interface Launch {
  /** The prompt comes on standard input. */
  args: string[];
  /** The arguments for a further prompt in the same session. */
  again: string[];
  env: Record<string, string>;
  /** By path in its home. Anything but text is written as JSON. */
  files: Record<string, string | object>;
}

export interface Adapter {
  name: HarnessName;
  /** The maker's own, at the version that the tests ran. */
  package: string;
  version: string;
  /** Under node_modules. Install scripts are never run, so for a native program this is in the platform's package. */
  program: string;
  /** For a program in JavaScript: the oldest Node that it runs on. */
  node?: string;
  /** In order of preference. */
  wires: readonly Wire[];
  /** Its tools under each profile without a shell. The broker refuses a request that offers the model any other. */
  tools?: { read: readonly string[]; edit: readonly string[] };
  /** Those that are its own, beside the ones that the runtime provides for all. */
  bindings: Pick<Record<Capability, Binding>, "scoped_commands"> & { servers: Pick<Binding, "binding"> };
  limitations: readonly string[];
  launch(task: Task): Launch;
  /** From the last events that it printed. Its exit code is judged elsewhere. */
  outcome(events: readonly Value[]): { report: string } | { error: string } | undefined;
}

export const toolsOf = (tools: NonNullable<Adapter["tools"]>, profile: ToolProfile): string[] => [
  ...tools.read,
  ...(profile === "read" ? [] : tools.edit),
];

export const heldByBroker = (binding: string): Binding => ({
  binding,
  source: "The step's `tools`",
  check: "The broker refuses a request that offers the model any other tool",
});
