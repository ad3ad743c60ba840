// What the transaction needs from the world. The adapters provide these, and cli/ wires them up.

import type { Plan, Price, Publication, Publish, Type } from "../../generated/formats.ts";
import type { Tenant } from "../core/ceiling.ts";
import type { Change, ExecQuestion, MailQuestion, Snapshot } from "../core/ports.ts";
import type { Value } from "../core/values.ts";
import type { ChooseHarness } from "./agent-ports.ts";
import type { StepReport } from "./interpreter.ts";
import type { LedgerRecord, Location, Run, StoredEvent, Usage } from "./records.ts";
import type { Secrets } from "./secrets.ts";

export interface Services {
  tenant: Tenant;
  store: Store;
  routes: Routes;
  secrets: Secrets;
  repository(location: Location): Promise<Repository>;
  /** Undefined if another process still holds it after the wait. A process that dies lets go at once. */
  lock(name: string, waitMs: number, signal?: AbortSignal): Promise<Lock | undefined>;
  isHeld(lock: string): Promise<boolean>;
  /** Aborted with a Fault. A commit that has begun is finished all the same. */
  signal?: AbortSignal;
  onStep?(report: StepReport): void;
  onNotice?(message: string): void;
}

/** Where a tenant's plans and their sources are read from. */
export interface PlanSource extends Pick<Snapshot, "read" | "list"> {
  /** The commit, unless it is a working tree. */
  commit?: string;
}

/** One tenant, ready to work. */
export interface Session extends Services {
  /** Where a new run commits. */
  location: Location;
  /** `working` is the working tree, or the branch's tip where there is none. */
  plans(from: "working" | "committed", location?: Location): Promise<PlanSource>;
  /** The top of the working tree, if there is one. */
  workingTree(): Promise<string | undefined>;
}

export interface Lock {
  /** `forGood` is for a lock that nobody will need again. */
  release(forGood?: boolean): void;
}

/** One ledger record, and everything that must be stored with it or not at all. */
export interface Entry {
  kind: string;
  runId: string | null;
  body: object;
  run?: Run;
  plan?: Plan;
  /** Private data that expires. The record keeps only its digest. */
  payload?: string;
  event?: StoredEvent;
  /** The paths that the event speaks for. */
  announces?: { blueprint: string; paths: string[] };
  spend?: Usage;
  /** Sets a named value, or with null removes it. With `from`, nothing at all is written unless it still has that value. */
  mark?: { name: string; to: object | null; from?: object | null };
}

export interface RunFilter {
  blueprint?: string;
  /** Only those that `isOpen`. */
  open?: boolean;
  idPrefix?: string;
  /** Only those that are listed after the run with this id. */
  before?: string;
  limit?: number;
}

/** One tenant's state. No method can reach another's. */
export interface Store {
  /** Durable once it returns. False if its mark had changed. */
  write(entry: Entry): Promise<boolean>;
  run(id: string): Promise<Run | undefined>;
  /** Newest first. */
  runs(filter: RunFilter): Promise<Run[]>;
  records(filter: { run?: string; kind?: string; after?: number; limit?: number }): Promise<LedgerRecord[]>;
  head(): Promise<{ seq: number; hash: string }>;
  plan(digest: string): Promise<Plan | undefined>;
  payload(run: string, digest: string): Promise<string | undefined>;
  event(id: string): Promise<StoredEvent | undefined>;
  /** Those that are owed or parked, oldest first. */
  outstanding(): Promise<StoredEvent[]>;
  wasAnnounced(blueprint: string, path: string): Promise<boolean>;
  spentOn(day: string): Promise<{ tokens: number; cost: number }>;
  /** This day and those after it, in order, where anything was spent. */
  spentSince(day: string): Promise<{ day: string; tokens: number; cost: number }[]>;
  /** Deletes the payloads stored before this time, except those of open runs. */
  expire(before: number): Promise<void>;
  /** The marks whose name starts so, by the rest of their name. */
  marks<T>(prefix: string): Promise<Map<string, T>>;
}

export interface QueuedJob {
  /** A job whose id is still in the queue is not added again. */
  id: string;
  tenant: string;
}

export interface Working {
  /** The jobs of any other tenant wait for a worker that serves it. */
  tenants: ReadonlySet<string>;
  concurrency: number;
  /** Stops taking jobs. Those under way are finished. */
  signal: AbortSignal;
  /** A job whose handler throws, or whose process dies, is handed out again. */
  handle(job: QueuedJob): Promise<void>;
  onError(error: unknown): void;
}

/** Durable jobs. Each tenant's run one at a time, in order. */
export interface Queue {
  add(job: QueuedJob): Promise<void>;
  work(working: Working): Promise<void>;
}

