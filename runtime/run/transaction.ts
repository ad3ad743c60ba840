// A run from end to end: lease, admit, attempt, deliver.

import { randomUUID } from "node:crypto";
import type { Plan } from "../../generated/formats.ts";
import { asFault, Fault } from "../core/fault.ts";
import { LIMITS } from "../core/limits.ts";
import { durationMs, isoTime } from "../core/time.ts";
import { equal, type Fields, weigh } from "../core/values.ts";
import { checkCeiling, checkRoutes } from "./admit.ts";
import { runAttempt } from "./attempt.ts";
import { checkInputs } from "./execute.ts";
import { fail } from "./finish.ts";
import { Journal } from "./journal.ts";
import { type Lease, takeLease } from "./lease.ts";
import { deliver } from "./outbox.ts";
import { checkPlanApproval } from "./plan-approval.ts";
import type { Repository, Services } from "./ports.ts";
import { isDone, isOpen, type Location, NO_USAGE, type Run, runIdOf } from "./records.ts";
import { type RunReport, reportFault, reportRun } from "./report.ts";

export interface Request extends Location, Partial<Pick<Run, "id" | "replaces" | "ledgerOnly" | "inputsAreText">> {
  blueprint: string;
  key: string | null;
  /** Without it, the slot of the key's earlier attempt, else now. */
  slot?: string;
  plan(): Promise<Plan>;
  inputs: Fields;
  /** A run that has failed in so many attempts is only reported. Whatever asks twice by accident sets this. */
  mostAttempts?: number;
  /** Leaves the events to the caller and out of the report, so that a slow receiver does not hold up the next run. */
  deliverLater?: boolean;
  /** For a run that awaits approval: decides it under the lease, and says whether to go on. */
  decide?(journal: Journal): Promise<boolean>;
}

const DEFAULT_RETENTION = "30d";

export function expirePayloads({ store, tenant }: Services): Promise<void> {
  return store.expire(Date.now() - durationMs(tenant.profile.retention ?? DEFAULT_RETENTION));
}

/** Starts the key's run, finishes it, or reports it. Never throws. */
export async function transact(services: Services, request: Request): Promise<RunReport> {
  const { store, tenant } = services;
  const id = request.id ?? runIdOf(tenant.name, request.blueprint, request.key ?? randomUUID());
  let journal: Journal | undefined;
  let held: { repository: Repository; lease: Lease } | undefined;
  try {
    let output: string | undefined;
    let obstacle: Fault | undefined;
    try {
      const repository = await services.repository(request);
      if (!isSettled(await store.run(id), request))
        held = { repository, lease: await takeLease(services, repository, id) };
    } catch (error) {
      obstacle = asFault(error);
    }
    try {
      const current = await store.run(id);
      journal = new Journal(services, current ?? newRun(id, request));
      // Without the lease, only a run that nobody else can be working on may be written to.
      if (obstacle && current && isOpen(current)) throw obstacle;
      if (obstacle && !isSettled(current, request)) await refuse(journal, request, obstacle);
      if (held) output = await proceed(journal, request, held.repository, held.lease);
    } finally {
      held?.lease.release();
    }
    if (!request.deliverLater)
      await deliverFor(services, [id, ...(held?.lease.settled ?? []).map((run) => run.id)], !request.id);
    if (journal.run.replacedBy)
      services.onNotice?.(`run ${id} has since been redone or reverted, by ${journal.run.replacedBy}`);
    await expirePayloads(services);
    return await reportRun(store, request.deliverLater ? { ...journal.run, event: undefined } : journal.run, output);
  } catch (error) {
    return services.secrets.scrubValue(reportUnrecorded(error, journal?.run));
  }
}

function isSettled(run: Run | undefined, { mostAttempts = Infinity }: Request): boolean {
  return run !== undefined && (isDone(run) || (!isOpen(run) && run.attempt >= mostAttempts));
}

