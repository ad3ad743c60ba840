import type { Plan } from "../generated/formats.ts";
import { planDigest } from "../runtime/core/plan.ts";
import { weigh } from "../runtime/core/values.ts";

const WIDTH = 120;

/** Drops unset keys, so that the plan in memory is the plan on disk, and stamps its digest. */
export function seal(draft: Plan): Plan {
  const plan: Plan = JSON.parse(JSON.stringify(draft));
  plan.digest = planDigest(plan);
  return plan;
}

/** JSON in which whatever fits on a line stays on one, so that a plan reads well in a diff. */
export const formatPlan = (plan: Plan): string => `${layOut(plan, "", 0)}\n`;

function layOut(value: unknown, indent: string, taken: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const room = WIDTH - indent.length - taken;
  const flat = weigh(value) < room ? onOneLine(value) : undefined;
  if (flat && flat.length < room) return flat;
  const inner = `${indent}  `;
  if (Array.isArray(value)) return `[\n${value.map((item) => inner + layOut(item, inner, 0)).join(",\n")}\n${indent}]`;
  const lines = Object.entries(value).map(
    ([key, field]) => `${inner}${JSON.stringify(key)}: ${layOut(field, inner, key.length + 4)}`,
  );
  return `{\n${lines.join(",\n")}\n${indent}}`;
}

function onOneLine(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${onOneLine(field)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}
