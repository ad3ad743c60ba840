import type { GitLogStep } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { isDate } from "../core/time.ts";
import { quote } from "../core/values.ts";
import type { Executor } from "./context.ts";

export const gitLog: Executor<GitLogStep> = (step, context) => {
  const [since, until, range] = [step.since, step.until, step.range].map((expr) => expr && context.text(expr));
  const limit = step.limit && context.value(step.limit);
  if (limit !== undefined && !(Number.isInteger(limit) && Number(limit) >= 0))
    throw new Fault("bad-value", `limit must be a whole number from 0, not ${quote(limit)}`);
  return context.files.log({
    limit: limit === undefined ? undefined : Number(limit),
    since: since === undefined ? undefined : context.moment(since),
    until: until === undefined ? undefined : context.moment(isDate(until) ? `${until}T23:59:59` : until),
    range,
    paths: step.paths?.map((path) => context.text(path)),
  });
};
