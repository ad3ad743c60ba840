// Jobs in a cluster, on graphile-worker: each tenant is a task, so that only its workers take them, and a named queue, to keep them in order.
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Logger, makeWorkerUtils, run, type WorkerEvents } from "graphile-worker";
import type { Queue, QueuedJob, Working } from "../../run/ports.ts";
import type { PostgresDatabase } from "./postgres.ts";

const SCHEMA = "blueplan_queue";
const REAP_EVERY_MS = 2500;
/** A worker that wakes from a pause deletes a job that another has taken over. The engine then never unlocks that queue. */
const UNLOCK_ORPHANS = `UPDATE ${SCHEMA}._private_job_queues queue SET locked_by = NULL, locked_at = NULL
  WHERE locked_at < now() - interval '5 seconds'
  AND NOT EXISTS (SELECT FROM ${SCHEMA}._private_jobs job WHERE job.job_queue_id = queue.id AND job.locked_by = queue.locked_by)`;
const presenceOf = (pool: string) => `worker ${pool}`;

export async function postgresQueue({ pool: pgPool, locks }: PostgresDatabase): Promise<Queue> {
  const shared = { pgPool, schema: SCHEMA, logger: new Logger(() => () => {}) };
  // Workers that start together would otherwise create the schema at once.
  const installing = await locks.take("queue schema", 60_000);
  const utils = await makeWorkerUtils(shared);
  await utils.migrate().finally(() => installing?.release());

  /** The engine would leave a dead worker's jobs locked for four hours. Its presence lock shows at once that it is gone. */
  async function reap(suspects: Set<string>): Promise<Set<string>> {
    const { rows } = await pgPool.query<{ pool: string }>(
      `SELECT locked_by AS pool FROM ${SCHEMA}._private_job_queues WHERE locked_by IS NOT NULL GROUP BY 1`,
    );
    const absent = new Set<string>();
    for (const { pool } of rows) if (!(await locks.isHeld(presenceOf(pool)))) absent.add(pool);
    // Twice in a row, since a new worker can take a job a moment before its lock.
    const dead = [...absent].filter((pool) => suspects.has(pool));
    if (dead.length > 0) await utils.forceUnlockWorkers(dead);
    if (rows.length > 0) await pgPool.query(UNLOCK_ORPHANS);
    return absent;
  }

  /** Works until it is told to stop or loses its presence. Then its jobs belong to whoever takes them next. */
  async function shift({ tenants, concurrency, signal, handle, onError }: Working): Promise<void> {
    const events = new EventEmitter() as WorkerEvents;
    const created = once(events, "pool:create");
    const taskList = Object.fromEntries(
      Array.from(tenants, (tenant) => [tenant, (job: unknown) => handle(job as QueuedJob)]),
    );
    const runner = await run({
      ...shared,
      events,
      taskList,
      concurrency,
      noHandleSignals: true,
      parsedCronItems: [],
      pollInterval: 2000,
    });
    let isOver = false;
    const end = () => (isOver = true);
    runner.promise.then(end, end);
    const presence = await created.then(([{ workerPool }]) => locks.take(presenceOf(workerPool.id), 0)).catch(onError);
    presence?.lost.then(end, end);
    for (
      let suspects = new Set<string>();
      presence && !isOver && !signal.aborted;
      await sleep(REAP_EVERY_MS, undefined, { signal }).catch(() => {})
    ) {
      suspects = await reap(suspects).catch((error) => (onError(error), new Set()));
    }
    const stopping = runner
      .stop()
      .catch(() => {})
      .finally(() => presence?.release());
    if (signal.aborted) await stopping;
  }

  return {
    async add(job) {
      await utils.addJob(job.tenant, job, {
        queueName: job.tenant,
        jobKey: job.id,
        jobKeyMode: "unsafe_dedupe",
        maxAttempts: 10_000,
      });
    },
    async work(working) {
      while (!working.signal.aborted) await shift(working).catch((error) => (working.onError(error), sleep(1000)));
    },
  };
}
