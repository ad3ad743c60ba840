// What a worker does beside its jobs: it sends the events that are due, and has open runs taken up again.
import type { Tenant } from "../runtime/core/ceiling.ts";
import { backoffMs, deliver } from "../runtime/run/outbox.ts";
import type { Queue, Session } from "../runtime/run/ports.ts";
import type { Run } from "../runtime/run/records.ts";
import type { Host } from "./host.ts";
import { enqueue } from "./jobs.ts";

export async function deliverDue(host: Host, session: Session): Promise<void> {
  const down = new Set<string | null>();
  for (const event of await session.store.outstanding()) {
    if (event.state !== "owed" || event.due > Date.now() || down.has(event.route)) continue;
    const { state, error, attempts } = await deliver(session, event);
    // One time-out for a receiver that is down is enough for this round.
    if (state === "owed" && !error?.startsWith("HTTP")) down.add(event.route);
    if (error)
      host.log(state === "parked" ? "error" : "warn", `event ${state}`, {
        tenant: session.tenant.name,
        run: event.run,
        event: event.id,
        attempts,
        error,
      });
  }
}

export class Recovery {
  /** By run: how often it has been taken up without getting anywhere, and when it may be next. */
  private readonly tries = new Map<string, Map<string, { count: number; next: number }>>();

  async enqueueOpen(queue: Queue, session: Session, tenant: Tenant): Promise<void> {
    const [before, after] = [this.tries.get(tenant.name), new Map<string, { count: number; next: number }>()];
    for (const run of (await session.store.runs({ open: true })).reverse()) {
      const tried = before?.get(run.id) ?? { count: 0, next: 0 };
      const isDue = tried.next <= Date.now() && (await needsRecovery(session, run));
      if (isDue) await enqueue(queue, tenant, { kind: "recover", run: run.id });
      after.set(run.id, isDue ? { count: tried.count + 1, next: Date.now() + backoffMs(tried.count + 1) } : tried);
    }
    if (after.size > 0) this.tries.set(tenant.name, after);
    else this.tries.delete(tenant.name);
  }
}

async function needsRecovery({ isHeld }: Session, run: Run): Promise<boolean> {
  if (run.state === "awaiting-approval") return Date.parse(run.approval?.expires ?? "") <= Date.now();
  return run.ended !== undefined || !(await isHeld(run.lease));
}
