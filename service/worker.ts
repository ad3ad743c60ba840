import { setTimeout as sleep } from "node:timers/promises";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { asFault } from "../runtime/core/fault.ts";
import { durationMs } from "../runtime/core/time.ts";
import type { Queue } from "../runtime/run/ports.ts";
import { isOpen } from "../runtime/run/records.ts";
import { reportFault } from "../runtime/run/report.ts";
import { Catalogue, type Shelf } from "./catalogue.ts";
import { type Host, isInLanes } from "./host.ts";
import { Intake } from "./intake.ts";
import type { IssueQueue } from "./issue-core.ts";
import { enqueue, type Job, perform } from "./jobs.ts";
import { Scheduler } from "./scheduler.ts";
import { Telemetry } from "./telemetry.ts";
import { deliverDue, Recovery } from "./upkeep.ts";

export interface WorkerSettings {
  lanes: readonly string[];
  concurrency: number;
  issues?: IssueQueue;
  /** Take no more work, and end once what is under way is done. */
  drain: AbortSignal;
  /** Cut short the runs that are under way. Whoever comes next finishes them. */
  interrupt: AbortSignal;
}

const SCHEDULE_MS = 1000;
const WATCH_MS = 10_000;
const UPKEEP_MS = 5000;
const RETRY_MS = 1000;
/** How often a job waits for its state before it is left to recovery. */
const TRIES = 3;
const LOADED_AT_ONCE = 8;

export class Worker {
  readonly host: Host;
  readonly queue: Queue;
  readonly catalogue: Catalogue;
  readonly telemetry = new Telemetry();
  readonly firesSchedules = true;
  private readonly settings: WorkerSettings;
  private readonly served: ReadonlyMap<string, Tenant>;
  private readonly shelves = new Map<Tenant, Shelf>();
  /** Work beside the jobs, by name, so that a slow tenant's is never started twice and holds up nobody else's. */
  private readonly chores = new Map<string, { again: boolean; done: Promise<void> }>();
  private hasLoaded = false;

  constructor(host: Host, queue: Queue, settings: WorkerSettings) {
    [this.host, this.queue, this.settings, this.catalogue] = [host, queue, settings, new Catalogue(host)];
    this.served = new Map(
      host.tenants.filter((tenant) => isInLanes(tenant, settings.lanes)).map((tenant) => [tenant.name, tenant]),
    );
  }

  get isReady(): boolean {
    return this.hasLoaded && !this.settings.drain.aborted;
  }

  async run(): Promise<void> {
    const { host, queue } = this;
    const { concurrency, drain, issues } = this.settings;
    const [scheduler, recovery, intake] = [
      new Scheduler(host, queue),
      new Recovery(),
      issues && new Intake(host, this.catalogue, issues),
    ];
    await Promise.all([
      queue.work({
        tenants: new Set(this.served.keys()),
        concurrency,
        signal: drain,
        handle: (job) => this.handle(job as Job),
        onError: (error) => this.complain("the queue", error),
      }),
      this.every(WATCH_MS, "watching", () => this.watch(scheduler)),
      this.every(SCHEDULE_MS, "scheduling", async () => {
        for (const [tenant, shelf] of this.shelves)
          if (scheduler.isDue(tenant, shelf)) await scheduler.tick(tenant, shelf);
      }),
      this.every(UPKEEP_MS, "upkeep", async () => {
        for (const tenant of await this.busy()) {
          void this.deliver(tenant);
          await host.withSession(tenant, (session) => recovery.enqueueOpen(queue, session, tenant));
          if (intake) void this.chore(`claims ${tenant.name}`, () => this.settleClaims(intake, tenant));
        }
      }),
      intake &&
        this.every(durationMs(host.tenants[0]?.profile.intake?.interval ?? "30s"), "intake", () => this.poll(intake)),
    ]);
    await Promise.all(Array.from(this.chores.values(), ({ done }) => done));
  }

