// A pin holds a blueprint at one plan, whatever is committed after it.
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { shortDigest } from "../core/plan.ts";
import { isoTime } from "../core/time.ts";
import type { Store } from "./ports.ts";

export interface Pin {
  digest: string;
  since: string;
  by: string;
  reason: string;
}

const PINS = "pin:";

/** By blueprint. */
export const pinsOf = (store: Store): Promise<Map<string, Pin>> => store.marks<Pin>(PINS);

export async function pinnedPlan(store: Store, { digest }: Pin): Promise<Plan> {
  const plan = await store.plan(digest);
  if (!plan) throw new Fault("plan-missing", `the pinned plan ${digest} is not in the state; pin it again`);
  return plan;
}

/** The plan is stored with its pin, so that it outlives any rewriting of git's history. */
export async function setPin(store: Store, plan: Plan, by: string, reason: string): Promise<Pin> {
  const pin = { digest: plan.digest, since: isoTime(Date.now()), by, reason };
  const body = { blueprint: plan.id, plan: plan.digest, by, reason };
  await store.write({ kind: "pinned", runId: null, body, plan, mark: { name: PINS + plan.id, to: pin } });
  return pin;
}

export async function releasePin(store: Store, blueprint: string, by: string, reason?: string): Promise<void> {
  await store.write({
    kind: "unpinned",
    runId: null,
    body: { blueprint, by, reason },
    mark: { name: PINS + blueprint, to: null },
  });
}

export const describePin = ({ digest, since, by, reason }: Pin): string =>
  `pinned at ${shortDigest(digest)} by ${by} since ${since}: ${reason}`;
