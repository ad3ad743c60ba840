import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { codeOf, Fault, messageOf } from "../../core/fault.ts";

export const STATE_FORMAT = 1;
const BUSY_MS = 30_000;

const SCHEMA = `
  CREATE TABLE records (tenant TEXT NOT NULL, seq INTEGER NOT NULL, run TEXT, time TEXT NOT NULL, kind TEXT NOT NULL,
    body TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (tenant, seq));
  CREATE INDEX records_by_run ON records (tenant, run, seq);
  CREATE TRIGGER records_stay BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TRIGGER records_remain BEFORE DELETE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TABLE heads (tenant TEXT PRIMARY KEY, seq INTEGER NOT NULL, hash TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE runs (tenant TEXT NOT NULL, id TEXT NOT NULL, seq INTEGER NOT NULL, blueprint TEXT NOT NULL,
    open INTEGER NOT NULL, data TEXT NOT NULL, PRIMARY KEY (tenant, id));
  CREATE INDEX runs_in_order ON runs (tenant, seq);
  CREATE INDEX runs_by_blueprint ON runs (tenant, blueprint, seq);
  CREATE INDEX runs_open ON runs (tenant, seq) WHERE open = 1;

  CREATE TABLE plans (tenant TEXT NOT NULL, digest TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (tenant, digest));
  CREATE TABLE payloads (tenant TEXT NOT NULL, run TEXT NOT NULL, digest TEXT NOT NULL, stored INTEGER NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (tenant, run, digest));
  CREATE INDEX payloads_by_age ON payloads (tenant, stored);

  CREATE TABLE events (tenant TEXT NOT NULL, id TEXT NOT NULL, seq INTEGER NOT NULL, outstanding INTEGER NOT NULL,
    data TEXT NOT NULL, PRIMARY KEY (tenant, id));
  CREATE INDEX events_outstanding ON events (tenant, seq) WHERE outstanding = 1;
  CREATE TABLE announced (tenant TEXT, blueprint TEXT, path TEXT, PRIMARY KEY (tenant, blueprint, path)) WITHOUT ROWID;
  CREATE TABLE spend (tenant TEXT, day TEXT, tokens INTEGER NOT NULL, cost REAL NOT NULL, PRIMARY KEY (tenant, day)) WITHOUT ROWID;
  PRAGMA user_version = ${STATE_FORMAT};
`;

export type Parameter = string | number | null;

/** The state's SQLite file. Every failure of it is the one blocker `state-unavailable`. */
export class StateDatabase {
  readonly folder: string;
  private opened: Database.Database | undefined;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Opened on first use, so that a command that needs no state leaves none behind. */
  private get db(): Database.Database {
    if (this.opened) return this.opened;
    const file = join(this.folder, "state.db");
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    createPrivately(file);
    this.opened = new Database(file, { timeout: BUSY_MS });
    try {
      this.prepare();
    } catch (error) {
      this.close();
      throw error;
    }
    return this.opened;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.guarded(() => this.statement(sql).all(parameters) as Row[]);
  }

  run(sql: string, ...parameters: Parameter[]): number {
    return this.guarded(() => this.statement(sql).run(parameters).changes);
  }

  transaction(work: () => void): void {
    this.guarded(() => {
      this.db.exec("BEGIN IMMEDIATE");
      try {
        work();
        this.db.exec("COMMIT");
      } finally {
        // SQLite rolls back by itself on a full disk.
        if (this.db.inTransaction) this.db.exec("ROLLBACK");
      }
    });
  }

  close(): void {
    this.opened?.close();
    this.opened = undefined;
    this.statements.clear();
  }

  private prepare(): void {
    this.db.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    const format = () => this.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
    const found = format();
    if (found > STATE_FORMAT)
      throw new Error(`it has format ${found}, and this release reads ${STATE_FORMAT}; upgrade Blueplan`);
    if (found > 0) return;
    // Switching to WAL does not wait for other processes, so several that start at once take turns here.
    for (
      const deadline = Date.now() + BUSY_MS;
      ;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20)
    ) {
      try {
        this.db.exec("PRAGMA journal_mode = WAL");
        break;
      } catch (error) {
        if (codeOf(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      }
    }
    this.transaction(() => format() === 0 && this.db.exec(SCHEMA));
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Fault
        ? error
        : new Fault("state-unavailable", `the state in ${this.folder} cannot be used: ${messageOf(error)}`);
    }
  }
}

/** SQLite gives its side files the mode of the database, so making this one private makes them all so. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
