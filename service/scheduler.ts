// Turns schedules into jobs. Any number of these may run at once: a slot's job has one id, and its cursor moves by compare-and-swap.
import type { Schedule } from "../generated/formats.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { graceOf, lastSlot, nextSlot, slotKey, slotsBetween } from "../runtime/core/schedule.ts";
import { isoTime } from "../runtime/core/time.ts";
import type { Queue } from "../runtime/run/ports.ts";
import type { Shelf } from "./catalogue.ts";
import type { Host } from "./host.ts";
import { enqueue } from "./jobs.ts";
import { pauseOf } from "./pauses.ts";

/** How far a blueprint's schedule has been dealt with. */
export interface Cursor {
  /** The schedule that it is for. A new one starts afresh, so its past slots do not count as missed. */
  of: string;
  since: number;
  through: number;
}

export const CURSORS = "schedule:";
export const signatureOf = ({ cron, timezone = "UTC" }: Schedule): string => `${cron} ${timezone}`;
/** Missed slots are counted one by one, up to this many. */
const MOST_COUNTED = 100_000;

/** The schedules that the worker fires for a tenant. */
export function activeSchedules(tenant: Tenant, { listings }: Shelf): Map<string, Schedule> {
  return new Map(
    listings.flatMap(({ id, schedule, enabled }) =>
      schedule && enabled !== false && tenant.trigger !== "queue" ? [[id, schedule]] : [],
    ),
  );
}

export class Scheduler {
  private readonly host: Host;
  private readonly queue: Queue;
  /** By tenant: its next slot under this shelf. Until then, a tick costs it one comparison. */
  private readonly waiting = new Map<string, { shelf: Shelf; due: number }>();

  constructor(host: Host, queue: Queue) {
    this.host = host;
    this.queue = queue;
  }

  isDue(tenant: Tenant, shelf: Shelf): boolean {
    const known = this.waiting.get(tenant.name);
    return known?.shelf !== shelf || known.due <= this.host.now();
  }

  async tick(tenant: Tenant, shelf: Shelf): Promise<void> {
    if (!this.isDue(tenant, shelf)) return;
    const [now, store] = [this.host.now(), this.host.store(tenant.name)];
    const [schedules, cursors] = [activeSchedules(tenant, shelf), await store.marks<Cursor>(CURSORS)];
    for (const [blueprint, schedule] of schedules)
      await this.advance(tenant, blueprint, schedule, cursors.get(blueprint), now);
    // A plan that cannot be read for now keeps its cursor, so that what it misses is recorded.
    const isUnreadable = (id: string) =>
      shelf.error || shelf.listings.some((listing) => listing.id === id && listing.error);
    for (const [blueprint, from] of cursors) {
      if (!schedules.has(blueprint) && !isUnreadable(blueprint))
        await store.write({
          kind: "unscheduled",
          runId: null,
          body: { blueprint },
          mark: { name: CURSORS + blueprint, from, to: null },
        });
    }
    this.waiting.set(tenant.name, {
      shelf,
      due: Math.min(...Array.from(schedules.values(), (schedule) => nextSlot(schedule, now) ?? Infinity)),
    });
  }

  private async advance(
    tenant: Tenant,
    blueprint: string,
    schedule: Schedule,
    cursor: Cursor | undefined,
    now: number,
  ): Promise<void> {
    const store = this.host.store(tenant.name);
    const [of, name] = [signatureOf(schedule), CURSORS + blueprint];
    if (cursor?.of !== of) {
      await store.write({
        kind: "scheduled",
        runId: null,
        body: { blueprint, schedule: of },
        mark: { name, from: cursor ?? null, to: { of, since: now, through: now } },
      });
      return;
    }
    const latest = lastSlot(schedule, now, cursor.through);
    if (latest === undefined) return;

    const isPaused = await pauseOf(this.host, { tenant: tenant.name, blueprint });
    const fires = !isPaused && (schedule.misfire === "latest" || now - latest <= graceOf(schedule));
    // The job comes first. After a crash in between it is added again, which does no harm.
    if (fires) {
      const expires = Math.max(nextSlot(schedule, latest) ?? 0, latest + graceOf(schedule));
      await enqueue(this.queue, tenant, {
        kind: "run",
        blueprint,
        key: slotKey(latest),
        slot: isoTime(latest),
        inputs: {},
        attempt: 1,
        expires,
      });
    }
    const missed = missedSlots(schedule, cursor.through, fires ? latest - 1 : latest);
    const body = {
      blueprint,
      due: fires ? isoTime(latest) : undefined,
      ...(missed && { ...missed, reason: isPaused ? "paused" : "no worker took it in time" }),
    };
    const isOurs = await store.write({
      kind: missed ? "slots-missed" : "slot-due",
      runId: null,
      body,
      mark: { name, from: cursor, to: { ...cursor, through: latest } },
    });
    if (isOurs && missed) this.host.log("warn", "slots missed", { tenant: tenant.name, ...body });
  }
}

function missedSlots(
  schedule: Schedule,
  after: number,
  until: number,
): { count: number; first: string; last: string } | undefined {
  const [first, last] = [nextSlot(schedule, after), lastSlot(schedule, until, after)];
  if (first === undefined || last === undefined) return undefined;
  let count = 0;
  for (const _slot of slotsBetween(schedule, after, until)) if (++count === MOST_COUNTED) break;
  return { count, first: isoTime(first), last: isoTime(last) };
}
