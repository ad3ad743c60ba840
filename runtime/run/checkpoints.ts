// The model's replies within one agent's session, so that a session that was cut off is not paid for again.
import type { Turn } from "./agent-ports.ts";
import { type Journal, loadPayload } from "./journal.ts";
import { addUsage, type Usage } from "./records.ts";

export interface Checkpoint {
  model: string;
  /** How many messages the request had. */
  length: number;
  turn: Turn;
  usage: Usage;
}

export interface Checkpoints {
  /** Those of a session for the same question that never came to an end, in order. */
  earlier(): Promise<Checkpoint[]>;
  /** `number` counts the session's requests from 1. It takes the place of any earlier one from there on. */
  add(number: number, checkpoint: Checkpoint): Promise<void>;
  drop(): Promise<void>;
}

/** `question` is the digest under which the session's answer will be recorded. */
export function checkpointsOf(journal: Journal, step: string, question: string): Checkpoints {
  const { store } = journal.services;
  return {
    async earlier() {
      let payloads: string[] = [];
      for (const { kind, body } of await store.records({ run: journal.run.id })) {
        const record = JSON.parse(body);
        if (record.question !== question) continue;
        payloads = kind === "agent-turn" ? [...payloads.slice(0, record.number - 1), record.payload] : [];
      }
      const kept = await Promise.all(
        payloads.map((payload) => loadPayload<Checkpoint>(store, journal.run.id, payload)),
      );
      return kept.every((each) => each !== undefined) ? kept : [];
    },
    add(number, checkpoint) {
      const { model, usage } = checkpoint;
      const body = { step, question, number, model, spent: usage };
      return journal.record(
        "agent-turn",
        { usage: addUsage(journal.run.usage, usage) },
        { body, payload: journal.seal(checkpoint).payload, spend: usage },
      );
    },
    drop: () => journal.record("agent-stopped", {}, { body: { step, question } }),
  };
}
