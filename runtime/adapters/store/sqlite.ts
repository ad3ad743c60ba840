import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import Connection from "libsql";
import { codeOf, Fault } from "../../core/fault.ts";
import { digest } from "../../core/plan.ts";
import { checkFormat, type Database, STATE_FORMAT, type Statement, TABLES, unavailable } from "./database.ts";
import { fileLock } from "./file-lock.ts";

const BUSY_MS = 30_000;
/** How long a write waits for the others that are expected. */
const GATHER_MS = 10;

const SCHEMA = `${TABLES}
  CREATE TRIGGER records_stay BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TRIGGER records_remain BEFORE DELETE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TABLE jobs (seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, tenant TEXT NOT NULL, data TEXT NOT NULL);
  CREATE INDEX jobs_by_tenant ON jobs (tenant, seq);
  PRAGMA user_version = ${STATE_FORMAT};
`;

export const STATE_FILE = "state.db";

export const lockFileOf = (folder: string, name: string): string =>
  isAbsolute(name) ? name : join(folder, "locks", digest(name).slice(7, 39));

interface Write {
  decide(): Statement[];
  resolve(): void;
  reject(error: Fault): void;
}

/** The state of one machine. The file is opened on first use, so that a command that needs no state leaves none behind. */
export class SqliteDatabase implements Database {
  readonly folder: string;
  private opened: Connection.Database | undefined;
  private readonly waiting: Write[] = [];
  /** As many writers as the last transaction had. A lone one never waits. */
  private expected = 1;
  private patience: NodeJS.Timeout | undefined;
  private readonly statements = new Map<string, Connection.Statement>();

  constructor(folder: string) {
    this.folder = folder;
  }

  async probe(): Promise<string> {
    let nearest = this.folder;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    this.guarded(() => accessSync(`${nearest}/`, constants.W_OK));
    return `${this.folder} can be written`;
  }

  async all<Row>(statement: Statement): Promise<Row[]> {
    return this.guarded(() => this.rows(statement));
  }

  atomically<Row>(_tenant: string, read: Statement, decide: (row: Row) => Statement[]): Promise<void> {
    return this.write(() => decide(this.rows<Row>(read)[0] as Row));
  }

  /** Writes that come close together share a transaction, and so one wait for the disk. */
  write(decide: () => Statement[]): Promise<void> {
    return new Promise((resolve, reject) => {
      const count = this.waiting.push({ decide, resolve, reject });
      if (count === this.expected) setImmediate(() => this.flush());
      else if (count === 1) this.patience = setTimeout(() => this.flush(), GATHER_MS);
    });
  }

  lock(name: string, waitMs: number, signal?: AbortSignal) {
    return fileLock(lockFileOf(this.folder, name), waitMs, signal);
  }

  async isHeld(name: string): Promise<boolean> {
    if (name === "" || (isAbsolute(name) && !existsSync(name))) return false;
    const lock = await this.lock(name, 0).catch(() => null);
    lock?.release();
    return lock === undefined;
  }

  async queue() {
    return (await import("./sqlite-queue.ts")).sqliteQueue(this);
  }

  async close(): Promise<void> {
    this.flush();
    this.opened?.close();
    this.opened = undefined;
    this.statements.clear();
  }

  private flush(): void {
    const writes = this.waiting.splice(0);
    clearTimeout(this.patience);
    if (writes.length === 0) return;
    this.expected = writes.length;
    const statementsOf = ({ decide, reject }: Write) => {
      try {
        return decide();
      } catch (error) {
        // A refusal is that writer's alone. Any other error may have ended the transaction.
        if (!(error instanceof Fault)) throw error;
        reject(error);
        return [];
      }
    };
    try {
      this.transaction(() => {
        for (const write of writes)
          for (const [sql, ...parameters] of statementsOf(write)) this.prepared(sql).run(parameters);
      });
      for (const { resolve } of writes) resolve();
    } catch (error) {
      for (const { reject } of writes) reject(unavailable(this.folder, error));
    }
  }

  private get connection(): Connection.Database {
    if (this.opened) return this.opened;
    const file = join(this.folder, STATE_FILE);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    createPrivately(file);
    this.opened = new Connection(file, { timeout: BUSY_MS });
    try {
      this.setUp();
    } catch (error) {
      void this.close();
      throw error;
    }
    return this.opened;
  }

  private setUp(): void {
    this.connection.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    const format = () => this.rows<{ user_version: number }>(["PRAGMA user_version"])[0]?.user_version ?? 0;
    const found = format();
    checkFormat(found);
    if (found > 0) return;
    // Switching to WAL does not wait for other processes, so several that start at once take turns here.
    for (
      const deadline = Date.now() + BUSY_MS;
      ;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20)
    ) {
      try {
        this.connection.exec("PRAGMA journal_mode = WAL");
        break;
      } catch (error) {
        if (codeOf(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      }
    }
    this.transaction(() => format() === 0 && this.connection.exec(SCHEMA));
  }

  private transaction(work: () => void): void {
    const { connection } = this;
    connection.exec("BEGIN IMMEDIATE");
    try {
      work();
      connection.exec("COMMIT");
    } finally {
      // SQLite rolls back by itself on a full disk.
      if (connection.inTransaction) connection.exec("ROLLBACK");
    }
  }

  private rows<Row>([sql, ...parameters]: Statement): Row[] {
    return this.prepared(sql).all(parameters) as Row[];
  }

  private prepared(sql: string): Connection.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw unavailable(this.folder, error);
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
