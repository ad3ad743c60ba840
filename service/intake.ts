// Issues in, runs out. A claim is written down before it is made, and stays until the issue has been told how its run ended.
import type { RunError } from "../generated/formats.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { asFault, type Fault, type FaultCode } from "../runtime/core/fault.ts";
import { attemptAfter, isOpen, runIdOf } from "../runtime/run/records.ts";
import { reportRun } from "../runtime/run/report.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Host, OPERATOR } from "./host.ts";
import type { Issue, IssueQueue } from "./issue-core.ts";
import type { RunWork } from "./jobs.ts";
import { pauseOf } from "./pauses.ts";
import { parseTask, tenantOf, workFor } from "./tasks.ts";

const CLAIMS = "task:";
const DEFAULT_ATTEMPTS = 3;

/** Trying these again would only fail again, or would overrule a person. */
const FINAL: readonly FaultCode[] = [
  "input-invalid",
  "above-ceiling",
  "plan-invalid",
  "unsafe-target",
  "file-missing",
  "file-invalid",
  "path-refused",
  "host-refused",
  "assertion-failed",
  "too-many-items",
  "bad-value",
  "type-error",
  "limit-exceeded",
  "over-budget",
  "model-error",
  "model-truncated",
  "model-refused",
  "secret-leak",
  "push-rejected",
  "approval-rejected",
  "approval-expired",
  "cancelled",
];

/** An open issue, and what would be done about it. */
export type Offer = { issue: Issue } & ({ tenant: Tenant; work: RunWork } | { tenant?: Tenant; refusal: RunError });

export class Intake {
  private readonly host: Host;
  private readonly catalogue: Catalogue;
  private readonly issues: IssueQueue;

  constructor(host: Host, catalogue: Catalogue, issues: IssueQueue) {
    [this.host, this.catalogue, this.issues] = [host, catalogue, issues];
  }

  /** Leaves out what is paused, out of reach for now, or for a tenant that another host serves. */
  async *offers(serves: (tenant: Tenant) => boolean): AsyncGenerator<Offer> {
    const { host } = this;
    if (await pauseOf(host, {})) return;
    for (const issue of await this.issues.open()) {
      let tenant: Tenant | undefined;
      let offer: Offer | undefined;
      try {
        const task = parseTask(issue.task);
        tenant = tenantOf(host, task);
        if (!serves(tenant)) continue;
        const work = await workFor(host, this.catalogue, tenant, task);
        if (!(await pauseOf(host, { tenant: tenant.name, blueprint: work.blueprint }))) offer = { issue, tenant, work };
      } catch (error) {
        const fault: Fault = asFault(error);
        if (fault.code === "task-refused") offer = { issue, tenant, refusal: fault.toJSON() };
        else host.log("warn", "the issue is left open for now", { issue: issue.id, error: fault.toJSON() });
      }
      if (offer) yield offer;
    }
  }

  /** For `poll`: the issue is then somebody else's to run. */
  claimOnly({ issue }: Offer): Promise<boolean> {
    return this.issues.claim(issue.id);
  }

  /** Gives the work to do. A refused issue is claimed too, and left so, or it would come back with every poll. */
  async take(offer: Offer): Promise<RunWork | undefined> {
    const { issue, tenant } = offer;
    const store = this.host.store(tenant?.name ?? OPERATOR);
    if ("refusal" in offer) {
      await store.write({ kind: "task-refused", runId: null, body: { issue: issue.id, error: offer.refusal } });
      this.host.log("error", "task refused", { issue: issue.id, tenant: tenant?.name, error: offer.refusal });
      await this.issues.claim(issue.id);
      return undefined;
    }
    const [name, run] = [CLAIMS + issue.id, runIdOf(offer.tenant.name, offer.work.blueprint, offer.work.key)];
    const wanted = { ...offer.work, attempt: attemptAfter(await store.run(run)) };
    const isFirst = await store.write({
      kind: "task-claimed",
      runId: run,
      body: { issue: issue.id },
      mark: { name, from: null, to: wanted },
    });
    if (await this.issues.claim(issue.id)) return isFirst ? wanted : (await store.marks<RunWork>(name)).get("");
    if (isFirst)
      await store.write({ kind: "task-lost", runId: run, body: { issue: issue.id }, mark: { name, to: null } });
    return undefined;
  }

  /** Closes or reopens the issues whose runs have ended. Gives the work that was claimed but never begun. */
  async settle(tenant: Tenant): Promise<RunWork[]> {
    const store = this.host.store(tenant.name);
    const unbegun: RunWork[] = [];
    for (const [issue, work] of await store.marks<RunWork>(CLAIMS)) {
      const run = await store.run(runIdOf(tenant.name, work.blueprint, work.key));
      const report = run && (await reportRun(store, run));
      const isSuccess = report?.error === null && report.outcome !== "pending";
      if (!run || !report || (!isSuccess && report.outcome !== "pending" && run.attempt < work.attempt))
        unbegun.push(work);
      else if (report.outcome !== "pending" && !isOpen(run)) {
        const isWorthRetrying =
          !FINAL.some((code) => code === report.error?.code) &&
          run.attempt < (tenant.profile.intake?.attempts ?? DEFAULT_ATTEMPTS);
        const verdict = isSuccess ? "closed" : isWorthRetrying ? "reopened" : "given-up";
        if (verdict !== "given-up") await (verdict === "closed" ? this.issues.close(issue) : this.issues.reopen(issue));
        await store.write({
          kind: `task-${verdict}`,
          runId: run.id,
          body: { issue },
          mark: { name: CLAIMS + issue, from: work, to: null },
        });
        this.host.log(isSuccess ? "info" : "warn", `task ${verdict}`, {
          issue,
          tenant: tenant.name,
          run: run.id,
          error: report.error ?? undefined,
        });
      }
    }
    return unbegun;
  }
}