async function deliverFor(services: Services, runs: string[], mentionOthers: boolean): Promise<void> {
  const outstanding = await services.store.outstanding();
  for (const event of outstanding)
    if (runs.includes(event.run) && event.state === "owed") await deliver(services, event);
  const others = outstanding.filter((event) => !runs.includes(event.run)).length;
  if (others > 0 && mentionOthers)
    services.onNotice?.(
      `${others} earlier event${others > 1 ? "s are" : " is"} still undelivered; run blueplan recover`,
    );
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

function newRun(id: string, { blueprint, key, slot, repo, branch, replaces, ledgerOnly }: Request): Run {
  const now = isoTime(Date.now());
  return {
    id,
    blueprint,
    key,
    slot: slot ?? now,
    inputs: {},
    repo,
    branch,
    lease: "",
    revision: 0,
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

/** Keeps the inputs as they were given, so that a retry has them. */
async function refuse(
  journal: Journal,
  { inputs, inputsAreText, slot = journal.run.slot }: Request,
  fault: Fault,
): Promise<void> {
  const isKept = weigh(inputs) <= LIMITS.inputBytes.most;
  const change = { inputs: isKept ? journal.services.secrets.scrubValue(inputs) : {}, inputsAreText, slot };
  await begin(journal, { ...change, ...(!isSameRequest(journal.run, change) && { execution: undefined }) });
  await fail(journal, fault);
}

const isSameRequest = (run: Run, { slot, inputs }: Pick<Run, "slot" | "inputs">) =>
  run.slot === slot && equal(run.inputs, inputs);

/** Gives the run's output, if it got that far. */
async function proceed(
  journal: Journal,
  request: Request,
  repository: Repository,
  lease: Lease,
): Promise<string | undefined> {
  const { services, run: before } = journal;
  if (isSettled(before, request) || before.state === "committing") return undefined;
  if (before.state === "awaiting-approval" && !(await (request.decide ?? expireApproval)(journal))) return undefined;

  let admitted: Awaited<ReturnType<typeof admit>>;
  try {
    admitted = await admit(request, repository, services, before.replaces?.mode === "revert");
  } catch (error) {
    await refuse(journal, request, asFault(error));
    return undefined;
  }
  const { plan, inputs, destination, lacking } = admitted;
  const slot = request.slot ?? before.slot;
  const isSameJob = before.plan === plan.digest && isSameRequest(before, { slot, inputs });
  const earlier = isSameJob && before.error?.code !== "approval-rejected" ? await journal.execution() : undefined;
  const { repo, branch } = repository;
  await begin(
    journal,
    {
      plan: plan.digest,
      inputs,
      inputsAreText: undefined,
      ledgerOnly: request.ledgerOnly,
      slot,
      repo,
      branch,
      lease: repository.lease,
      ...(!isSameJob && { execution: undefined }),
    },
    plan,
  );
  await retireTwins(journal, lease);
  return (await runAttempt({ plan, journal, repository, destination, lacking }, earlier))?.output;
}

async function admit(request: Request, repository: Repository, services: Services, isRevert: boolean) {
  const plan = await request.plan();
  checkCeiling(plan, services.tenant);
  if (!isRevert) await checkPlanApproval(plan, services);
  const inputs = checkInputs(plan, request.inputs, request.inputsAreText);
  if (plan.completion.route && !request.ledgerOnly) await services.routes.event(plan.completion.route);
  const lacking = await checkRoutes(plan, services).then(() => undefined, asFault);
  const destination = await repository.destination(plan.publish);
  services.secrets.refuse(JSON.stringify(inputs), "an input");
  return { plan, inputs, destination, lacking };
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
  /** The slot that was asked for, or the day for a run that was for "now". */
  const day = (each: Run) => (each.slot === each.started ? each.slot.slice(0, 10) : each.slot);
  for (const dead of run.key === null ? settled : []) {
    const isTwin =
      dead.id !== run.id &&
      dead.key === null &&
      dead.blueprint === run.blueprint &&
      day(dead) === day(run) &&
      equal(dead.inputs, run.inputs);
    if (isTwin && dead.interrupted) {
      services.onNotice?.(`this run takes the place of ${dead.id}, whose process died`);
      await fail(
        new Journal(services, dead),
        new Fault("cancelled", `the process died, and run ${run.id} took its place`),
        { alert: false },
      );
    }
  }
}
