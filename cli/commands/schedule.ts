import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { zoneOf } from "../../runtime/core/plan.ts";
import { slotsBetween } from "../../runtime/core/schedule.ts";
import { isoTime, toWall } from "../../runtime/core/time.ts";
import { planInMemory } from "../in-memory.ts";
import { answer, type Common, table, timeOption, UsageError } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default function schedule(options: Common & { from?: string; count: number }, id: string): number {
  if (options.count > LIMITS.listedSlots.most)
    throw new UsageError(`--count is too large: ${describeLimit("listedSlots")}`);
  const plan = planInMemory(options, projectRoot(options), id);
  if (!plan) return 1;
  const zone = zoneOf(plan);
  const slots: number[] = [];
  for (const slot of plan.schedule
    ? slotsBetween(plan.schedule, timeOption("--from", options.from, zone) ?? Date.now())
    : [])
    if (slots.push(slot) === options.count) break;

  const local = (slot: number) => new Date(toWall(slot, zone)).toUTCString().slice(0, -7);
  answer(options, { slots: slots.map(isoTime) }, () =>
    plan.schedule
      ? table([[`IN ${zone}`, "SLOT"], ...slots.map((slot) => [local(slot), isoTime(slot)])])
      : `${id} has no schedule`,
  );
  return 0;
}
