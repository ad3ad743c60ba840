// How a run ends. Its outcome and its event are one write, so neither can exist without the other.
import type { EventData, Plan, RunEvent } from "../../generated/formats.ts";
import type { Fault } from "../core/fault.ts";
import { isoTime } from "../core/time.ts";
import type { Value } from "../core/values.ts";
import { Journal } from "./journal.ts";
import { eventIdOf, type Run, type StoredEvent } from "./records.ts";

function freeze(
  tenant: string,
  run: Run,
  id: string,
  type: string,
  route: string | null,
  extra: Partial<EventData>,
): StoredEvent {
  const { slot, plan, commit, paths, published, replaces } = run;
  const supersedes = replaces && { run: replaces.run, event: replaces.event, commit: replaces.commit };
  const event: RunEvent = {
    specversion: "1.0",
    id,
    source: `/blueplan/${tenant}/${encodeURIComponent(run.blueprint)}`,
    type,
    subject: run.blueprint,
    time: run.ended ?? "",
    datacontenttype: "application/json",
    data: {
      run: run.id,
      slot,
      outcome: run.state as EventData["outcome"],
      plan,
      commit,
      paths,
      published,
      supersedes,
      ...extra,
    },
  };
  return {
    id,
    run: run.id,
    route,
    body: JSON.stringify(event),
    state: route ? "owed" : "kept",
    attempts: 0,
    due: 0,
    error: null,
  };
}

export type Success = Pick<Run, "commit" | "paths" | "published"> & { state: "completed" | "unchanged" | "skipped" };

export async function succeed(
  journal: Journal,
  plan: Plan,
  success: Success,
  result: Value | undefined,
): Promise<void> {
  const { tenant, store } = journal.services;
  const { id: runId, blueprint, replaces, ledgerOnly } = journal.run;
  const change = { ...success, ended: isoTime(Date.now()), error: null, interrupted: undefined };
  const [found] = success.paths;
  if (success.state === "skipped" && found && (await store.wasAnnounced(blueprint, found)))
    return journal.record("finished", change);

  // A revert completes nothing, so receivers of the blueprint's event must not hear of it as if it did.
  const { event: type, route } =
    replaces?.mode === "revert" ? { event: `${blueprint}.reverted`, route: undefined } : plan.completion;
  const isRouted = route && !tenant.local && !ledgerOnly;
  const extra = success.state === "skipped" ? {} : { result: result ?? null };
  const event = freeze(
    tenant.name,
    { ...journal.run, ...change },
    eventIdOf(tenant.name, runId),
    type,
    isRouted ? route : null,
    extra,
  );
  await journal.record(
    "finished",
    { ...change, event: event.id },
    { event, announces: { blueprint, paths: success.paths } },
  );
  if (replaces) await markReplaced(journal, replaces.run);
}

/** An event that is still owed would tell its receiver of work that has since been taken back, so it is parked. */
async function markReplaced({ services, run }: Journal, id: string): Promise<void> {
  const replaced = await services.store.run(id);
  const event = replaced?.event ? await services.store.event(replaced.event) : undefined;
  const parked =
    run.replaces?.mode === "revert" && event?.state === "owed"
      ? { ...event, state: "parked" as const, error: `its commit was reverted by run ${run.id}` }
      : undefined;
  if (replaced) await new Journal(services, replaced).record("replaced", { replacedBy: run.id }, { event: parked });
}

/** `discarded` are the answers that a retry must ask for again. */
export async function fail(
  journal: Journal,
  fault: Fault,
  { discarded = [] as string[], alert = true } = {},
): Promise<void> {
  const { tenant, secrets } = journal.services;
  const error = secrets.scrubValue(fault.toJSON());
  const state = fault.outcome === "blocked" ? "blocked" : "failed";
  // A blocker may pass, so it does not take a run that was cut off away from `recover`.
  const wasCutOff = fault.code === "interrupted" || fault.code === "state-unavailable";
  const interrupted = wasCutOff || (state === "blocked" && journal.run.interrupted) || undefined;
  const change = {
    state,
    interrupted,
    ended: isoTime(Date.now()),
    error,
    commit: null,
    paths: [],
    published: null,
  } satisfies Partial<Run>;
  const { id, attempt } = journal.run;
  const isRepeat = state === "blocked" && interrupted && attempt > 2;
  const route = alert && !isRepeat && !journal.run.ledgerOnly && tenant.profile.alerts?.route;
  const event = route
    ? freeze(
        tenant.name,
        { ...journal.run, ...change },
        eventIdOf(tenant.name, id, `alert ${attempt}`),
        `blueplan.run.${state}`,
        route,
        { error },
      )
    : undefined;
  await journal.record("finished", change, { event, body: { discarded } });
}
