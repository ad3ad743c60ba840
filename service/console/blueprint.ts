// The blueprint page's data.
import type { Plan, RunError, Step } from "../../generated/formats.ts";
import { asFault } from "../../runtime/core/fault.ts";
import { mayWrite, namesUsedBy } from "../../runtime/core/plan.ts";
import { nextSlot } from "../../runtime/core/schedule.ts";
import { isoTime } from "../../runtime/core/time.ts";
import { planOf } from "../../runtime/run/plan-file.ts";
import { type Call, HttpError } from "../api/call.ts";
import { type BlueprintStatus, statusOf } from "../status.ts";
import { historyOf, type Mark } from "./history.ts";

export interface Section {
  title: string;
  lines: string[];
}

/** The plain words for a plan. They are the tools', which the service may not import, so the command hands them in. */
export interface Describe {
  plan(plan: Plan): Section[];
  step(step: Step): string;
}

export interface GraphNode {
  /** Null for a step that has no id of its own, and for what follows the steps. */
  id: string | null;
  kind: string;
  does: string;
  /** The places of the earlier nodes whose values it uses. */
  uses: number[];
}

export type PlanView = Pick<Plan, "digest" | "source" | "owner" | "description" | "schedule" | "inputs"> & {
  slots: string[];
  graph: GraphNode[];
  authority: Section[];
};

export type BlueprintPage = Omit<BlueprintStatus, "error"> & {
  tenant: string;
  history: Mark[];
  /** Null with an error, where the plan cannot be run as it is. */
  plan: PlanView | null;
  error: RunError | null;
};

const STRIP_LENGTH = 40;
const SLOTS_SHOWN = 5;

export async function blueprintPage({ backend, describe, view, tenant }: Call, id: string): Promise<BlueprintPage> {
  const { host, catalogue } = backend;
  const { blueprints, error: unreadable } = view.status(await statusOf(host, catalogue, tenant()));
  const status = blueprints.find(({ blueprint }) => blueprint === id);
  if (!status && unreadable) throw new HttpError(503, unreadable.code, unreadable.message);
  if (!status) throw new HttpError(404, "not-found", "no such blueprint is committed");
  return host.withSession(tenant(), async (session) => {
    const page = { ...status, tenant: tenant().name, history: await historyOf(session, id, STRIP_LENGTH) };
    try {
      return { ...page, plan: viewOf(await planOf(session, id, "committed"), describe, host.now()) };
    } catch (error) {
      return { ...page, plan: null, error: view.error(asFault(error).toJSON()) };
    }
  });
}

function viewOf(plan: Plan, describe: Describe, now: number): PlanView {
  const { digest, source, owner, description, schedule, inputs } = plan;
  const slots: string[] = [];
  for (let slot = schedule && nextSlot(schedule, now); schedule && slot && slots.length < SLOTS_SHOWN; ) {
    slots.push(isoTime(slot));
    slot = nextSlot(schedule, slot);
  }
  // The page has the first section as its heading, and the steps as a graph.
  const authority = describe.plan(plan).filter(({ title }, i) => i > 0 && title !== "Steps");
  return { digest, source, owner, description, schedule, inputs, slots, graph: graphOf(plan, describe), authority };
}

function graphOf({ steps, commit, approval, publish, completion }: Plan, describe: Describe): GraphNode[] {
  const places = new Map(steps.map(({ id }, i) => [id, i]));
  const usedBy = (part: object, place: number) =>
    namesUsedBy(part)
      .flatMap((name) => places.get(name) ?? [])
      .filter((used) => used < place);
  const nodes: GraphNode[] = steps.map((step, i) => ({
    id: step.id.includes("#") ? null : step.id,
    kind: step.kind,
    does: `${describe.step(step)}${step.for_each ? ", for each item" : ""}${step.if ? ", if a condition holds" : ""}`,
    uses: usedBy(step, i),
  }));

  const writers = steps.flatMap((step, i) => (mayWrite(step) ? i : []));
  const follow = (kind: string, does: string) => {
    const first = commit ? writers : usedBy(completion, steps.length);
    nodes.push({ id: null, kind, does, uses: nodes.length > steps.length ? [nodes.length - 1] : first });
  };
  if (commit && approval) follow("approval", "waits for a person to approve the diff");
  if (commit) follow("commit", "makes one commit, if anything changed");
  if (publish?.push) follow("push", `pushes to ${publish.push.branch} on ${publish.push.remote}`);
  if (publish?.pull_request) follow("pull_request", `opens a pull request into ${publish.pull_request.base}`);
  follow("event", `emits ${completion.event}`);
  return nodes;
}
