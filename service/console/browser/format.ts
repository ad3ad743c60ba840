// Times, numbers and names in words. The console's language is English, and its clock is the reader's.
import { h } from "./dom.ts";

const LOCALE = "en-GB";
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;
const relativeFormat = new Intl.RelativeTimeFormat(LOCALE);
const compactFormat = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const dayFormat = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });
const MOMENT = {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
} as const;
const momentFormat = new Intl.DateTimeFormat(LOCALE, { ...MOMENT, timeZoneName: "short" });

export const moment = (time: string): string => momentFormat.format(new Date(time));
export const momentIn = (time: string, timeZone: string): string =>
  new Date(time).toLocaleString(LOCALE, { ...MOMENT, timeZone });
export const day = (date: string): string => dayFormat.format(new Date(date));

function relative(time: string): string {
  const ms = Date.parse(time) - Date.now();
  const unit = UNITS.find(([, size]) => Math.abs(ms) >= size);
  if (!unit) return ms > 5000 ? "in a moment" : "just now";
  return relativeFormat.format(Math.round(ms / unit[1]), unit[0]);
}

export const when = (time: string): HTMLElement => h("time", { datetime: time, title: moment(time) }, relative(time));

export function updateTimes(): void {
  for (const element of document.querySelectorAll("time")) {
    const text = relative(element.dateTime);
    if (element.textContent !== text) element.textContent = text;
  }
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 7_200_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}

export const number = (value: number): string => value.toLocaleString(LOCALE);
export const compact = (value: number): string => compactFormat.format(value);
export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** In whatever currency the profile's prices are. */
export const cost = (value: number): string => value.toFixed(value >= 1 || value === 0 ? 2 : 4);

/** A text that begins with a file's or a model's name is left as it is. */
export const capital = (text: string): string => text.replace(/^[a-z](?=[a-z]*( |$))/, (first) => first.toUpperCase());
export const words = (code: string): string => capital(code.replace(/[-_]/g, " "));
export const short = (digest: string): string => digest.replace("sha256:", "").slice(0, 12);