  /** Reloads the plans of every tenant whose branch has moved. */
  private async watch(scheduler: Scheduler): Promise<void> {
    const waiting = this.served.values();
    const load = async () => {
      for (const tenant of waiting) {
        const loading = this.chore(
          `plans ${tenant.name}`,
          async () => void this.shelves.set(tenant, await this.catalogue.shelf(tenant)),
        );
        // A remote that does not answer is left to load by itself.
        await (this.host.stamp(tenant) === undefined
          ? Promise.race([loading, sleep(RETRY_MS, undefined, { ref: false })])
          : loading);
        if (this.settings.drain.aborted) return;
      }
    };
    await Promise.all(Array.from({ length: LOADED_AT_ONCE }, load));
    if (this.hasLoaded) return;
    for (const [tenant, shelf] of this.shelves) await scheduler.tick(tenant, shelf);
    this.hasLoaded = true;
    this.host.log("info", "ready", { tenants: this.served.size, lanes: this.settings.lanes });
  }

  private async handle(job: Job): Promise<void> {
    const { host } = this;
    const tenant = this.served.get(job.tenant);
    if (!tenant) throw new Error(`this worker does not serve ${job.tenant}`);
    const attempt = () =>
      this.telemetry.observe(job, (onStep) =>
        host.withSession(tenant, (session) => perform(host, session, job, true), {
          signal: this.settings.interrupt,
          onStep,
        }),
      );
    // Waiting here, and not in the queue, keeps the tenant's later jobs behind this one.
    for (let tries = 1; ; tries++) {
      const report = await attempt().catch(reportFault);
      if (
        report?.error?.code !== "state-unavailable" ||
        (tries >= TRIES && (await this.isRecorded(tenant, report.run)))
      ) {
        if (report)
          host.log(report.error ? "warn" : "info", "run", {
            tenant: tenant.name,
            blueprint: job.kind === "run" ? job.blueprint : undefined,
            ...report,
            output: undefined,
          });
        return void this.deliver(tenant);
      }
      this.complain("a job", new Error(report.error.message));
      this.settings.drain.throwIfAborted();
      await sleep(RETRY_MS);
    }
  }

  /** Recovery only finds a run that the state knows to be open. */
  private async isRecorded(tenant: Tenant, id: string | null): Promise<boolean> {
    const run = id
      ? await this.host
          .store(tenant.name)
          .run(id)
          .catch(() => undefined)
      : undefined;
    return run !== undefined && isOpen(run);
  }

  private async poll(intake: Intake): Promise<void> {
    for await (const offer of intake.offers((tenant) => this.served.has(tenant.name))) {
      const work = await intake.take(offer);
      if (work && offer.tenant) await enqueue(this.queue, offer.tenant, work);
      if (this.settings.drain.aborted) return;
    }
  }

  private async settleClaims(intake: Intake, tenant: Tenant): Promise<void> {
    for (const work of await intake.settle(tenant)) await enqueue(this.queue, tenant, work);
  }

  private deliver(tenant: Tenant): Promise<void> {
    return this.chore(`events ${tenant.name}`, () =>
      this.host.withSession(tenant, (session) => deliverDue(this.host, session)),
    );
  }

  private async busy(): Promise<Tenant[]> {
    return (await this.host.busyTenants()).flatMap((name) => this.served.get(name) ?? []);
  }

  /** Asked for while it is under way, it runs once more afterwards. */
  private chore(name: string, work: () => Promise<void>): Promise<void> {
    const running = this.chores.get(name);
    if (running) return Object.assign(running, { again: true }).done;
    const chore = { again: true, done: Promise.resolve() };
    this.chores.set(name, chore);
    const repeat = async () => {
      while (chore.again) {
        chore.again = false;
        await work().catch((error) => this.complain(name, error));
      }
      this.chores.delete(name);
    };
    return (chore.done = repeat());
  }

  private async every(intervalMs: number, name: string, work: () => Promise<void>): Promise<void> {
    const { drain } = this.settings;
    while (!drain.aborted) {
      await work().catch((error) => this.complain(name, error));
      await sleep(intervalMs, undefined, { signal: drain }).catch(() => {});
    }
  }

  private complain(what: string, error: unknown): void {
    this.host.log("error", `${what} failed, and will be tried again`, { error: asFault(error).message });
  }
}
