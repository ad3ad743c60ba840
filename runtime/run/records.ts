// What the store keeps. These shapes are part of the state's format version.
import { createHash } from "node:crypto";
import type { Publication, RunError, Superseded } from "../../generated/formats.ts";
import type { Fields } from "../core/values.ts";

export type Outcome = "completed" | "unchanged" | "skipped" | "failed" | "blocked" | "pending";
export type RunState = Exclude<Outcome, "pending"> | "running" | "awaiting-approval" | "committing";

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  /** Null where the route has no price. */
  cost: number | null;
}

export const NO_USAGE: Usage = { input_tokens: 0, output_tokens: 0, cost: null };
export const tokensOf = (usage: Usage): number => usage.input_tokens + usage.output_tokens;

export function addUsage(a: Usage, b: Usage): Usage {
  const cost = a.cost === null && b.cost === null ? null : (a.cost ?? 0) + (b.cost ?? 0);
  return { input_tokens: a.input_tokens + b.input_tokens, output_tokens: a.output_tokens + b.output_tokens, cost };
}

/** Where a run commits. */
export interface Location {
  repo: string;
  branch?: string;
}

/** One key's run, over all its attempts. */
export interface Run extends Location {
  id: string;
  blueprint: string;
  /** Null for a manual run, whose key is fresh. */
  key: string | null;
  slot: string;
  inputs: Fields;
  /** The inputs are still as they were typed, since no plan has yet said what their types are. */
  inputsAreText?: boolean;
  /** Counts its writes, so that a process that has lost the run cannot write over its successor. */
  revision: number;
  lease: string;
  state: RunState;
  attempt: number;
  started: string;
  ended?: string;
  /** The plan's digest, under which the store keeps it. */
  plan: string | null;
  base?: string;
  /** The payload that holds what the steps saw and what they proposed. */
  execution?: string;
  approval?: { digest: string; expires: string; by?: string };
  /** While committing, the commit that may or may not have landed. */
  commit: string | null;
  paths: string[];
  published: Publication | null;
  usage: Usage;
  error: RunError | null;
  /** The completion event's id, once it is stored. */
  event?: string;
  replaces?: Superseded & { mode: "redo" | "revert"; undoes: string[] };
  /** The redo or revert that has taken its place. */
  replacedBy?: string;
  /** Its process died, and it has not had a fair try since. */
  interrupted?: boolean;
  /** Its events stay in the ledger, whatever route they have. */
  ledgerOnly?: boolean;
}

export const isDone = (run: Run): boolean =>
  run.state === "completed" || run.state === "unchanged" || run.state === "skipped";

/** Whether `recover` has something to do for it, events aside. */
export const isOpen = (run: Run): boolean => !run.ended || run.interrupted === true;

/** The attempt that a new request for a key asks for: the one that is still open, or else another. */
export const attemptAfter = (run: Run | undefined): number =>
  run && isOpen(run) ? run.attempt : (run?.attempt ?? 0) + 1;

export interface StoredEvent {
  id: string;
  run: string;
  /** Null keeps it in the ledger. */
  route: string | null;
  /** Frozen: every delivery sends these bytes. */
  body: string;
  state: "owed" | "parked" | "delivered" | "kept";
  attempts: number;
  /** When a retry is due, in milliseconds. */
  due: number;
  error: string | null;
}

export interface LedgerRecord {
  seq: number;
  run: string | null;
  time: string;
  kind: string;
  /** JSON, kept as text because the hash covers its bytes. */
  body: string;
  hash: string;
}

const hash = (...parts: string[]) => createHash("sha256").update(JSON.stringify(parts)).digest("hex");

/** Derived, not drawn, so that a key keeps its run and event ids even if the state is lost. */
export const runIdOf = (tenant: string, blueprint: string, key: string): string =>
  hash("run", tenant, blueprint, key).slice(0, 16);

export function eventIdOf(tenant: string, run: string, purpose = "completion"): string {
  return hash("event", tenant, run, purpose).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

export function chainHash(
  previous: string,
  tenant: string,
  { seq, run, time, kind, body }: Omit<LedgerRecord, "hash">,
): string {
  return hash(previous, tenant, String(seq), run ?? "", time, kind, body);
}
