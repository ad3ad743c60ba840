// Jobs on one machine: a table, and one worker at a time that takes each tenant's in order.
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue, QueuedJob, Working } from "../../run/ports.ts";
import type { SqliteDatabase } from "./sqlite.ts";

/** Only for jobs that another process adds. This one's own wake it at once. */
const POLL_MS = 1000;

export function sqliteQueue(database: SqliteDatabase): Queue {
  let wake = () => {};

  async function dispatch({ tenants, concurrency, signal, handle, onError }: Working): Promise<void> {
    const running = new Map<string, Promise<void>>();
    /** When each tenant last had a turn, so that one with a long backlog does not keep the first place. */
    const turns = new Map<string, number>();

    async function perform(seq: number, tenant: string): Promise<void> {
      try {
        const [row] = await database.all<{ data: string }>(["SELECT data FROM jobs WHERE seq = ?", seq]);
        if (row) await handle(JSON.parse(row.data));
        await database.write(() => [["DELETE FROM jobs WHERE seq = ?", seq]]);
      } catch (error) {
        onError(error);
        await sleep(POLL_MS);
      }
      running.delete(tenant);
      turns.set(tenant, performance.now());
      wake();
    }

    signal.addEventListener("abort", () => wake());
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, POLL_MS);
        wake = () => resolve(clearTimeout(timer));
      });
      const heads = await database
        .all<{ seq: number; tenant: string }>(["SELECT min(seq) AS seq, tenant FROM jobs GROUP BY tenant"])
        .catch((error) => (onError(error), []));
      const ready = heads
        .filter(({ tenant }) => !running.has(tenant) && tenants.has(tenant))
        .sort((a, b) => (turns.get(a.tenant) ?? 0) - (turns.get(b.tenant) ?? 0));
      for (const { seq, tenant } of ready.slice(0, concurrency - running.size))
        running.set(tenant, perform(seq, tenant));
      await woken;
    }
    await Promise.all(running.values());
  }

  return {
    async add(job: QueuedJob) {
      await database.write(() => [
        [
          "INSERT INTO jobs (id, tenant, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
          job.id,
          job.tenant,
          JSON.stringify(job),
        ],
      ]);
      wake();
    },
    async work(working) {
      // A second worker for the same tenants stands by, and takes over when the first one ends or dies.
      const lock = await database
        .lock(`worker ${[...working.tenants].join()}`, Infinity, working.signal)
        .catch((error) => (working.signal.aborted ? undefined : Promise.reject(error)));
      if (lock) await dispatch(working).finally(() => lock.release());
    },
  };
}
