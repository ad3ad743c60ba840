import { createHash } from "node:crypto";
import type { Plan, Step } from "../../generated/formats.ts";

export const PLAN_FORMAT: Plan["plan"] = 1;

export function digest(content: string | Uint8Array): string {
  return `sha256:${createHash("sha256").update(content).digest("hex")}`;
}

/** Key order counts, since it is the order in which values are computed and written. */
export function planDigest(plan: Plan): string {
  return digest(JSON.stringify({ ...plan, digest: undefined }));
}

export const shortDigest = (whole: string): string => whole.slice(7, 19);

/** Whether a person's text is this digest, or the start of it. */
export function namesDigest(text: string, whole: string): boolean {
  const start = text.replace(/^sha256:/, "");
  return start !== "" && whole.startsWith(`sha256:${start}`);
}

/** A source as the compiler sees it: the same however the checkout spells line ends. */
export function normaliseSource(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** Every step, with those inside modules. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => (step.kind === "module" ? [step, ...allSteps(step.steps)] : [step]));
}

export function changesFile(
  step: Step,
): step is Extract<Step, { kind: "write" | "write_data" | "append" | "append_rows" | "delete" }> {
  return ["write", "write_data", "append", "append_rows", "delete"].includes(step.kind);
}

export const mayWrite = (outer: Step): boolean =>
  allSteps([outer]).some((step) => changesFile(step) || (step.kind === "agent" && step.tools !== "read"));

export const zoneOf = (plan: Plan): string => plan.schedule?.timezone ?? "UTC";

export const pullRequestBranch = (blueprint: string, run: string): string => `blueplan/${blueprint}/${run}`;

/** The names in scope that any part of a step or expression refers to. */
export function namesUsedBy(node: object): string[] {
  const own = "steps" in node ? { ...node, steps: undefined, outputs: undefined } : node;
  return [...new Set(Array.from(JSON.stringify(own).matchAll(/"var":"(\w+)/g), ([, name = ""]) => name))];
}

/** These names, and those of every step that they depend on. */
export function upstreamOf(names: Iterable<string>, steps: readonly Step[]): Set<string> {
  const found = new Set(names);
  for (const step of steps.toReversed()) if (found.has(step.id)) for (const name of namesUsedBy(step)) found.add(name);
  return found;
}
