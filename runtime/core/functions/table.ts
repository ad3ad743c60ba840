import { anything, type Builtin, builtin } from "./builtin.ts";
import { dateFunctions } from "./dates.ts";
import { listFunctions } from "./lists.ts";
import { numberFunctions } from "./numbers.ts";
import { operators } from "./operators.ts";
import { predicates, tests } from "./tests.ts";
import { textFunctions } from "./text.ts";

/** Everything that a plan can call. */
export const FUNCTIONS: Record<string, Builtin> = {
  ...operators,
  ...textFunctions,
  ...predicates,
  ...numberFunctions,
  ...listFunctions,
  ...dateFunctions,
  ...tests,
  // Orders text without regard to case, and leaves other values alone.
  "fold case": builtin({
    parameters: [anything("value")],
    returns: (type) => type,
    run: ([value]) => (typeof value === "string" ? value.toLowerCase() : value),
  }),
};
