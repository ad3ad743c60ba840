import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import Connection from "libsql";
import { codeOf, Fault } from "../../core/fault.ts";
import { checkFormat, type Database, type Statement, unavailable } from "./database.ts";
import { lockFileOf, SqliteDatabase, STATE_FILE } from "./sqlite.ts";

const PATIENCE_MS = 2000;
const PAUSE_MS = 10;

/** Files are attached to this, since libsql closes a connection's own file only at some later collection. */
let shell: Connection.Database | undefined;

/** Throws SQLITE_BUSY at once if the file is locked. */
function withFile<T>(file: string, flags: string, work: (connection: Connection.Database) => T): T {
  const connection = shell ?? new Connection(":memory:");
  shell = undefined;
  try {
    connection.exec(`ATTACH '${pathToFileURL(file).href.replaceAll("'", "''")}?mode=ro&${flags}' AS state`);
    // The lock is taken here, since a prepared statement that is refused one keeps the file open.
    connection.exec("BEGIN; PRAGMA state.user_version");
    const result = work(connection);
    connection.exec("ROLLBACK; DETACH state");
    shell = connection;
    return result;
  } catch (error) {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.close();
    throw error;
  }
}

/** The state of one machine, for a caller that must leave every byte of it alone. One that does not exist has no rows. */
export class SqliteReader implements Database {
  readonly folder: string;
  private readonly file: string;

  constructor(folder: string) {
    this.folder = folder;
    this.file = join(folder, STATE_FILE);
  }

  async all<Row>(statement: Statement): Promise<Row[]> {
    // A writer that opens or closes the file meanwhile spoils a try.
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(PAUSE_MS)) {
      try {
        return this.rows(statement);
      } catch (error) {
        if (Date.now() > deadline) throw unavailable(this.folder, error);
      }
    }
  }

  /** A holder keeps even readers out. */
  async isHeld(name: string): Promise<boolean> {
    const file = lockFileOf(this.folder, name);
    try {
      if (existsSync(file)) withFile(file, "", () => {});
      return false;
    } catch (error) {
      return codeOf(error) === "SQLITE_BUSY";
    }
  }

  probe = () => new SqliteDatabase(this.folder).probe();
  atomically = () => this.refuse();
  lock = () => this.refuse();
  queue = () => this.refuse();

  async close(): Promise<void> {}

  /**
   * Even read-only, SQLite would create a missing log and write to the log's index. So a file without a log is read
   * as immutable, which takes no lock, and the rows count only if it has not changed.
   */
  private rows<Row>([sql, ...parameters]: Statement): Row[] {
    const before = this.stamp();
    if (!before) return [];
    const hasLog = (statSync(`${this.file}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
    const rows = withFile(this.file, hasLog ? "readonly_shm=1" : "immutable=1", (connection) => {
      const [{ user_version: format }] = connection.prepare("PRAGMA state.user_version").all() as [
        { user_version: number },
      ];
      checkFormat(format);
      return format === 0 ? [] : (connection.prepare(sql).all(parameters) as Row[]);
    });
    if (!hasLog && this.stamp() !== before) throw new Error("it keeps changing");
    return rows;
  }

  private stamp(): string | undefined {
    const stat = statSync(this.file, { throwIfNoEntry: false });
    return stat && `${stat.ino} ${stat.size} ${stat.ctimeMs}`;
  }

  private async refuse(): Promise<never> {
    throw new Fault("state-unavailable", `the state in ${this.folder} is open only for reading`);
  }
}
