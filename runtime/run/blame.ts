import type { Plan } from "../../generated/formats.ts";
import type { Fault, FaultCode } from "../core/fault.ts";
import { upstreamOf } from "../core/plan.ts";

/** The failures that a well-typed answer can cause. */
const OF_CONTENT: readonly FaultCode[] = [
  "assertion-failed",
  "path-refused",
  "bad-value",
  "too-many-items",
  "limit-exceeded",
  "file-missing",
  "file-invalid",
  "fetch-failed",
  "host-refused",
  "secret-leak",
];

/**
 * The answers that a retry must not reuse, since it would only fail again:
 * those of the last step that asked, among the steps on which the failure depends.
 */
export function answersToBlame(plan: Plan, fault: Fault, answers: Record<string, string>): string[] {
  if (!OF_CONTENT.includes(fault.code)) return [];
  const isAnswered = Object.keys(answers).some((step) => step.replace(/\[\d+\]/g, "") === fault.step);
  // A server that is down is nobody's fault. One that was recorded as having no such document is asked again.
  if (fault.code === "fetch-failed" && !isAnswered) return [];
  const outermost = (step: string) => step.replace(/[.[].*/, "");
  const involved = upstreamOf(fault.step ? [outermost(fault.step)] : plan.steps.map(({ id }) => id), plan.steps);

  const withoutIndex = (step: string) => step.replace(/\[\d+\]/g, "");
  const last = Object.keys(answers).findLast((step) => involved.has(outermost(step)));
  return Object.entries(answers).flatMap(([step, payload]) =>
    last && withoutIndex(step) === withoutIndex(last) ? [payload] : [],
  );
}