export interface Repository extends Location {
  /** The name of the lock on the branch. */
  readonly lease: string;
  snapshot(commit: string): Snapshot;
  destination(publish: Publish | undefined): Promise<Destination>;
  /** Finishes or undoes a branch update that a crash left half done. Call it under the lease. */
  repair(): Promise<void>;
  /** Those of the files that have uncommitted edits in the checkout. */
  edited(files: readonly Change[]): string[];
  /** Stores a commit that nothing points to yet. Undefined if it would change nothing. */
  prepare(base: string, changes: readonly Change[], message: string, run: string): Promise<string | undefined>;
  /** What a commit changed, as the changes that would undo and redo it. Undefined if the commit is gone. */
  changesOf(
    commit: string,
    only?: (path: string) => boolean,
  ): Promise<{ parent: string; before: Change[]; after: Change[] } | undefined>;
}

export interface Intent {
  run: string;
  blueprint: string;
  base: string;
  commit: string;
}

export interface Landing {
  commit: string;
  published: Publication | null;
}

/** Where a commit lands: the local branch, a remote one, or a pull request. */
export interface Destination {
  /** The commit to build on. With `writing`, whatever stands in the way of a commit is a blocker. */
  pin(writing: boolean): Promise<string>;
  /** As `pin`, but it fetches and changes nothing. Says what it found. */
  probe(writing: boolean): Promise<string>;
  /** Blocks unless these paths can be changed without harm to anybody's work. */
  inspect(base: string, paths: readonly string[]): Promise<void>;
  /** The commit that this run has made already, whoever recorded it. */
  earlier(intent: Omit<Intent, "commit">): Promise<Landing | undefined>;
  /** Compare-and-swap. A Fault means that nothing landed, unless it is `commit-unconfirmed`. */
  land(intent: Intent): Promise<Landing | "moved">;
  /**
   * Finds out whether a journalled commit landed, and finishes what follows from it. A remote may still be
   * working on a dead process's push, so with `mayPush` the same commit is pushed again, which decides it.
   */
  settle(intent: Intent, mayPush: boolean): Promise<Landing | undefined>;
  /** For a run that commits nothing: where its base was seen. */
  evidence(base: string): Publication | null;
}

/** Each throws `route-unavailable` for a route that is missing or not set up. None of them connects. */
export interface Routes {
  /** Under a demonstration profile: the answers that stand in for the whole outside world. */
  recorded(): Promise<((blueprint: string, step: string) => Value) | undefined>;
  model(name: string): Promise<ModelRoute>;
  /** Undefined for a route that keeps events in the ledger. */
  event(name: string): Promise<EventRoute | undefined>;
  credential(name: string): Promise<CredentialRoute>;
  mail(): Promise<MailReader>;
  fetch(): Promise<Fetcher>;
  /** Throws `no-sandbox` where programs cannot be confined. */
  sandbox(): Promise<Sandbox>;
  /** This one does start the harness, and connects to the MCP servers that are required. */
  harness: ChooseHarness;
}

export interface Credential {
  has(field: string): boolean;
  /** Throws `credential-unavailable` for a field that it lacks. */
  field(name: string): string;
}

export interface CredentialRoute {
  /** `attest` records what became of any token that was used on the way. */
  read(path: string, attest: (evidence: string) => Promise<void>): Promise<Credential>;
}

export type MailReader = (
  question: MailQuestion,
  login: { username: string; password: string },
  signal: AbortSignal,
) => Promise<Value>;

/** `allow` throws for a URL that may not be reached. Null means that there is no such document. */
export type Fetcher = (
  request: { url: string; authorization?: string; allow(url: string): void },
  signal: AbortSignal,
) => Promise<string | null>;

/** Gives what the program printed. */
export type Sandbox = (
  question: ExecQuestion,
  files: readonly Change[],
  env: ReadonlyMap<string, string>,
  signal: AbortSignal,
) => Promise<string>;

export interface ModelRequest {
  model: string;
  system?: string;
  messages: { role: "user" | "assistant"; content: string }[];
  answer?: Type;
  maxTokens: number;
  temperature?: number;
}

export interface ModelReply {
  text: string;
  /** Why it stopped. Only a whole reply is parsed. */
  end: "whole" | "truncated" | "refused";
  /** Whatever the route reported. */
  usage: Partial<Usage>;
}

export interface ModelRoute {
  prices?: Record<string, Price>;
  /** Says how it answers, without asking any model. */
  probe(): Promise<string>;
  /** Retries passing faults itself, and then throws `model-unavailable`. */
  complete(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
}

export type Receipt =
  { verdict: "acknowledged" } | { verdict: "later" | "refused"; reason: string; retryAfterMs?: number };

export interface EventRoute {
  /** Says whether the receiver takes connections, without sending anything. */
  probe(): Promise<string>;
  send(event: StoredEvent): Promise<Receipt>;
}
