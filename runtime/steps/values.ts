// The steps that only work on values.

import type { AssertStep, ComputeStep, QueryStep } from "../../generated/formats.ts";
import { InnerScope } from "../core/evaluate.ts";
import { Fault } from "../core/fault.ts";
import { isTrue, mapValues } from "../core/values.ts";
import type { Executor } from "./context.ts";

export const compute: Executor<ComputeStep> = (step, context) => {
  const scope = new InnerScope(context.scope);
  return mapValues(step.values, (expr, name) => {
    const value = context.value(expr, scope);
    scope.set(name, value);
    return value;
  });
};

export const query: Executor<QueryStep> = (step, context) => context.value(step.value);

export const assert: Executor<AssertStep> = (step, context) => {
  if (!isTrue(context.value(step.that))) throw new Fault("assertion-failed", context.text(step.message));
  return null;
};
