import type { Plan } from "../../generated/formats.ts";
import type { Question, Snapshot } from "../core/ports.ts";
import type { Fields, Value } from "../core/values.ts";
import { accept, checkCeiling, checkRoutes } from "./admit.ts";
import { askOutside, type Reply } from "./ask.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { checkInputs, execute, type Job, type Proposal } from "./execute.ts";
import type { Repository, Services } from "./ports.ts";
import { stopSignal } from "./propose.ts";
import { addUsage, NO_USAGE } from "./records.ts";
import { emptyTrace, type Trace, tracing } from "./trace.ts";

export async function dryRun(
  services: Services,
  repository: Repository,
  plan: Plan,
  given: Fields,
  slot: number,
): Promise<{ proposal: Proposal; trace: Trace }> {
  checkCeiling(plan, services.tenant);
  const inputs = checkInputs(plan, given, true);
  await checkRoutes(plan, services);
  const base = await (await repository.destination(plan.publish)).pin(false);
  const trace = emptyTrace();
  return {
    proposal: await rehearse(
      services,
      { plan, run: "dry-run", slot, inputs },
      tracing(repository.snapshot(base), trace),
    ),
    trace,
  };
}

/** Stands between a step and the world. `live` asks for real. */
export type Interceptor = (step: string, question: Question, live: () => Promise<Value>) => Promise<Value>;

/** Executes and accepts a job under the budgets, and commits nothing. Only what it spends is recorded. */
export async function rehearse(
  services: Services,
  job: Job,
  snapshot: Snapshot,
  intercept: Interceptor = (_step, _question, live) => live(),
): Promise<Proposal> {
  const { store, secrets } = services;
  const { plan } = job;
  let spent = NO_USAGE;
  async function note(kind: string, body: object, spend?: Reply["usage"]): Promise<void> {
    await store.write({ kind, runId: null, body: { dry_run: plan.id, ...body }, spend });
  }
  async function keep(reply: Reply): Promise<void> {
    spent = addUsage(spent, reply.usage ?? NO_USAGE);
    if (reply.usage) await note("spent", { model: reply.model, spent: reply.usage }, reply.usage);
    secrets.refuse(JSON.stringify(reply), "the answer");
  }

  const checkpoints: Checkpoints = {
    earlier: async () => [],
    add: (_number, { model, usage }) => keep({ model, usage }),
    drop: async () => {},
  };

  const stop = stopSignal(plan, services);
  const { signal } = stop;
  const asking = { plan, services, signal, keep, note, checkpoints, spent: () => spent };
  try {
    const proposal = await execute(job, {
      signal,
      snapshot,
      outside: {
        ask: (step, question, files = []) =>
          intercept(step, question, () => askOutside(question, files, { ...asking, step })),
      },
      onStep: (report) => services.onStep?.(report),
    });
    accept(plan, proposal, services);
    return proposal;
  } finally {
    stop.dispose();
  }
}
