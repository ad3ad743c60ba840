// From a task to exactly one tenant and blueprint. There is no default and no substring match.
import { randomUUID } from "node:crypto";
import type { Task } from "../generated/formats.ts";
import { validate } from "../generated/validate-task.js";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { Fault } from "../runtime/core/fault.ts";
import { describeProblems } from "../runtime/core/format-problems.ts";
import { LIMITS } from "../runtime/core/limits.ts";
import { isoTime, parseTime } from "../runtime/core/time.ts";
import { nestsDeeper, quote, type Value } from "../runtime/core/values.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Host } from "./host.ts";
import type { RunWork } from "./jobs.ts";
import { CURSORS } from "./scheduler.ts";

const refused = (reason: string) => new Fault("task-refused", reason);

export function parseTask(value: Value): Task {
  if (nestsDeeper(value, LIMITS.nesting.most)) throw refused("the task is nested too deeply");
  if (validate(value)) return value;
  throw refused(describeProblems(validate.errors ?? [], value, "the task"));
}

export function tenantOf(host: Host, { target_repo: target }: Task, among = host.tenants): Tenant {
  const shortName = ({ repo }: Tenant) => repo.replace(/(\.git)?\/*$/, "").replace(/.*[/:]/, "");
  const ways: ((tenant: Tenant) => boolean | undefined)[] = [
    (tenant) => tenant.name === target,
    (tenant) => tenant.aliases?.includes(target),
    (tenant) => host.isRepositoryOf(tenant, target),
    (tenant) => shortName(tenant) === target,
  ];
  for (const way of ways) {
    const [tenant, another] = among.filter(way);
    if (another) throw refused(`the target_repo ${quote(target)} fits several tenants; name one`);
    if (tenant) return tenant;
  }
  throw refused(`the target_repo ${quote(target)} is no tenant of the profile`);
}

export async function workFor(host: Host, catalogue: Catalogue, tenant: Tenant, task: Task): Promise<RunWork> {
  const {
    id,
    activity_definition_id: definition,
    blueprint: named,
    harness_profile_ref: profile,
    title,
    description,
  } = task;
  const ours = `${tenant.profile.id}@${tenant.profile.version}`;
  if (profile && profile !== ours)
    throw refused(`the task is for the profile ${quote(profile)}, and this one is ${ours}`);
  if (!definition && !named) throw refused("the task names no activity_definition_id and no blueprint");

  const { listings, error } = await catalogue.shelf(tenant, true);
  if (error) throw new Fault("remote-unreachable", error.message);
  const byId = (wanted: unknown) => listings.filter((each) => each.id === wanted);
  const defined = listings.filter(({ definitions }) => definition && definitions?.includes(definition));
  const [listing, another] = (definition ? (defined.length > 0 ? defined : byId(definition)) : byId(named)).filter(
    (each) => !named || each.id === named,
  );
  if (!listing || another)
    throw refused(
      `${another ? "several blueprints" : "no blueprint"} of ${tenant.name} ${another ? "answer" : "answers"} to ${[definition, named].filter(Boolean).map(quote).join(" and ")}`,
    );
  if (listing.enabled === false) throw refused(`${listing.id} is disabled`);
  const isScheduled = tenant.trigger
    ? tenant.trigger === "schedule" && listing.schedule
    : (await host.store(tenant.name).marks(CURSORS)).has(listing.id);
  if (isScheduled)
    throw refused(
      `${listing.id} is started by its schedule, so a task would run its slot twice; give the tenant trigger: queue`,
    );

  const offered = { ...(title && { title }), ...(description && { description }) };
  return {
    kind: "run",
    blueprint: listing.id,
    key: `task:${id ?? randomUUID()}`,
    slot: slotOf(task, listing.schedule?.timezone),
    inputs: task.inputs ?? {},
    offered,
    attempt: 1,
  };
}

function slotOf({ slot }: Task, zone = "UTC"): string | undefined {
  try {
    return slot ? isoTime(parseTime(slot, zone)) : undefined;
  } catch {
    throw refused(`the task's slot ${quote(slot)} is not an ISO time`);
  }
}
