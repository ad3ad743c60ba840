import type { Expectation, Plan, Step, TestCase, TestFiles } from "../../generated/formats.ts";
import { asFault } from "../../runtime/core/fault.ts";
import { normaliseSource, zoneOf } from "../../runtime/core/plan.ts";
import type { Question } from "../../runtime/core/ports.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { parseTime } from "../../runtime/core/time.ts";
import { equal, isFields, own, quote } from "../../runtime/core/values.ts";
import { unifiedDiff } from "../../runtime/formats/diff.ts";
import { checkInputs, execute, type Proposal } from "../../runtime/run/execute.ts";
import { outsideOfCase, type Resolve, snapshotOfCase } from "./world.ts";

/** What came out, in the form in which a case expects it. */
export type Observed = Omit<Expectation, "files" | "prompts"> & { files?: Record<string, string | null> };

export function observedOf(plan: Plan, { changes, message, result, output, skipped }: Proposal): Observed {
  if (skipped) return { outcome: "skipped" };
  return {
    outcome: changes.length > 0 ? "completed" : "unchanged",
    files: Object.fromEntries(changes.map(({ path, text }) => [path, text])),
    ...(message && { message }),
    event: { type: plan.completion.event, ...(result !== undefined && { result }) },
    ...(output !== undefined && { output }),
  };
}

/** Through the real interpreter, with nothing but the case behind its ports. */
export async function runCase(
  plan: Plan,
  testCase: TestCase,
  shared: TestFiles | undefined,
  resolve: Resolve,
): Promise<{ observed: Observed; asked: Map<string, Question> }> {
  const asked = new Map<string, Question>();
  try {
    const zone = zoneOf(plan);
    const job = {
      plan,
      run: testCase.run ?? "test",
      slot: parseTime(testCase.clock, zone),
      inputs: checkInputs(plan, testCase.inputs ?? {}),
    };
    const proposal = await execute(job, {
      snapshot: snapshotOfCase(testCase, shared, resolve, zone),
      outside: outsideOfCase(testCase, asked),
    });
    return { observed: observedOf(plan, proposal), asked };
  } catch (error) {
    const fault = asFault(error);
    return { observed: { outcome: fault.outcome === "blocked" ? "blocked" : "failed", error: fault.toJSON() }, asked };
  }
}

/** How what came out differs from what was expected. */
export function compareOutcome(expected: Expectation, observed: Observed, resolve: Resolve): string[] {
  const { error } = observed;
  if (error && !expected.error && expected.outcome !== observed.outcome)
    return [`it ${observed.outcome === "failed" ? "failed" : "was blocked"} with ${error.code}: ${error.message}`];
  const differs = (what: string, wanted: unknown, got: unknown) =>
    wanted === undefined || wanted === got ? [] : [`${what} is ${quote(got)}, not ${quote(wanted)}`];
  const text = (what: string, wanted: string | null | undefined, got: string | null | undefined) =>
    wanted === undefined || wanted === (got ?? null)
      ? []
      : [
          `${what} differs (- expected, + actual):\n${unifiedDiff(new Map([[what, wanted]]), [{ path: what, text: got ?? null }]).replace(/^.*\n.*\n/, "")}`,
        ];
  const json = (value: unknown) => `${JSON.stringify(value ?? null, null, 2)}\n`;
  const [wantedFiles, files = {}] = [expected.files && resolve(expected.files), observed.files];
  const { result } = expected.event ?? {};
  // A checkout may change the line ends of a file that is referred to, so they cannot count.
  const asCompared = (path: string, got: string | null) =>
    got !== null && isFields(own(expected.files, path)) ? normaliseSource(got) : got;

  return [
    ...differs("the outcome", expected.outcome, observed.outcome),
    ...differs("the error", expected.error?.code, error?.code),
    ...(error?.message?.includes(expected.error?.message ?? "") === false
      ? [`the error says "${error.message}", without "${expected.error?.message}"`]
      : []),
    ...Object.keys(wantedFiles ? { ...wantedFiles, ...files } : {}).flatMap((path) => {
      const [wanted, got] = [own(wantedFiles, path), own(files, path)];
      return wanted === undefined
        ? [`${path} changes, which is not expected`]
        : got === undefined
          ? [`${path} does not change`]
          : text(path, wanted, asCompared(path, got));
    }),
    ...text("the commit message", expected.message?.trim(), observed.message),
    ...text("the output", expected.output, observed.output),
    ...differs("the event", expected.event?.type, observed.event?.type),
    ...(result === undefined || equal(result, observed.event?.result ?? null)
      ? []
      : text("the event's result", json(result), json(observed.event?.result))),
  ];
}

export function comparePrompts({ prompts = {} }: Expectation, asked: ReadonlyMap<string, Question>): string[] {
  return Object.entries(prompts).flatMap(([step, phrases]) => {
    const question = asked.get(step);
    if (!question || !("prompt" in question)) return [`the step ${step} did not ask the model`];
    return phrases
      .filter((phrase) => !`${question.system ?? ""}\n${question.prompt}`.includes(phrase))
      .map((phrase) => `the prompt of ${step} lacks ${quote(phrase)}`);
  });
}

/** `files: {}` does check something: that no file changes. */
export function checksNothing({ event = {}, prompts = {}, ...rest }: Expectation): boolean {
  return [rest, event, prompts].every((part) => Object.keys(part).length === 0);
}

/** An answer may go unused where a condition skips its step, but the step must exist. */
export function strayAnswers(plan: Plan, { answers = {} }: TestCase): string[] {
  const steps = namedSteps(plan.steps, "");
  const asking = steps.filter(({ kind }) => ASKING.includes(kind)).map(({ name }) => name);
  return Object.keys(answers).flatMap((key) => {
    const step = key.replace(/\[\d+\]/g, "");
    const isLeftOut = steps.some(({ kind, name }) => kind === "omitted" && step.startsWith(`${name}.`));
    return isLeftOut || asking.includes(step) ? [] : [`no step takes the answer ${quote(key)}${suggest(step, asking)}`];
  });
}

const ASKING: readonly Step["kind"][] = ["generate", "mail", "fetch", "exec", "agent"];

function namedSteps(steps: readonly Step[], prefix: string): { name: string; kind: Step["kind"] }[] {
  return steps.flatMap((step) =>
    step.kind === "module"
      ? namedSteps(step.steps, `${prefix}${step.id}.`)
      : [{ name: prefix + step.id, kind: step.kind }],
  );
}
