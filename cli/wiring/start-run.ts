import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { zoneOf } from "../../runtime/core/plan.ts";
import { isoTime, parseTime } from "../../runtime/core/time.ts";
import { planOf } from "../../runtime/run/plan-file.ts";
import type { Session } from "../../runtime/run/ports.ts";
import type { RunReport } from "../../runtime/run/report.ts";
import { type Request, transact } from "../../runtime/run/transaction.ts";
import type { Start } from "./options.ts";

export function slotOf(at: string | undefined, plan: Plan | undefined): number | undefined {
  return at === undefined ? undefined : parseTime(at, plan ? zoneOf(plan) : "UTC");
}

export async function startRun(
  session: Session,
  blueprint: string,
  inputs: Pick<Request, "inputs" | "inputsAreText">,
  { at, key, ledgerOnly }: Start,
): Promise<RunReport> {
  if (key === "" || (key?.length ?? 0) > LIMITS.keyLength.most)
    throw new Fault("input-invalid", `the key is empty or too long: ${describeLimit("keyLength")}`);
  const plan = planOf(session, blueprint, "working");
  // A plan that cannot be loaded is reported by the run, unless its key has completed already.
  const slot = slotOf(at, await plan.catch(() => undefined));
  return transact(session, {
    ...session.location,
    blueprint,
    key: key ?? null,
    slot: slot === undefined ? undefined : isoTime(slot),
    ledgerOnly,
    plan: () => plan,
    ...inputs,
  });
}
