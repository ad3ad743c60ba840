import type { Step } from "../../generated/formats.ts";
import { type Evaluator, InnerScope, type Scope } from "../core/evaluate.ts";
import { Fault, holdTo } from "../core/fault.ts";
import type { Outside } from "../core/ports.ts";
import { parseMoment } from "../core/time.ts";
import { asList, isTrue, type Value } from "../core/values.ts";
import type { Files, StepContext } from "../steps/context.ts";
import { executorOf } from "../steps/table.ts";

export interface StepReport {
  step: string;
  kind: Step["kind"];
  state: "started" | "done" | "skipped" | "failed";
  ms: number;
}

export interface Machine {
  evaluator: Evaluator;
  files: Files;
  outside: Outside;
  slot: number;
  signal?: AbortSignal;
  onStep?(report: StepReport): void;
}

/** Runs steps in order. It knows `if` and `for_each`, and no step by name. */
export function interpret(plan: readonly Step[], outermost: Scope, machine: Machine): Promise<Scope> {
  const { evaluator, files, outside } = machine;
  let executed = 0;

  async function runSteps(steps: readonly Step[], outer: Scope, prefix: string): Promise<Scope> {
    const scope = new InnerScope(outer);
    for (const step of steps) scope.set(step.id, await runStep(step, scope, prefix + step.id));
    return scope;
  }

  async function runStep(step: Step, scope: Scope, name: string): Promise<Value> {
    const started = performance.now();
    const report = (state: StepReport["state"]) =>
      machine.onStep?.({ step: name, kind: step.kind, state, ms: Math.round(performance.now() - started) });
    try {
      if (step.if && !isTrue(evaluator.value(step.if, scope))) {
        report("skipped");
        return null;
      }
      report("started");
      const value = step.for_each ? await runEach(step, step.for_each, scope, name) : await execute(step, scope, name);
      report("done");
      return value;
    } catch (error) {
      report("failed");
      if (error instanceof Fault) error.step ??= name;
      throw error;
    }
  }

  async function runEach(step: Step, loop: NonNullable<Step["for_each"]>, outer: Scope, name: string): Promise<Value> {
    const items = asList(evaluator.value(loop.in, outer));
    if (items.length > loop.max)
      throw new Fault("too-many-items", `for_each has ${items.length} items, and its max is ${loop.max}`);
    const scope = new InnerScope(outer);
    const values: Value[] = [];
    for (const [i, each] of items.entries()) values.push(await execute(step, scope.set("each", each), `${name}[${i}]`));
    return values;
  }

  function execute(step: Step, scope: Scope, name: string): Value | Promise<Value> {
    machine.signal?.throwIfAborted();
    holdTo("stepRuns", ++executed, "the run");
    const context: StepContext = {
      scope,
      files,
      value: (expr, inner = scope) => evaluator.value(expr, inner),
      text: (expr, target) => evaluator.text(expr, scope, target),
      moment: (text) => parseMoment(text, machine.slot, evaluator.zone),
      ask: (question, view) => outside.ask(name, question, view),
      runSteps: (steps, inner) => runSteps(steps, inner, `${name}.`),
    };
    return executorOf(step)(step, context);
  }

  return runSteps(plan, outermost, "");
}
