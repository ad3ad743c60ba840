import { digest } from "../core/plan.ts";
import type { Change } from "../core/ports.ts";
import type { Proposal } from "./execute.ts";
import type { StepReport } from "./interpreter.ts";
import type { Entry, Services, Store } from "./ports.ts";
import type { Run } from "./records.ts";
import type { Trace } from "./trace.ts";

/** One pass through the steps. Without a proposal, it failed. */
export interface Execution {
  plan: string;
  base: string;
  trace: Trace;
  steps: StepReport[];
  /** The payload of each answer that it used, by step. */
  answers: Record<string, string>;
  undo?: Change[];
  proposal?: Proposal;
}

export async function loadPayload<T>(store: Store, run: string, payload: string | undefined): Promise<T | undefined> {
  const text = payload && (await store.payload(run, payload));
  return text ? JSON.parse(text) : undefined;
}

/** A run and its records. Every change to the run is one durable write, with a record that says what changed. */
export class Journal {
  run: Run;
  readonly services: Services;
  private unsaved: Execution | undefined;

  constructor(services: Services, run: Run) {
    this.services = services;
    this.run = run;
  }

  /** Has the execution stored with the next record, which saves a write. */
  attach(execution: Execution): void {
    this.unsaved = execution;
  }

  execution(): Promise<Execution | undefined> {
    return loadPayload(this.services.store, this.run.id, this.run.execution);
  }

  /** Private data as the store may keep it, and its digest. */
  seal(data: object): { payload: string; digest: string } {
    const payload = this.services.secrets.scrub(JSON.stringify(data));
    return { payload, digest: digest(payload) };
  }

  async record(kind: string, change: Partial<Run>, extras: Partial<Entry> = {}): Promise<void> {
    const execution = this.unsaved && this.seal(this.unsaved);
    const applied = { ...change, ...(execution && { execution: execution.digest, base: this.unsaved?.base }) };
    const run = { ...this.run, ...applied, revision: this.run.revision + 1 };
    await this.services.store.write({
      kind,
      runId: run.id,
      run,
      payload: execution?.payload,
      ...extras,
      body: { ...applied, ...extras.body },
    });
    [this.run, this.unsaved] = [run, undefined];
  }
}
