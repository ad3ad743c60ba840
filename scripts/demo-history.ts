// Gives the examples a past: each scheduled slot of the last weeks is really run, with the clock set back to it.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { hostOf } from "../cli/wiring/host.ts";
import { withWorkspace } from "../cli/wiring/workspace.ts";
import type { Plan } from "../generated/formats.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { Fault } from "../runtime/core/fault.ts";
import { allSteps } from "../runtime/core/plan.ts";
import { slotKey, slotsBetween } from "../runtime/core/schedule.ts";
import { isoDate, isoTime } from "../runtime/core/time.ts";
import { planIds, planOf } from "../runtime/run/plan-file.ts";
import type { ModelRoute, Session } from "../runtime/run/ports.ts";
import type { Host } from "../service/host.ts";
import { perform } from "../service/jobs.ts";
import { blueplan, demo, git, profileFile, state } from "./examples.ts";

interface Slot {
  tenant: Tenant;
  plan: Plan;
  time: number;
  isLatest: boolean;
}

const SAMPLE_PRICE = { input: 3, output: 15 };
/** One slot in so many finds the model down. */
const OUTAGE_EVERY = 17;

export function makeHistory(from: number): Promise<void> {
  return withWorkspace({ profile: profileFile, state }, {}, async (workspace) => {
    const host = hostOf(workspace, () => {});
    const [awaitsApproval, endsInOutage] = demo.runs.map(({ blueprint }) => blueprint);
    for (const [i, slot] of (await pastSlots(host, from)).entries()) {
      const { plan, isLatest } = slot;
      if (isLatest && plan.id === awaitsApproval) requireApproval(slot);
      await runAt(host, slot, isLatest ? plan.id === endsInOutage : (i + 1) % OUTAGE_EVERY === 0);
    }
  });
}

/** Of the blueprints that have recorded answers, oldest first. */
async function pastSlots(host: Host, from: number): Promise<Slot[]> {
  const slots: Slot[] = [];
  for (const tenant of host.tenants) {
    await host.withSession(tenant, async (session) => {
      for (const id of await planIds(await session.plans("committed"))) {
        const plan = await planOf(session, id, "committed");
        if (!plan.schedule || !demo.runs.some((run) => run.tenant === tenant.name && run.blueprint === id)) continue;
        // The samples come with the pages of their own day.
        const times = [...slotsBetween(plan.schedule, from, Date.now())].filter(
          (time) => !demo.history_from.startsWith(isoDate(time)),
        );
        slots.push(...times.map((time) => ({ tenant, plan, time, isLatest: time === times.at(-1) })));
      }
    });
  }
  return slots.sort((a, b) => a.time - b.time);
}

function requireApproval({ tenant: { repo }, plan, time }: Slot): void {
  appendFileSync(join(repo, plan.source), "approval: { expires: 7d }\n");
  blueplan(repo, "pipe", "compile");
  git(repo, ["commit", "-qam", `Have a person approve ${plan.id}`], isoTime(time));
}

async function runAt(host: Host, { tenant, plan, time }: Slot, isModelDown: boolean): Promise<void> {
  const realNow = Date.now;
  const shift = time - realNow();
  Date.now = () => realNow() + shift;
  try {
    await host.withSession(tenant, async (session) => {
      const work = { blueprint: plan.id, key: slotKey(time), slot: isoTime(time), inputs: {}, attempt: 1 };
      await perform(host, await withSampleModel(session, plan, isModelDown), { kind: "run", ...work }, false);
    });
  } finally {
    Date.now = realNow;
  }
}

/** A recorded answer costs nothing. Given by a model's route instead, it has its tokens estimated and priced. */
async function withSampleModel(session: Session, plan: Plan, isDown: boolean): Promise<Session> {
  const recorded = await session.routes.recorded();
  if (!recorded || allSteps(plan.steps).some(({ kind }) => ["mail", "fetch", "exec", "agent"].includes(kind)))
    return session;
  let current = "";
  const model: ModelRoute = {
    prices: { [plan.model?.name ?? ""]: SAMPLE_PRICE },
    probe: async () => "it gives recorded answers",
    async complete() {
      if (isDown)
        throw new Fault("model-unavailable", "the model is unavailable, in an outage staged for this demonstration");
      return { text: JSON.stringify(recorded(plan.id, current)), end: "whole", usage: {} };
    },
  };
  return {
    ...session,
    onStep: ({ step }) => void (current = step),
    routes: { ...session.routes, recorded: async () => undefined, model: async () => model },
  };
}
