// Every outside answer is stored before it is used, so that no retry pays for it twice.

import type { Plan } from "../../generated/formats.ts";
import { digest } from "../core/plan.ts";
import type { Outside, Question } from "../core/ports.ts";
import { askOutside, learnSecrets, type Reply } from "./ask.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { type Execution, type Journal, loadPayload } from "./journal.ts";
import { addUsage, NO_USAGE } from "./records.ts";

/** The payload of an `answered` record. */
export interface Exchange extends Reply {
  question: Question;
}

export const questionKey = (step: string, question: Question, { model }: Plan): string =>
  digest(JSON.stringify([step, question, "prompt" in question && model]));

/** The payloads of the run's usable answers, by the digest of their question. */
async function storedAnswers({ services, run }: Journal): Promise<Map<string, string>> {
  const stored = new Map<string, string>();
  for (const { kind, body } of await services.store.records({ run: run.id })) {
    const { question, payload, usable, discarded = [] } = JSON.parse(body);
    if (kind === "answered" && usable) stored.set(question, payload);
    for (const [key, value] of discarded.length > 0 ? stored : []) if (discarded.includes(value)) stored.delete(key);
  }
  return stored;
}

export interface AnswerSettings {
  plan: Plan;
  signal: AbortSignal;
  /** Awaited before anything is paid for. */
  ready(): Promise<unknown>;
}

export function recordedOutside(
  journal: Journal,
  execution: Execution,
  { plan, signal, ready }: AnswerSettings,
): Outside {
  const { services } = journal;
  let stored: Map<string, string> | undefined;

  return {
    async ask(step, question, files = []) {
      const key = questionKey(step, question, plan);

      async function keep(reply: Reply): Promise<void> {
        const exchange: Exchange = { question, ...reply };
        const { payload, digest: sealed } = journal.seal(exchange);
        const { model, recorded, usage } = reply;
        const usable = reply.value !== undefined && payload === JSON.stringify(exchange);
        const body = { step, asked: question.kind, question: key, usable, model, recorded, spent: usage };
        await journal.record(
          "answered",
          { usage: addUsage(journal.run.usage, usage ?? NO_USAGE) },
          { body, payload, spend: usage },
        );
        services.secrets.refuse(JSON.stringify(reply), "the answer");
        if (usable) execution.answers[step] = sealed;
      }

      const note = (kind: string, body: object) => journal.record(kind, {}, { body: { step, ...body } });
      const checkpoints = checkpointsOf(journal, step, key);
      const asking = { plan, step, services, signal, keep, note, checkpoints, spent: () => journal.run.usage };
      stored ??= await storedAnswers(journal);
      const known = stored.get(key);
      const earlier = await loadPayload<Exchange>(services.store, journal.run.id, known);
      if (!known || earlier?.value === undefined) {
        await ready();
        return askOutside(question, files, asking);
      }
      await learnSecrets(question, asking);
      execution.answers[step] = known;
      return earlier.value;
    },
  };
}
