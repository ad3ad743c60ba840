import type { RunEvent } from "../../generated/formats.ts";
import type { Fields } from "../core/values.ts";
import { unifiedDiff } from "../formats/diff.ts";
import type { Exchange } from "./answers.ts";
import type { StepReport } from "./interpreter.ts";
import { type Execution, loadPayload } from "./journal.ts";
import type { Services } from "./ports.ts";
import { type Run, tokensOf } from "./records.ts";
import { type RunSummary, summarise } from "./summary.ts";
import { filesAtBase } from "./trace.ts";

/** All that is known of a run. */
export interface Dossier extends RunSummary {
  inputs: Fields;
  plan: string | null;
  base: string | null;
  approval: Run["approval"] | null;
  replaces: Run["replaces"] | null;
  replaced_by: string | null;
  steps: StepReport[];
  /** Every outside answer, unusable ones too. */
  answers: { step: string; question: string; answer: string; note: string }[];
  message: string | null;
  diff: string | null;
  event_body: RunEvent | null;
  /** The run's records, with their place in the chain. */
  records: { seq: number; time: string; kind: string; hash: string; body: Fields }[];
  /** Its prompts, answers and diff are no longer kept. */
  expired: boolean;
}

export async function dossierOf(services: Services, run: Run): Promise<Dossier> {
  const { store } = services;
  const execution = await loadPayload<Execution>(store, run.id, run.execution);
  const records = (await store.records({ run: run.id })).map(({ seq, time, kind, hash, body }) => ({
    seq,
    time,
    kind,
    hash,
    body: JSON.parse(body),
  }));
  const event = run.event ? await store.event(run.event) : undefined;
  const answers = await Promise.all(
    records
      .filter(({ kind }) => kind === "answered")
      .map(async ({ body }) => describeExchange(body.step, await loadPayload<Exchange>(store, run.id, body.payload))),
  );
  const proposal = execution?.proposal;
  return {
    ...(await summarise(services, run)),
    inputs: run.inputs,
    plan: run.plan,
    base: run.base ?? null,
    approval: run.approval ?? null,
    replaces: run.replaces ?? null,
    replaced_by: run.replacedBy ?? null,
    steps: execution?.steps ?? [],
    answers: answers.flat(),
    message: proposal?.message || null,
    diff: execution && proposal ? unifiedDiff(filesAtBase(execution.trace), proposal.changes) : null,
    event_body: event ? JSON.parse(event.body) : null,
    records,
    expired: run.execution !== undefined && !execution,
  };
}

function describeExchange(step: string, exchange: Exchange | undefined): Dossier["answers"] {
  if (!exchange) return [];
  const { question, text, value, model, usage, recorded } = exchange;
  const notes = [
    recorded ? "a recorded answer; nothing outside was asked" : model,
    usage && !recorded && `${tokensOf(usage)} tokens`,
    value === undefined && "unusable",
  ];
  return [
    {
      step,
      question:
        "prompt" in question
          ? [question.system, question.prompt].filter(Boolean).join("\n\n")
          : JSON.stringify(question, null, 2),
      answer: typeof value === "object" ? JSON.stringify(value, null, 2) : (text ?? String(value)),
      note: notes.filter(Boolean).join(", "),
    },
  ];
}
