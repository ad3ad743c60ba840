import { Fault } from "./fault.ts";
import { quote } from "./values.ts";

export const DAY = 86_400_000;
const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: DAY, w: 7 * DAY };
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;

/** Milliseconds in a duration that the schemas have already checked, such as 15m. */
export function durationMs(duration: string): number {
  return Number.parseInt(duration, 10) * (UNITS[duration.replace(/\d+/, "")] ?? 0);
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && isoDate(time) === text;
}

export function isDateTime(text: string): boolean {
  const [, date = "", clock = "", offset] = ISO_TIME.exec(text) ?? [];
  return isDate(date) && clock.length > 5 && offset !== undefined;
}

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const isoTime = (time: number): string => new Date(time).toISOString();

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(instant: number, zone: string): number {
  if (zone === "UTC") return 0;
  const format =
    offsetFormats.get(zone) ?? new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName: "longOffset" });
  offsetFormats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

export function isTimeZone(zone: string): boolean {
  try {
    offsetAt(0, zone);
    return /^[a-z]/i.test(zone);
  } catch {
    return false;
  }
}

/** What a clock in the zone shows, as if that were a UTC time. */
export function toWall(instant: number, zone: string): number {
  return instant + offsetAt(instant, zone);
}

/** A time that a clock change repeats is its first occurrence; one that it skips moves forward. */
export function fromWall(wall: number, zone: string): number {
  const candidates = [wall - DAY, wall + DAY].map((near) => wall - offsetAt(near, zone));
  return candidates.find((instant) => toWall(instant, zone) === wall) ?? Math.max(...candidates);
}

/** An ISO date or time. Without an offset it is read in the zone, never in the host's. */
export function parseTime(text: string, zone: string): number {
  const [, date = "", clock = "00:00", offset] = ISO_TIME.exec(text) ?? [];
  if (!isDate(date)) throw new Fault("bad-value", `${quote(text)} is not a date such as 2027-01-04, or an ISO time`);
  if (!offset) return fromWall(Date.parse(`${date}T${clock}Z`), zone);
  return Date.parse(`${date}T${clock}${offset.length === 3 ? `${offset}:00` : offset.toUpperCase()}`);
}

/** As parseTime, and also "7 days ago" or "12h", counted back from the run's slot. */
export function parseMoment(text: string, slot: number, zone: string): number {
  const [, count, unit = ""] = /^(\d{1,5}) ?(m|h|d|w|minutes?|hours?|days?|weeks?)(?: ago)?$/.exec(text) ?? [];
  return count ? slot - durationMs(count + unit.charAt(0)) : parseTime(text, zone);
}

export function isoWeek(wall: number): string {
  const thursday = new Date(wall + (3 - ((new Date(wall).getUTCDay() + 6) % 7)) * DAY);
  const year = isoDate(thursday.getTime()).slice(0, 4);
  const week = Math.floor((thursday.getTime() - Date.parse(`${year}-01-01`)) / (7 * DAY)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** The `run` that expressions see. */
export function runValue(id: string, slot: number, zone: string) {
  const wall = toWall(slot, zone);
  const date = isoDate(wall);
  return {
    id,
    time: isoTime(slot),
    date,
    year: date.slice(0, 4),
    month: date.slice(5, 7),
    day: date.slice(8),
    week: isoWeek(wall),
  };
}

/** A timer with a longer delay fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
