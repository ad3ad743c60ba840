import type { RunEvent } from "../../generated/formats.ts";
import { describeRefusals, refusals } from "../core/ceiling.ts";
import { asFault } from "../core/fault.ts";
import type { Receipt, Services } from "./ports.ts";
import type { StoredEvent } from "./records.ts";

const FIRST_DELAY_MS = 5000;
const LONGEST_DELAY_MS = 3_600_000;
/** Long enough for another process's delivery to end. */
const WAIT_FOR_OTHER_MS = 30_000;

export const backoffMs = (attempts: number): number => Math.min(FIRST_DELAY_MS * 2 ** (attempts - 1), LONGEST_DELAY_MS);

/** Tries one delivery. Of several processes that try at once, one sends and the others take its word. */
export async function deliver(services: Services, seen: StoredEvent): Promise<StoredEvent> {
  const { store, secrets } = services;
  const lock = await services.lock(`event ${seen.id}`, WAIT_FOR_OTHER_MS);
  if (!lock) return seen;
  let event = seen;
  try {
    event = (await store.event(seen.id)) ?? seen;
    if (event.attempts !== seen.attempts) return event;
    const receipt = await send(services, event);
    const attempts = event.attempts + 1;
    const next: StoredEvent =
      !receipt || receipt.verdict === "acknowledged"
        ? { ...event, attempts, state: receipt ? "delivered" : "kept", error: null }
        : {
            ...event,
            attempts,
            state: receipt.verdict === "later" ? "owed" : "parked",
            due: Date.now() + Math.max(backoffMs(attempts), Math.min(receipt.retryAfterMs ?? 0, 24 * LONGEST_DELAY_MS)),
            error: secrets.scrub(receipt.reason),
          };
    await store.write({
      kind: "delivery",
      runId: event.run,
      body: { state: next.state, attempts, error: next.error },
      event: next,
    });
    return (event = next);
  } finally {
    lock.release(event.state === "delivered" || event.state === "kept");
  }
}

/** Undefined where the route keeps events in the ledger. */
async function send({ routes, store, tenant }: Services, event: StoredEvent): Promise<Receipt | undefined> {
  const { data }: RunEvent = JSON.parse(event.body);
  // The ceiling may have been lowered while the event was owed. Alerts are the operator's own.
  const plan = data.error || !data.plan ? undefined : await store.plan(data.plan);
  const refused = plan ? refusals(plan, tenant).filter(({ at }) => at[0] === "completion") : [];
  if (plan && refused.length > 0) return { verdict: "refused", reason: describeRefusals(plan.id, refused, tenant) };
  try {
    return await (await routes.event(event.route ?? ""))?.send(event);
  } catch (error) {
    return { verdict: "later", reason: asFault(error).message };
  }
}
