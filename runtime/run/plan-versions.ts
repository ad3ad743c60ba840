// Finding an earlier plan of a blueprint, in its branch's history or among its runs.
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { planFile } from "../core/paths.ts";
import { namesDigest, planDigest } from "../core/plan.ts";
import { NotApplicable } from "./operations.ts";
import { parsePlan } from "./plan-file.ts";
import type { Session } from "./ports.ts";

/** How many of the plan file's commits, and of the blueprint's runs, are looked through. */
const MOST_SEARCHED = 1000;
const SHORTEST_DIGEST = 6;

export interface Version {
  plan: Plan;
  /** When it was last committed, or else last ran. */
  date: string;
  /** Null for one that only ever ran from a working tree, or whose commit is gone. */
  commit: string | null;
}

/** The committed ones, newest first, and then the others. */
export async function* versionsOf(session: Session, id: string): AsyncGenerator<Version> {
  const [{ commit: tip = "" }, repository] = [
    await session.plans("committed"),
    await session.repository(session.location),
  ];
  const seen = new Set<string>();
  const isNew = (plan: Plan | undefined): plan is Plan =>
    plan?.id === id && plan.digest === planDigest(plan) && seen.size < seen.add(plan.digest).size;
  const commits = await repository
    .snapshot(tip)
    .log({ paths: [planFile(id)], limit: MOST_SEARCHED })
    .catch((error) => (error instanceof Fault && error.code === "shallow-history" ? [] : Promise.reject(error)));
  for (const { sha, date } of commits) {
    const plan = await repository
      .snapshot(sha)
      .read(planFile(id))
      .then((text) => parsePlan(text ?? "", planFile(id)))
      .catch(() => undefined);
    if (isNew(plan)) yield { plan, date, commit: sha };
  }
  for (const { plan: ran, started } of await session.store.runs({ blueprint: id, limit: MOST_SEARCHED })) {
    const plan = ran && !seen.has(ran) ? await session.store.plan(ran) : undefined;
    if (isNew(plan)) yield { plan, date: started, commit: null };
  }
}

/** `wanted` is a digest, its start, `current` for the last that was committed, or `previous` for the one before that. */
export async function findVersion(session: Session, id: string, wanted: string): Promise<Plan> {
  let toSkip = ["current", "previous"].indexOf(wanted);
  if (toSkip < 0 && wanted.replace(/^sha256:/, "").length < SHORTEST_DIGEST)
    throw new NotApplicable(`give ${SHORTEST_DIGEST} or more characters of a digest, or current, or previous`);
  for await (const { plan, commit } of versionsOf(session, id))
    if (toSkip < 0 ? namesDigest(wanted, plan.digest) : commit && toSkip-- === 0) return plan;
  const stored = await session.store.plan(wanted);
  if (stored?.id === id) return stored;
  throw new NotApplicable(`${id} has no plan "${wanted}"; blueplan pin ${id} lists those that it has`);
}
