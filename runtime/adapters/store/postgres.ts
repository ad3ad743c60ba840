// The state of a cluster.
import { isAbsolute } from "node:path";
import pg from "pg";
import { digest } from "../../core/plan.ts";
import type { Lock } from "../../run/ports.ts";
import { checkFormat, type Database, STATE_FORMAT, type Statement, TABLES, unavailable } from "./database.ts";
import { fileLock } from "./file-lock.ts";
import { AdvisoryLocks, lockKey } from "./postgres-locks.ts";

const SCHEMA = `CREATE SCHEMA IF NOT EXISTS blueplan;
  ${TABLES.replaceAll(" TEXT", ' TEXT COLLATE "C"')}
  CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the ledger is append-only'; END $$;
  CREATE TRIGGER records_stay BEFORE UPDATE OR DELETE OR TRUNCATE ON records EXECUTE FUNCTION refuse();
  CREATE TABLE format AS SELECT ${STATE_FORMAT} AS version;
`;

/** A process that is paused in mid-transaction must not hold up its tenant for long. */
const SESSION = "-c search_path=blueplan -c idle_in_transaction_session_timeout=10000";

/** Prepared once for each connection. PostgreSQL numbers its parameters, and chooses its own indexes. */
function toQuery([sql, ...values]: Statement): pg.QueryConfig {
  let count = 0;
  return {
    name: digest(sql).slice(7, 31),
    text: sql.replace(/ INDEXED BY \w+/g, "").replace(/\?(\d*)/g, (_mark, number) => `$${number || ++count}`),
    values,
  };
}

export class PostgresDatabase implements Database {
  readonly folder: string;
  readonly pool: pg.Pool;
  readonly locks: AdvisoryLocks;
  /** The URL without its login, for messages. */
  private readonly place: string;
  private readonly readOnly: boolean;
  private ready: Promise<void> | undefined;
  /** Read-only, a state that has no tables yet is left without them, and has no rows. */
  private isAbsent = false;

  constructor(url: string, folder: string, readOnly = false) {
    const settings = {
      connectionString: url,
      options: readOnly ? `${SESSION} -c default_transaction_read_only=on` : SESSION,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      application_name: "blueplan",
    };
    const getTypeParser = (oid: number) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid));
    this.folder = folder;
    this.readOnly = readOnly;
    this.place = url.replace(/\/\/.*@/, "//").replace(/\?.*/, "");
    this.pool = new pg.Pool({ ...settings, max: 10, types: { getTypeParser }, query_timeout: 60_000 });
    // A connection that breaks fails its own query, and the pool makes a new one.
    this.pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    this.locks = new AdvisoryLocks(settings);
  }

  async probe(): Promise<string> {
    await this.guarded(() => this.pool.query("SELECT 1"), false);
    return `${this.place} answers`;
  }

  all<Row>(statement: Statement): Promise<Row[]> {
    return this.guarded(async () => (this.isAbsent ? [] : (await this.pool.query(toQuery(statement))).rows));
  }

  atomically<Row>(tenant: string, read: Statement, decide: (row: Row) => Statement[]): Promise<void> {
    return this.guarded(() =>
      this.exclusively(`ledger ${tenant}`, async (client) => {
        for (const statement of decide((await client.query(toQuery(read))).rows[0]))
          await client.query(toQuery(statement));
      }),
    );
  }

  /** A lock file is taken as well, since a command with another state may be working in the same checkout. */
  async lock(name: string, waitMs: number, signal?: AbortSignal): Promise<Lock | undefined> {
    const shared = await this.guarded(() => this.locks.take(name, waitMs, signal));
    if (!shared || !isAbsolute(name)) return shared;
    let local: Lock | undefined;
    try {
      local = await fileLock(name, waitMs, signal);
    } finally {
      if (!local) shared.release();
    }
    return local && { release: () => [local, shared].forEach((lock) => lock.release()) };
  }

  isHeld(name: string): Promise<boolean> {
    return this.guarded(() => this.locks.isHeld(name));
  }

  async queue() {
    // As it loads, graphile-worker runs any config script in or above the current folder, which may be a tenant's.
    const folder = process.cwd();
    process.chdir("/");
    const { postgresQueue } = await import("./postgres-queue.ts").finally(() => process.chdir(folder));
    return this.guarded(() => postgresQueue(this));
  }

  async close(): Promise<void> {
    await Promise.all([this.locks.close(), this.pool.end()]);
  }

  /** One transaction, of which only one with this name runs at a time. */
  async exclusively(name: string, work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    const client = await this.pool.connect();
    let isSound = false;
    try {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${lockKey(name)})`);
      await work(client);
      await client.query("COMMIT");
      isSound = true;
    } finally {
      // Closing the connection rolls back, whatever state it is in.
      client.release(!isSound);
    }
  }

  private setUp(): Promise<void> {
    return this.exclusively("schema", async (client) => {
      const { rowCount } = await client.query(
        "SELECT FROM pg_tables WHERE schemaname = 'blueplan' AND tablename = 'format'",
      );
      if (rowCount) checkFormat((await client.query("SELECT version FROM format")).rows[0].version);
      else if (this.readOnly) this.isAbsent = true;
      else await client.query(SCHEMA);
    });
  }

  private async guarded<T>(work: () => Promise<T>, needsTables = true): Promise<T> {
    try {
      if (needsTables)
        await (this.ready ??= this.setUp().catch((error) => Promise.reject(((this.ready = undefined), error))));
      return await work();
    } catch (error) {
      throw unavailable(this.place, error);
    }
  }
}
