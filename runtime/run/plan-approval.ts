// An owner's approval of one plan, and the shadow runs that a pilot counts.
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { planDigest, shortDigest } from "../core/plan.ts";
import { isoTime } from "../core/time.ts";
import { either } from "../core/types.ts";
import type { Services, Store } from "./ports.ts";

export interface PlanApproval {
  by: string;
  since: string;
  /** How many clean shadow runs must come first. */
  pilot: number;
}

/** What one shadow run showed. A later one on the same case takes its place. */
export interface Evidence {
  /** It ended without a fault, and changed the same paths as what it was compared with. */
  clean: boolean;
  identical: boolean;
}

const approvalMark = ({ id, digest }: Plan) => `approved:${id}:${digest}`;

/** Enabling a blueprint or editing a comment gives a new digest, but changes nothing that a shadow run shows. */
const evidenceMarks = (plan: Plan) => `shadow:${plan.id}:${planDigest({ ...plan, enabled: undefined, sources: {} })}:`;

export async function recordEvidence(
  store: Store,
  plan: Plan,
  name: string,
  evidence: Evidence,
  by: string,
): Promise<void> {
  const body = { blueprint: plan.id, plan: plan.digest, case: name, ...evidence, by };
  await store.write({
    kind: "shadow-run",
    runId: null,
    body,
    plan,
    mark: { name: evidenceMarks(plan) + name, to: evidence },
  });
}

export async function evidenceFor(
  store: Store,
  plan: Plan,
): Promise<{ runs: number; clean: number; identical: number }> {
  const all = [...(await store.marks<Evidence>(evidenceMarks(plan))).values()];
  return {
    runs: all.length,
    clean: all.filter(({ clean }) => clean).length,
    identical: all.filter(({ identical }) => identical).length,
  };
}

/** Null withdraws the approval. */
export async function decidePlan(
  store: Store,
  plan: Plan,
  by: string,
  approval: { pilot: number } | null,
  reason?: string,
): Promise<void> {
  const to: PlanApproval | null = approval && { by, since: isoTime(Date.now()), pilot: approval.pilot };
  const body = { blueprint: plan.id, plan: plan.digest, by, pilot: approval?.pilot, reason };
  await store.write({
    kind: to ? "plan-approved" : "plan-withdrawn",
    runId: null,
    body,
    plan,
    mark: { name: approvalMark(plan), to },
  });
}

/** Blocks where the profile asks for an approval that the plan lacks. Otherwise says what it has, if it needs one. */
export async function checkPlanApproval(
  plan: Plan,
  { tenant, store }: Pick<Services, "tenant" | "store">,
): Promise<string | undefined> {
  if (!tenant.plan_approval) return undefined;
  const { owners, pilot: least = 0 } = tenant.plan_approval;
  const [approval, name] = [
    (await store.marks<PlanApproval>(approvalMark(plan))).get(""),
    `the plan ${shortDigest(plan.digest)} of ${plan.id}`,
  ];
  if (!approval || !owners.includes(approval.by))
    throw new Fault(
      "plan-unapproved",
      `${name} is not approved; ${either(owners)} can run blueplan approve --plan ${plan.id} --digest ${shortDigest(plan.digest)}`,
    );
  const wanted = Math.max(least, approval.pilot);
  const clean = wanted > 0 ? (await evidenceFor(store, plan)).clean : 0;
  if (clean < wanted)
    throw new Fault(
      "plan-unapproved",
      `${name} has had ${clean} of the ${wanted} clean shadow runs that its pilot needs; run blueplan compare ${plan.id}`,
    );
  return `approved by ${approval.by} at ${approval.since}${wanted > 0 ? `, and its pilot of ${wanted} is complete` : ""}`;
}
