import type { Plan } from "../../generated/formats.ts";
import type { Fields } from "../core/values.ts";
import { accept, checkCeiling, checkRoutes } from "./admit.ts";
import { askOutside, type Reply } from "./ask.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { checkInputs, execute, type Proposal } from "./execute.ts";
import type { Repository, Services } from "./ports.ts";
import { stopSignal } from "./propose.ts";
import { addUsage, NO_USAGE } from "./records.ts";
import { emptyTrace, type Trace, tracing } from "./trace.ts";

/** Executes a plan under the ceiling and the budgets, and commits nothing. Only what it spends is recorded. */
export async function dryRun(
  services: Services,
  repository: Repository,
  plan: Plan,
  given: Fields,
  slot: number,
): Promise<{ proposal: Proposal; trace: Trace }> {
  const { store, secrets } = services;
  checkCeiling(plan, services.tenant);
  const inputs = checkInputs(plan, given, true);
  await checkRoutes(plan, services);
  const base = await (await repository.destination(plan.publish)).pin(false);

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

  const [trace, stop] = [emptyTrace(), stopSignal(plan, services)];
  const { signal } = stop;
  try {
    const proposal = await execute(
      { plan, run: "dry-run", slot, inputs },
      {
        signal,
        snapshot: tracing(repository.snapshot(base), trace),
        outside: {
          ask: (step, question, files = []) =>
            askOutside(question, files, { plan, step, services, signal, keep, note, checkpoints, spent: () => spent }),
        },
        onStep: (report) => services.onStep?.(report),
      },
    );
    accept(plan, proposal, services);
    return { proposal, trace };
  } finally {
    stop.dispose();
  }
}
