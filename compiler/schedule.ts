import type { Schedule } from "../generated/formats.ts";
import { messageOf } from "../runtime/core/fault.ts";
import { nextSlot } from "../runtime/core/schedule.ts";
import { isTimeZone } from "../runtime/core/time.ts";
import type { Compilation } from "./compilation.ts";
import type { Field } from "./parse.ts";

export function checkSchedule(compilation: Compilation, schedule: Field<Schedule>): void {
  const { cron, timezone = "UTC" } = schedule.value;
  const problem = cronProblem(cron);
  if (problem) compilation.report("invalid-schedule", schedule.at("cron").span, `"${cron}" ${problem}`);
  if (!isTimeZone(timezone))
    compilation.report(
      "invalid-schedule",
      schedule.at("timezone").span,
      `"${timezone}" is no IANA time zone, such as Europe/Berlin`,
    );
}

function cronProblem(cron: string): string | undefined {
  if (!/^@\w+$/.test(cron) && cron.trim().split(/\s+/).length !== 5)
    return "needs five fields: minute, hour, day of month, month, day of week";
  try {
    return nextSlot({ cron }, Date.UTC(2024, 0)) ? undefined : "never comes round";
  } catch (error) {
    return `is no cron expression: ${messageOf(error).replace("CronPattern: ", "")}`;
  }
}
