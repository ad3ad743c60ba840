// What the store needs of a database. Its SQL is written once, in the part of the language that SQLite and PostgreSQL share.
import { Fault, messageOf } from "../../core/fault.ts";
import type { Lock, Queue } from "../../run/ports.ts";

export const STATE_FORMAT = 1;

export type Parameter = string | number | null;
export type Statement = readonly [sql: string, ...parameters: Parameter[]];

/** Every failure of a database is the one blocker `state-unavailable`. */
export interface Database {
  /** Where this host keeps what it caches, such as the clones of remote repositories. */
  readonly folder: string;
  /** Says whether it can be written, without creating anything. */
  probe(): Promise<string>;
  all<Row>(statement: Statement): Promise<Row[]>;
  /** Reads one row, and writes what `decide` makes of it, with no other write for the tenant in between. */
  atomically<Row>(tenant: string, read: Statement, decide: (row: Row) => Statement[]): Promise<void>;
  /** A name that is an absolute path is a lock file of this host. */
  lock(name: string, waitMs: number, signal?: AbortSignal): Promise<Lock | undefined>;
  isHeld(name: string): Promise<boolean>;
  queue(): Promise<Queue>;
  close(): Promise<void>;
}

export const TABLES = `
  CREATE TABLE records (tenant TEXT NOT NULL, seq BIGINT NOT NULL, run TEXT, time TEXT NOT NULL, kind TEXT NOT NULL,
    body TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (tenant, seq));
  CREATE INDEX records_by_run ON records (tenant, run, seq);
  CREATE TABLE heads (tenant TEXT PRIMARY KEY, seq BIGINT NOT NULL, hash TEXT NOT NULL);

  CREATE TABLE runs (tenant TEXT NOT NULL, id TEXT NOT NULL, seq BIGINT NOT NULL, blueprint TEXT NOT NULL,
    open INTEGER NOT NULL, data TEXT NOT NULL, PRIMARY KEY (tenant, id));
  CREATE INDEX runs_in_order ON runs (tenant, seq);
  CREATE INDEX runs_by_blueprint ON runs (tenant, blueprint, seq);
  CREATE INDEX runs_open ON runs (tenant, seq) WHERE open = 1;

  CREATE TABLE plans (tenant TEXT NOT NULL, digest TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (tenant, digest));
  CREATE TABLE payloads (tenant TEXT NOT NULL, run TEXT NOT NULL, digest TEXT NOT NULL, stored BIGINT NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (tenant, run, digest));
  CREATE INDEX payloads_by_age ON payloads (tenant, stored);

  CREATE TABLE events (tenant TEXT NOT NULL, id TEXT NOT NULL, seq BIGINT NOT NULL, outstanding INTEGER NOT NULL,
    data TEXT NOT NULL, PRIMARY KEY (tenant, id));
  CREATE INDEX events_outstanding ON events (tenant, seq) WHERE outstanding = 1;
  CREATE TABLE announced (tenant TEXT, blueprint TEXT, path TEXT, PRIMARY KEY (tenant, blueprint, path));
  CREATE TABLE spend (tenant TEXT, day TEXT, tokens BIGINT NOT NULL, cost DOUBLE PRECISION NOT NULL, PRIMARY KEY (tenant, day));
  CREATE TABLE marks (tenant TEXT, name TEXT, data TEXT NOT NULL, PRIMARY KEY (tenant, name));
`;

export function checkFormat(found: number): void {
  if (found > STATE_FORMAT)
    throw new Error(`it has format ${found}, and this release reads ${STATE_FORMAT}; upgrade Blueplan`);
}

export function unavailable(place: string, error: unknown): Fault {
  return error instanceof Fault
    ? error
    : new Fault(
        "state-unavailable",
        `the state in ${place} cannot be used: ${messageOf(error) || "the connection was refused"}`,
      );
}
