// Compiles and runs blueprints in this process, for tests that need thousands of cases.
import { stringify } from "yaml";
import { compileBlueprint } from "../../compiler/blueprint.ts";
import { formatPlan } from "../../compiler/emit.ts";
import { parsePlan } from "../../runtime/run/plan-file.ts";
import { runCase } from "../../tools/test/case.ts";

/** `sources` are relative to blueprints/. */
export function compile(rest, sources = {}) {
  const main =
    typeof rest === "string"
      ? rest
      : stringify({ blueprint: 1, id: "job", owner: "ops", ...rest }, { aliasDuplicateObjects: false });
  const files = new Map(
    Object.entries({ "job.yaml": main, ...sources }).map(([path, text]) => [
      `blueprints/${path}`,
      typeof text === "string" ? text : stringify(text),
    ]),
  );
  const compiled = compileBlueprint("blueprints/job.yaml", {
    read: (path) => files.get(path) ?? { problem: "missing" },
  });
  return { ...compiled, errors: compiled.diagnostics.filter(({ severity }) => severity === "error") };
}

/** Through the plan's text, as the runtime gets it. */
export async function runPlan(plan, world = {}) {
  const { observed } = await runCase(
    parsePlan(formatPlan(plan), "plan"),
    { name: "", clock: "2027-01-04T07:00:00Z", ...world },
    undefined,
    (files = {}) => files,
  );
  return observed;
}

export function run(rest, world, sources) {
  const { plan, errors } = compile(rest, sources);
  if (!plan)
    throw new Error(
      errors.map(({ code, message, line, column }) => `${line}:${column} ${code}: ${message}`).join("\n"),
    );
  return runPlan(plan, world);
}

/** A blueprint that may read and write anything, with these steps. */
export const writing = (steps, rest) => ({ paths: { write: ["**"] }, commit: { message: "Write" }, steps, ...rest });

const strings = { type: "array", items: "string" };
export const INPUTS = {
  s: "string",
  n: "number",
  i: "integer",
  b: "boolean",
  maybe: "string?",
  words: strings,
  numbers: { type: "array", items: "number" },
  rows: {
    type: "array",
    items: {
      required: ["id", "state", "score", "tags"],
      additionalProperties: false,
      properties: { id: "string", state: { enum: ["open", "closed"] }, score: "number", tags: strings, note: "string" },
    },
  },
  user: { type: ["object", "null"], required: ["name"], properties: { name: "string", age: "integer" } },
  counts: { type: "object", additionalProperties: "integer" },
};

export const VALUES = {
  s: "Hello wide World",
  n: 2.5,
  i: 7,
  b: true,
  words: ["pear", "Apple", "fig", "pear"],
  numbers: [3, 1, 2],
  rows: [
    { id: "R1", state: "open", score: 3, tags: ["a", "b"], note: "soon" },
    { id: "R2", state: "closed", score: 9, tags: [] },
    { id: "R3", state: "open", score: 5, tags: ["b"] },
  ],
  user: null,
  counts: { x: 1, y: 2 },
};

/** A blueprint in which INPUTS are the fields of the step `v`. */
export function withNames(rest, steps = []) {
  return {
    inputs: INPUTS,
    ...rest,
    steps: [
      { id: "v", compute: Object.fromEntries(Object.keys(INPUTS).map((name) => [name, `inputs.${name}`])) },
      ...steps,
    ],
  };
}
