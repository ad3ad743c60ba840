// From a plan to a proposal: everything that a run would do, with nothing done yet.
// Real runs, dry runs, tests and replays all come through here, and differ only in their ports.
import type { Plan } from "../../generated/formats.ts";
import { literal } from "../core/ceiling.ts";
import { conform, describeMisfits } from "../core/conform.ts";
import { Evaluator, type Scope } from "../core/evaluate.ts";
import { Fault, holdTo } from "../core/fault.ts";
import { changesFile, zoneOf } from "../core/plan.ts";
import type { Change, Snapshot } from "../core/ports.ts";
import { suggest } from "../core/suggest.ts";
import { runValue } from "../core/time.ts";
import { type Fields, mapValues, own, print, type Value } from "../core/values.ts";
import { parseJson } from "./answer-schema.ts";
import { interpret, type Machine } from "./interpreter.ts";
import { checkDeclared, Overlay } from "./overlay.ts";

export interface Job {
  plan: Plan;
  run: string;
  slot: number;
  inputs: Fields;
  /** For a redo: the changes that undo the run that it replaces. */
  undo?: Change[];
}

export interface Proposal {
  changes: Change[];
  message: string;
  result?: Value;
  output?: string;
  /** The file that made the run skip. */
  skipped?: string;
}

export interface Ports extends Pick<Machine, "outside" | "signal" | "onStep"> {
  snapshot: Snapshot;
  /** Told before the first step which files are sure to be written, so that a blocker costs no model call. */
  foresee?(paths: string[]): void;
}

/** With `areText`, as from a command line, an input that is not declared as text is read as JSON. */
export function checkInputs(plan: Plan, typed: Fields, areText = false): Fields {
  const given = mapValues(typed, (value, name) =>
    areText && own(plan.inputs.properties, name)?.type !== "string"
      ? (parseJson(print(value))?.parsed ?? (value === "null" ? null : value))
      : value,
  );
  holdTo("inputBytes", Buffer.byteLength(JSON.stringify(given)), "the input");
  const declared = plan.inputs.properties ?? {};
  const unknown = Object.keys(given).find((name) => !own(declared, name));
  if (unknown)
    throw new Fault("input-invalid", `${plan.id} has no input "${unknown}"${suggest(unknown, Object.keys(declared))}`);
  const { value, misfits } = conform(given, plan.inputs);
  if (misfits.length > 0) throw new Fault("input-invalid", `the input ${describeMisfits(misfits, "")}`);
  return value as Fields;
}

export async function execute({ plan, run, slot, inputs, undo }: Job, ports: Ports): Promise<Proposal> {
  const evaluator = new Evaluator(zoneOf(plan));
  const start: Scope = new Map<string, Value>([
    ["inputs", inputs],
    ["run", runValue(run, slot, evaluator.zone)],
  ]);

  if (plan.skip_if_exists && !undo) {
    const path = evaluator.text(plan.skip_if_exists, start);
    checkDeclared(path, "read", plan.paths);
    if ((await ports.snapshot.list(literal(path))).length > 0) return { changes: [], message: "", skipped: path };
  }
  ports.foresee?.(knownTargets(plan, evaluator, start));

  const files = new Overlay(ports.snapshot, plan.paths, undo);
  const scope = await interpret(plan.steps, start, { ...ports, evaluator, files, slot });
  const changes = await files.changes();
  const message =
    changes.length > 0 && plan.commit
      ? evaluator.text(plan.commit.message, scope, "commit").replaceAll("\0", "").trim()
      : "";
  const result = plan.completion.data && evaluator.value(plan.completion.data, scope);
  if (changes.length > 0 && message === "") throw new Fault("bad-value", "the commit message is empty");
  holdTo("messageBytes", Buffer.byteLength(message), "the commit message");
  holdTo("eventBytes", Buffer.byteLength(JSON.stringify(result ?? null)), "the event's result");
  return { changes, message, result, output: plan.output && evaluator.text(plan.output, scope) };
}

/** The targets of unconditional steps whose path needs nothing but `inputs` and `run`. */
function knownTargets(plan: Plan, evaluator: Evaluator, start: Scope): string[] {
  return plan.steps.filter(changesFile).flatMap((step) => {
    try {
      return step.if || step.for_each ? [] : [evaluator.text(step.path, start)];
    } catch {
      return [];
    }
  });
}
