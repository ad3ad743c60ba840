// What stands behind the console when no worker serves it. It does what it is asked as a person's own command would,
// under the branch's lease. It never takes from the shared queue, so a worker beside it keeps its whole role.
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import type { Queue, QueuedJob } from "../../runtime/run/ports.ts";
import { reportFault } from "../../runtime/run/report.ts";
import { type Backend, HttpError } from "../api/call.ts";
import { Catalogue } from "../catalogue.ts";
import { type Host, isInLanes } from "../host.ts";
import { type Job, perform } from "../jobs.ts";
import { Telemetry } from "../telemetry.ts";

export interface StandaloneSettings {
  lanes: readonly string[];
  /** For the tenants of other lanes, whose checkouts are on their own workers' hosts. */
  sharedQueue(): Promise<Queue>;
  /** Take no more work. */
  drain: AbortSignal;
  /** Cut short what is under way. */
  interrupt: AbortSignal;
}

export class Standalone implements Backend {
  readonly host: Host;
  readonly catalogue: Catalogue;
  readonly telemetry = new Telemetry();
  readonly queue = { add: (job: QueuedJob) => this.add(job as Job) };
  readonly firesSchedules = false;
  private readonly settings: StandaloneSettings;
  private shared: Queue | undefined;
  /** By tenant: the end of its last job, since each waits for the one before. */
  private readonly lines = new Map<string, Promise<void>>();
  private readonly unfinished = new Set<string>();

  constructor(host: Host, settings: StandaloneSettings) {
    [this.host, this.settings, this.catalogue] = [host, settings, new Catalogue(host)];
  }

  get isReady(): boolean {
    return !this.settings.drain.aborted;
  }

  /** Ends once it is told to drain and has done every job that it accepted. */
  async run(): Promise<void> {
    const { drain } = this.settings;
    if (!drain.aborted) await new Promise((resolve) => drain.addEventListener("abort", resolve));
    await Promise.all(this.lines.values());
  }

  private async add(job: Job): Promise<void> {
    const tenant = this.host.tenants.find(({ name }) => name === job.tenant);
    if (!tenant) throw new Fault("unknown-tenant", `there is no tenant ${job.tenant}`);
    if (!this.isReady) throw new HttpError(503, "not-ready", "the console is stopping");
    if (!isInLanes(tenant, this.settings.lanes)) return (this.shared ??= await this.settings.sharedQueue()).add(job);
    if (this.unfinished.has(job.id)) return;
    this.unfinished.add(job.id);
    const before = this.lines.get(tenant.name) ?? Promise.resolve();
    this.lines.set(
      tenant.name,
      before.then(() => this.handle(tenant, job)),
    );
  }

  private async handle(tenant: Tenant, job: Job): Promise<void> {
    const { host, telemetry, settings } = this;
    const report = await telemetry
      .observe(job, (onStep) =>
        host.withSession(tenant, (session) => perform(host, session, job, false), {
          signal: settings.interrupt,
          onStep,
        }),
      )
      .catch(reportFault);
    this.unfinished.delete(job.id);
    if (report) host.log(report.error ? "warn" : "info", "run", { tenant: tenant.name, ...report, output: undefined });
  }
}
