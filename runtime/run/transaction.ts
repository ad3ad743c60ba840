// A run from end to end: lease, admit, attempt, deliver.
import { randomUUID } from "node:crypto";
import type { Plan } from "../../generated/formats.ts";
import { asFault, Fault } from "../core/fault.ts";
import { durationMs, isoTime } from "../core/time.ts";
import { equal, type Fields } from "../core/values.ts";
import { checkCeiling, checkRoutes } from "./admit.ts";
import { runAttempt } from "./attempt.ts";
import { checkInputs } from "./execute.ts";
import { fail } from "./finish.ts";
import { Journal } from "./journal.ts";
import { type Lease, takeLease } from "./lease.ts";
import { deliver } from "./outbox.ts";
import type { Repository, Services } from "./ports.ts";
import { isDone, isOpen, type Location, NO_USAGE, type Run, runIdOf } from "./records.ts";
import { type RunReport, reportFault, reportRun } from "./report.ts";

export interface Request extends Location, Partial<Pick<Run, "id" | "replaces" | "ledgerOnly">> {
  blueprint: string;
  key: string | null;
  /** Without it, the slot of the key's earlier attempt, else now. */
  slot?: string;
  plan(): Promise<Plan>;
  inputs(plan: Plan): Fields;
  /** For recovery, which must not start again a run that has meanwhile failed for a reason of its own. */
  onlyIfOpen?: boolean;
  /** For a run that awaits approval: decides it under the lease, and says whether to go on. */
  decide?(journal: Journal): Promise<boolean>;
}

const DEFAULT_RETENTION = "30d";

export function expirePayloads({ store, tenant }: Services): Promise<number> {
  return store.expire(Date.now() - durationMs(tenant.profile.retention ?? DEFAULT_RETENTION));
}

/** Starts the key's run, finishes it, or reports it. Never throws. */
export async function transact(services: Services, request: Request): Promise<RunReport> {
  const { store, tenant } = services;
  const id = request.id ?? runIdOf(tenant.name, request.blueprint, request.key ?? randomUUID());
  let journal: Journal | undefined;
  try {
    const repository = await services.repository(request);
    const known = await store.run(id);
    const lease = known && isDone(known) ? undefined : await takeLease(services, repository, id).catch(asFault);
    let output: string | undefined;
    try {
      const current = await store.run(id);
      journal = new Journal(services, current ?? newRun(id, request, repository));
      if (lease instanceof Fault && current) throw lease;
      if (lease instanceof Fault) await refuse(journal, lease);
      else if (lease) output = await proceed(journal, request, repository, lease);
    } finally {
      if (!(lease instanceof Fault)) lease?.release();
    }

    const touched = new Set([id, ...(lease instanceof Fault ? [] : (lease?.settled ?? [])).map((run) => run.id)]);
    const outstanding = await store.outstanding();
    for (const event of outstanding)
      if (touched.has(event.run) && event.state === "owed") await deliver(services, event);
    const others = outstanding.filter((event) => !touched.has(event.run)).length;
    if (others > 0 && !request.id)
      services.onNotice?.(
        `${others} earlier event${others > 1 ? "s are" : " is"} still undelivered; run blueplan recover`,
      );
    await expirePayloads(services);
    return await reportRun(store, journal.run, output);
  } catch (error) {
    return services.secrets.scrubValue(reportUnrecorded(error, journal?.run));
  }
}

/** The state could not be written. What it holds already is enough for `recover` to go on from. */
function reportUnrecorded(error: unknown, run: Run | undefined): RunReport {
  const report = reportFault(error, run?.attempt ? run.id : null);
  if (!run || (run.state !== "committing" && !isDone(run))) return report;
  const message = `${report.error?.message}; once that is put right, run blueplan recover`;
  return {
    ...report,
    outcome: "pending",
    commit: isDone(run) ? run.commit : null,
    paths: run.paths,
    error: { code: isDone(run) ? "event-owed" : "commit-unconfirmed", message },
  };
}

