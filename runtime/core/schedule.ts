import { Cron } from "croner";
import type { Schedule } from "../../generated/formats.ts";
import { durationMs, fromWall, toWall } from "./time.ts";

export const graceOf = (schedule: Schedule): number => durationMs(schedule.grace ?? "15m");

const parsed = new Map<string, Cron>();
const MOST_KEPT = 10_000;

/** Croner only finds wall-clock times here. Zones are applied below, so the host's own can play no part. */
function cronOf(pattern: string): Cron {
  const cron = parsed.get(pattern) ?? new Cron(pattern, { utcOffset: 0 });
  if (parsed.size >= MOST_KEPT) parsed.clear();
  parsed.set(pattern, cron);
  return cron;
}

/**
 * The first slot after a time. A time that a clock change skips is due at the change. One that it repeats is
 * due the first time only, unless the schedule is for every hour.
 */
export function nextSlot({ cron, timezone = "UTC" }: Schedule, after: number): number | undefined {
  const offsetAt = (instant: number) => toWall(instant, timezone) - instant;
  const isHourly = /^(\S+\s+\*\s|@hourly)/.test(cron.trim());
  for (let from = after; ; ) {
    const offset = offsetAt(from + 1);
    const wall = cronOf(cron)
      .nextRun(new Date(from + offset))
      ?.getTime();
    if (wall === undefined) return undefined;
    const slot = wall - offset;
    if (offsetAt(slot) === offset) {
      if (isHourly || fromWall(wall, timezone) === slot) return slot;
      from = slot;
      continue;
    }
    let [before, change] = [from + 1, slot];
    while (change - before > 1) {
      const middle = Math.floor((before + change) / 2);
      if (offsetAt(middle) === offset) before = middle;
      else change = middle;
    }
    if (slot < change + offsetAt(change) - offset) return change;
    from = change - 1;
  }
}

/** The slots after one time, up to and including another. */
export function* slotsBetween(schedule: Schedule, after: number, until = Infinity): Generator<number> {
  for (let slot = nextSlot(schedule, after); slot !== undefined && slot <= until; slot = nextSlot(schedule, slot))
    yield slot;
}

/** The last slot at or before a time, and after `floor`. It looks back in widening steps, so a long gap costs little. */
export function lastSlot(schedule: Schedule, until: number, floor: number): number | undefined {
  for (let span = 60_000; ; span *= 4) {
    const last = [...slotsBetween(schedule, Math.max(until - span, floor), until)].at(-1);
    if (last !== undefined || until - span <= floor) return last;
  }
}

export const slotKey = (slot: number): string => `slot:${new Date(slot).toISOString()}`;
