// The past on which a candidate is tried: a blueprint's own runs, or the commits of the job that it takes over.
import type { Plan } from "../../generated/formats.ts";
import { globs } from "../core/glob.ts";
import type { Snapshot } from "../core/ports.ts";
import { lastSlot } from "../core/schedule.ts";
import type { Fields } from "../core/values.ts";
import type { Job, Proposal } from "./execute.ts";
import { type Execution, loadPayload } from "./journal.ts";
import type { Session } from "./ports.ts";
import { isDone, runIdOf } from "./records.ts";
import { replaying } from "./trace.ts";

export interface ShadowCase {
  /** Such as "run 1f2e…" or "commit 9a8b…". */
  name: string;
  job: Omit<Job, "plan">;
  base: Snapshot;
  /** What happened then. An old job's commit shows only its files. */
  happened: Pick<Proposal, "changes"> & Partial<Proposal>;
  event?: string;
  /** The payloads of the answers that it got, by step. */
  answers: Record<string, string>;
}

/** Failed runs and those whose records have expired are passed over, so more are looked through than are wanted. */
const MOST_SEARCHED = 1000;
const DAY_MS = 86_400_000;

/** Newest first. */
export async function* pastRuns(session: Session, { id }: Plan): AsyncGenerator<ShadowCase> {
  const { store } = session;
  const repository = await session.repository(session.location);
  for (const run of await store.runs({ blueprint: id, limit: MOST_SEARCHED })) {
    const isUseful = isDone(run) && run.state !== "skipped" && run.replaces?.mode !== "revert";
    const execution = isUseful ? await loadPayload<Execution>(store, run.id, run.execution) : undefined;
    if (!execution?.proposal) continue;
    // Once git has dropped the base, what the run saw of it is all that is left.
    const inGit = repository.snapshot(execution.base);
    const base = await inGit.list("*").then(
      () => inGit,
      () => replaying(execution.trace),
    );
    yield {
      name: `run ${run.id}`,
      job: { run: run.id, slot: Date.parse(run.slot), inputs: run.inputs, undo: execution.undo },
      base,
      happened: execution.proposal,
      event: (await store.plan(execution.plan))?.completion.event,
      answers: execution.answers,
    };
  }
}

/** The commits that no run made and that changed a file which the plan may write, newest first. */
export async function* oldCommits(session: Session, plan: Plan, inputs: Fields): AsyncGenerator<ShadowCase> {
  const [{ commit: tip = "" }, repository] = [
    await session.plans("committed"),
    await session.repository(session.location),
  ];
  const writable = globs(plan.paths.write);
  // Git has no braces in its globs, so it is asked for a little more.
  const paths = plan.paths.write.map((glob) => glob.replace(/(^|\/)[^/]*\{.*/, "$1**"));
  for (const { sha, date, run } of paths.length > 0
    ? await repository.snapshot(tip).log({ paths, limit: MOST_SEARCHED })
    : []) {
    const changes = run === null ? await repository.changesOf(sha, (path) => writable.matches(path)) : undefined;
    if (!changes?.after.length) continue;
    // The old job committed a little after its slot.
    const time = Date.parse(date);
    const slot = (plan.schedule && lastSlot(plan.schedule, time, time - DAY_MS / 2)) ?? time;
    yield {
      name: `commit ${sha.slice(0, 12)}`,
      job: { run: runIdOf(session.tenant.name, plan.id, `shadow:${sha}`), slot, inputs },
      base: repository.snapshot(changes.parent),
      happened: { changes: changes.after },
      answers: {},
    };
  }
}