function newRun(
  id: string,
  { blueprint, key, slot, replaces, ledgerOnly }: Request,
  { repo, branch, lease }: Repository,
): Run {
  const now = isoTime(Date.now());
  return {
    id,
    blueprint,
    key,
    slot: slot ?? now,
    inputs: {},
    repo,
    branch,
    lease,
    replaces,
    ledgerOnly,
    state: "running",
    attempt: 0,
    started: now,
    plan: null,
    commit: null,
    paths: [],
    published: null,
    usage: NO_USAGE,
    error: null,
  };
}

function begin(journal: Journal, change: Partial<Run>, plan?: Plan): Promise<void> {
  const { run } = journal;
  return journal.record(
    "started",
    {
      ...(run.attempt === 0 && run),
      ...change,
      state: "running",
      attempt: run.attempt + 1,
      ended: undefined,
      error: null,
    },
    { plan },
  );
}

async function refuse(journal: Journal, fault: Fault): Promise<void> {
  await begin(journal, {});
  await fail(journal, fault);
}

/** Gives the run's output, if it got that far. */
async function proceed(
  journal: Journal,
  request: Request,
  repository: Repository,
  lease: Lease,
): Promise<string | undefined> {
  const { services, run: before } = journal;
  if (isDone(before) || before.state === "committing" || (request.onlyIfOpen && !isOpen(before))) return undefined;
  if (before.state === "awaiting-approval" && !(await (request.decide ?? expireApproval)(journal))) return undefined;

  let admitted: Awaited<ReturnType<typeof admit>>;
  try {
    admitted = await admit(request, repository, services);
  } catch (error) {
    await refuse(journal, asFault(error));
    return undefined;
  }
  const { plan, inputs, destination } = admitted;
  const slot = request.slot ?? before.slot;
  const isSameJob = before.plan === plan.digest && before.slot === slot && equal(before.inputs, inputs);
  const earlier = isSameJob && before.error?.code !== "approval-rejected" ? await journal.execution() : undefined;
  const { repo, branch } = repository;
  await begin(
    journal,
    {
      plan: plan.digest,
      inputs,
      slot,
      repo,
      branch,
      lease: repository.lease,
      ...(!isSameJob && { execution: undefined }),
    },
    plan,
  );
  await retireTwins(journal, lease);
  return (await runAttempt({ plan, journal, repository, destination }, earlier))?.output;
}

async function admit(request: Request, repository: Repository, services: Services) {
  const plan = await request.plan();
  checkCeiling(plan, services.tenant);
  const inputs = checkInputs(plan, request.inputs(plan));
  await checkRoutes(plan, services);
  const destination = await repository.destination(plan.publish);
  services.secrets.refuse(JSON.stringify(inputs), "an input");
  return { plan, inputs, destination };
}

/** Ends a wait that has run out. Either way, there is nothing to go on with. */
export async function expireApproval(journal: Journal): Promise<false> {
  const expires = journal.run.approval?.expires ?? "";
  if (Date.parse(expires) <= Date.now())
    await fail(journal, new Fault("approval-expired", `nobody approved the diff by ${expires}; retry asks again`));
  return false;
}

/** Someone who starts a killed manual run again by hand does not want `recover` to do it a second time. */
async function retireTwins({ run, services }: Journal, { settled }: Lease): Promise<void> {
  const day = (each: Run) => each.slot.slice(0, 10);
  for (const dead of run.key === null ? settled : []) {
    const isTwin =
      dead.id !== run.id &&
      dead.key === null &&
      dead.blueprint === run.blueprint &&
      day(dead) === day(run) &&
      equal(dead.inputs, run.inputs);
    if (isTwin && dead.error?.code === "interrupted") {
      await fail(
        new Journal(services, dead),
        new Fault("cancelled", `the process died, and run ${run.id} took its place`),
        { alert: false },
      );
    }
  }
}
