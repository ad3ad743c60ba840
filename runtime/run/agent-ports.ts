// What an agent step needs from a harness. The run decides what may be asked and spent; the harness only carries it out.
import type { AgentStep, Plan, Reasoning } from "../../generated/formats.ts";
import type { Change } from "../core/ports.ts";
import type { Usage } from "./records.ts";

export type AgentNeeds = Pick<AgentStep, "tools" | "model" | "requires">;

/** The first harness of the tenant's that proves what is needed. Throws `no-harness`, with each one's reason. */
export type ChooseHarness = (model: NonNullable<Plan["model"]>, needs: AgentNeeds) => Promise<Harness>;

export interface Harness {
  name: string;
  version: string;
  /** Those that the harness, the tenant and the blueprint all allow. */
  models: readonly string[];
  limitations: readonly string[];
  run(session: AgentSession): Promise<AgentResult>;
}

export interface AgentSession {
  system: string;
  prompt: string;
  reasoning: Reasoning | undefined;
  files: readonly Change[];
  env: ReadonlyMap<string, string>;
  signal: AbortSignal;
  /** Called for each request to the model, one at a time. Whatever it throws ends the session. */
  onRequest(request: BrokeredRequest): Promise<Turn>;
  /** Called when the agent has finished. Gives a further prompt, if its result will not do. */
  review(result: AgentResult): string | undefined;
  /** Records what became of a token that was used to get a linked account's key. */
  attest(evidence: string): Promise<void>;
}

export interface BrokeredRequest {
  model: string;
  /** As it would be sent. */
  body: string;
  /** How many messages it has. */
  length: number;
  send(): Promise<{ turn: Turn; usage: Partial<Usage> }>;
}

/** One reply of the model, as it came. */
export interface Turn {
  status: number;
  type: string;
  body: string;
}

export interface AgentResult {
  report: string;
  /** With a `problem`, the path holds something that cannot be committed. */
  changes: (Change & { problem?: string })[];
}
