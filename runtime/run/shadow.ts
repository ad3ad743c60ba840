// Runs a candidate plan on a past case, with no commit and no event, and says how the outcome differs.
import type { Plan, RunError } from "../../generated/formats.ts";
import { asFault, Fault } from "../core/fault.ts";
import { isoTime } from "../core/time.ts";
import { equal, own, quote, type Value } from "../core/values.ts";
import { unifiedDiff } from "../formats/diff.ts";
import { checkCeiling, checkRoutes } from "./admit.ts";
import { fitRecorded } from "./answer-schema.ts";
import { type Exchange, questionKey } from "./answers.ts";
import { type Interceptor, rehearse } from "./dry-run.ts";
import { checkInputs, type Proposal } from "./execute.ts";
import { loadPayload } from "./journal.ts";
import { recordEvidence } from "./plan-approval.ts";
import type { Services } from "./ports.ts";
import type { ShadowCase } from "./shadow-cases.ts";

export interface ShadowRun {
  case: string;
  slot: string;
  verdict: "identical" | "different" | "failed";
  /** It counts towards a pilot: it ended without a fault, and changed the same paths. */
  clean: boolean;
  /** From the files as they were left then to the candidate's. */
  diff: string;
  /** Whatever else differs. */
  differences: string[];
  error: RunError | null;
}

export interface ShadowSettings {
  /** Stands in for what happened: it is run on the same case. */
  baseline?: Plan;
  /** A question that has no recorded answer is asked for real. */
  ask?: boolean;
  by: string;
}

export async function runInShadow(
  services: Services,
  plan: Plan,
  past: ShadowCase,
  { baseline, ask, by }: ShadowSettings,
): Promise<ShadowRun> {
  const differences: string[] = [];
  const run = (which: Plan, notes: string[]) => {
    const job = { ...past.job, plan: which, inputs: checkInputs(which, past.job.inputs) };
    return rehearse(services, job, past.base, answering(services, which, past, ask, notes));
  };
  for (const each of baseline ? [plan, baseline] : [plan]) checkCeiling(each, services.tenant);
  if (ask) await checkRoutes(plan, services);

  const shown = { case: past.name, slot: isoTime(past.job.slot) };
  let result: ShadowRun;
  try {
    const [then, now] = [baseline ? await run(baseline, []) : past.happened, await run(plan, differences)];
    const { diff, hasSamePaths } = await compareFiles(past, then, now);
    const event = baseline?.completion.event ?? past.event;
    if (event !== undefined) differences.push(...compareRest(then, now, event, plan.completion.event));
    const verdict = diff || differences.length > 0 ? "different" : "identical";
    result = { ...shown, verdict, clean: hasSamePaths, diff, differences, error: null };
  } catch (error) {
    services.signal?.throwIfAborted();
    result = {
      ...shown,
      verdict: "failed",
      clean: false,
      diff: "",
      differences,
      error: services.secrets.scrubValue(asFault(error).toJSON()),
    };
  }
  // A missing answer says nothing about the plan. A plan that is compared with itself proves nothing either way.
  if (result.error?.code !== "answer-missing" && baseline?.digest !== plan.digest)
    await recordEvidence(
      services.store,
      plan,
      past.name,
      { clean: result.clean, identical: result.verdict === "identical" },
      by,
    );
  return result;
}

/** The answer to the very question, if there is one. Otherwise a live one, which is kept, or else the step's old one. */
function answering(
  services: Services,
  plan: Plan,
  past: ShadowCase,
  ask: boolean | undefined,
  notes: string[],
): Interceptor {
  const { store, secrets } = services;
  const runId = past.job.run;
  return async (step, question, live) => {
    const key = questionKey(step, question, plan);
    const then = await loadPayload<Exchange>(store, runId, own(past.answers, step));
    const isSame = then?.value !== undefined && JSON.stringify(then.question) === JSON.stringify(question);
    const isOtherModel =
      question.kind === "model" &&
      then?.model !== undefined &&
      ![plan.model?.name, ...(plan.model?.fallback ?? [])].includes(then.model);
    if (isSame && !isOtherModel) return then.value ?? null;
    if (then) notes.push(isSame ? `step ${step} asks another model` : `step ${step} asks another question`);

    const records = await store.records({ run: runId, kind: "shadow-answered" });
    const payload = records.map(({ body }) => JSON.parse(body)).findLast((body) => body.question === key)?.payload;
    const kept = await loadPayload<{ value: Value }>(store, runId, payload);
    if (kept) return kept.value;
    if (ask) {
      const value = await live();
      await store.write({
        kind: "shadow-answered",
        runId,
        body: { step, question: key },
        payload: secrets.scrub(JSON.stringify({ value })),
      });
      return value;
    }
    if (then?.value === undefined)
      throw new Fault("answer-missing", "no answer is recorded; --ask gets one, and pays for it once");
    notes.push(`step ${step} was given its old answer; --ask gets a new one`);
    return fitRecorded(then.value, question);
  };
}

async function compareFiles({ base }: ShadowCase, then: ShadowCase["happened"], now: Proposal) {
  const [before, after] = [then, now].map(({ changes }) => new Map(changes.map(({ path, text }) => [path, text])));
  const paths = [...new Set([...then.changes, ...now.changes].map(({ path }) => path))].sort();
  // Git may have converted line ends on the way into a commit.
  const left = async (changes: Map<string, string | null> | undefined, path: string) =>
    (changes?.has(path) ? changes.get(path) : await base.read(path))?.replaceAll("\r\n", "\n") ?? null;
  const pairs = await Promise.all(
    paths.map(async (path) => ({ path, old: await left(before, path), text: await left(after, path) })),
  );
  return {
    diff: unifiedDiff(
      new Map(pairs.map(({ path, old }) => [path, old])),
      pairs.filter(({ old, text }) => old !== text),
    ),
    hasSamePaths: paths.length === then.changes.length && paths.length === now.changes.length,
  };
}

function compareRest(then: ShadowCase["happened"], now: Proposal, oldEvent: string, event: string): string[] {
  const pairs: [string, Value | undefined, Value | undefined][] = [
    ["the commit message", then.message, now.message],
    ["the event", oldEvent, event],
    ["the event's result", then.result, now.result],
    ["the output", then.output, now.output],
  ];
  return pairs.flatMap(([what, old = null, value = null]) =>
    equal(old, value) ? [] : [`${what} is ${quote(value)}, and was ${quote(old)}`],
  );
}
