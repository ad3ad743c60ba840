import { Fault } from "../fault.ts";
import { DAY, fromWall, isDate, isoDate, isoTime, isoWeek, parseTime, toWall } from "../time.ts";
import { DATE, DATE_TIME, INTEGER, STRING } from "../types.ts";
import { type Builtin, builtin, number, text } from "./builtin.ts";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const LAST_TIME = Date.parse("9999-12-30");
const FIRST_TIME = Date.parse("0001-01-02");

const wallOf = (time: string, zone: string) => (isDate(time) ? Date.parse(time) : toWall(parseTime(time, zone), zone));
const dayOf = (time: string, zone: string) => Math.floor(wallOf(time, zone) / DAY);

function formatWall(wall: number, format: string): string {
  const iso = isoTime(wall);
  const date = new Date(wall);
  const [month = "", weekday = ""] = [MONTHS[date.getUTCMonth()], WEEKDAYS[date.getUTCDay()]];
  const fields: Record<string, string> = {
    Y: iso.slice(0, 4),
    y: iso.slice(2, 4),
    m: iso.slice(5, 7),
    d: iso.slice(8, 10),
    "-m": String(date.getUTCMonth() + 1),
    "-d": String(date.getUTCDate()),
    H: iso.slice(11, 13),
    M: iso.slice(14, 16),
    S: iso.slice(17, 19),
    B: month,
    b: month.slice(0, 3),
    A: weekday,
    a: weekday.slice(0, 3),
    u: String(date.getUTCDay() || 7),
    G: isoWeek(wall).slice(0, 4),
    V: isoWeek(wall).slice(-2),
    "%": "%",
  };
  if (!format.includes("%"))
    throw new Fault("bad-value", `the date format "${format}" has no field; write it like %Y-%m-%d`);
  return format.replace(/%(-?.?)/g, (directive, name: string) => {
    const field = fields[name];
    if (field === undefined)
      throw new Fault("bad-value", `${directive} is no date field; use %${Object.keys(fields).join(" %")}`);
    return field;
  });
}

export const dateFunctions: Record<string, Builtin> = {
  date: builtin({
    doc: "A date or time in the run's time zone, written with `%Y %y %m %-m %d %-d %H %M %S %B %b %A %a %u %G %V`.",
    parameters: [text("time"), { ...text("format", "%Y-%m-%d"), vet: (format: string) => formatWall(0, format) }],
    returns: (_time, format) => (format.enum?.every((each) => each === "%Y-%m-%d") ? DATE : STRING),
    run([time, format], { zone, meter }) {
      meter.spend(50 + format.length);
      return formatWall(wallOf(time, zone), format);
    },
  }),
  add_days: builtin({
    doc: "So many calendar days later, or earlier if negative. A date stays a date, and a time keeps its local hour.",
    parameters: [text("time"), number("days")],
    returns: ({ format }) => (format === "date" ? DATE : format === "date-time" ? DATE_TIME : STRING),
    run([time, days], { zone, meter }) {
      meter.spend(50);
      const wall = wallOf(time, zone) + Math.trunc(days) * DAY;
      if (wall < FIRST_TIME || wall > LAST_TIME)
        throw new Fault("bad-value", `${time} plus ${days} days is outside the calendar`);
      return isDate(time) ? isoDate(wall) : isoTime(fromWall(wall, zone));
    },
  }),
  days_between: builtin({
    doc: "Calendar days from the first date to the second; negative if the second is earlier.",
    parameters: [text("from"), text("to")],
    returns: INTEGER,
    run([from, to], { zone, meter }) {
      meter.spend(50);
      return dayOf(to, zone) - dayOf(from, zone);
    },
  }),
};
