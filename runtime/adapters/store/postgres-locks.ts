// A process's locks all live on one connection. The server frees them when the process dies,
// and also when it falls silent, as a paused process or a cut-off host does.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { digest } from "../../core/plan.ts";
import type { Lock } from "../../run/ports.ts";

const SILENCE_MS = 15_000;
const HEARTBEAT_MS = 3000;

export const lockKey = (name: string): string => BigInt(`0x${digest(`blueplan ${name}`).slice(7, 22)}`).toString();

interface Line {
  query(sql: string): Promise<pg.QueryResult>;
  end(): Promise<void>;
  /** The server would grant a lock twice to one connection, so the process keeps its own callers apart. */
  held: Set<string>;
  lost: Promise<void>;
}

export class AdvisoryLocks {
  private readonly settings: pg.ClientConfig;
  private line: Promise<Line> | undefined;

  constructor(settings: pg.ClientConfig) {
    this.settings = {
      ...settings,
      options: `${settings.options} -c idle_session_timeout=${SILENCE_MS}`,
      query_timeout: SILENCE_MS,
    };
  }

  /** `lost` settles if the connection, and with it the lock, is gone. */
  async take(
    name: string,
    waitMs: number,
    signal?: AbortSignal,
  ): Promise<(Lock & { lost: Promise<void> }) | undefined> {
    for (const deadline = Date.now() + waitMs; ; await sleep(25 + Math.random() * 50)) {
      const { query, held, lost } = await this.connect();
      if (!held.has(name) && held.add(name)) {
        if ((await query(`SELECT pg_try_advisory_lock(${lockKey(name)}) AS taken`)).rows[0].taken) {
          const release = () => {
            held.delete(name);
            query(`SELECT pg_advisory_unlock(${lockKey(name)})`).catch(() => {});
          };
          return { lost, release };
        }
        held.delete(name);
      }
      if (Date.now() >= deadline) return undefined;
      signal?.throwIfAborted();
    }
  }

  async isHeld(name: string): Promise<boolean> {
    const ours = "database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    const { query } = await this.connect();
    return (
      (
        await query(
          `SELECT FROM pg_locks WHERE locktype = 'advisory' AND granted AND ${ours} AND (classid::bigint << 32 | objid::bigint) = ${lockKey(name)}`,
        )
      ).rowCount !== 0
    );
  }

  async close(): Promise<void> {
    await (await this.line?.catch(() => undefined))?.end();
  }

  private connect(): Promise<Line> {
    return (this.line ??= this.open());
  }

  private async open(): Promise<Line> {
    const client = new pg.Client(this.settings);
    let last: Promise<unknown> = Promise.resolve();
    let [drop, isDropped] = [() => {}, false];
    const lost = new Promise<void>((resolve) => {
      drop = () => {
        if (!isDropped) this.line = undefined;
        isDropped = true;
        clearInterval(heartbeat);
        client.connection.stream.destroy();
        resolve();
      };
    });
    // After any failure, nobody knows which locks the server still holds, so all are given up.
    const dropping = (error: unknown) => Promise.reject((drop(), error));
    const query = (sql: string) =>
      (last = last.then(() => client.query(sql)).catch(dropping)) as Promise<pg.QueryResult>;
    const heartbeat = setInterval(() => void query("SELECT 1").catch(() => {}), HEARTBEAT_MS).unref();
    await client.on("error", drop).on("end", drop).connect().catch(dropping);
    return { query, held: new Set(), lost, end: () => last.then(() => client.end(), drop) };
  }
}
