import type { RunError } from "../generated/formats.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { planFile } from "../runtime/core/paths.ts";
import { graceOf, lastSlot, nextSlot, slotKey } from "../runtime/core/schedule.ts";
import { isoDate, isoTime } from "../runtime/core/time.ts";
import type { Pin } from "../runtime/run/pins.ts";
import type { Session } from "../runtime/run/ports.ts";
import { isDone, runIdOf, type StoredEvent } from "../runtime/run/records.ts";
import { type RunSummary, summarise } from "../runtime/run/summary.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Host, Listing } from "./host.ts";
import { type Pause, pauseOf } from "./pauses.ts";
import { CURSORS, type Cursor, signatureOf } from "./scheduler.ts";

export type DueState = "ok" | "due" | "overdue" | "paused" | "disabled" | "unscheduled" | "unreadable";

/** `scope` says what must be resumed to lift it. */
export type ScopedPause = Pause & { scope: "all" | "tenant" | "blueprint" };

export interface BlueprintStatus {
  blueprint: string;
  state: DueState;
  /** The slot that is due or overdue. */
  slot: string | null;
  next: string | null;
  last: RunSummary | null;
  owed_events: number;
  pause: ScopedPause | null;
  pin: Pin | null;
  error: RunError | null;
}

export interface TenantStatus {
  tenant: string;
  /** Nothing is overdue, unreadable or owed. */
  ok: boolean;
  error: RunError | null;
  blueprints: BlueprintStatus[];
  /** Runs that have not ended, or that recovery will take up. */
  open: RunSummary[];
  events: (Pick<StoredEvent, "id" | "run" | "route" | "state" | "attempts" | "error"> & {
    blueprint: string;
    type: string;
    due: string | null;
  })[];
  /** In this UTC day. */
  spend: { tokens: number; cost: number };
}

/** How many of a blueprint's latest runs are looked through for one that covers its slot. */
const RECENT_RUNS = 20;

/** Asking git costs a process. A listing is replaced when its branch moves, so the answer holds as long as it does. */
const commitTimes = new WeakMap<Listing, number>();

export async function scopedPauseOf(host: Host, tenant: string, blueprint: string): Promise<ScopedPause | null> {
  const pause = await pauseOf(host, { tenant, blueprint });
  if (!pause) return null;
  if (await pauseOf(host, {})) return { ...pause, scope: "all" };
  return { ...pause, scope: (await pauseOf(host, { tenant })) ? "tenant" : "blueprint" };
}

export async function statusOf(host: Host, catalogue: Catalogue, tenant: Tenant): Promise<TenantStatus> {
  const shelf = await catalogue.shelf(tenant);
  return host.withSession(tenant, async (session) => {
    const { store } = session;
    const events = (await store.outstanding()).map(({ id, run, route, body, state, attempts, due, error }) => {
      const { type, subject: blueprint }: { type: string; subject: string } = JSON.parse(body);
      return { id, run, blueprint, type, route, state, attempts, due: state === "owed" ? isoTime(due) : null, error };
    });
    const cursors = await store.marks<Cursor>(CURSORS);
    const blueprints: BlueprintStatus[] = [];
    for (const listing of shelf.listings) {
      const { id: blueprint, schedule, error = null } = listing;
      const [last] = await store.runs({ blueprint, limit: 1 });
      const pause = await scopedPauseOf(host, tenant.name, blueprint);
      const fixed = error
        ? "unreadable"
        : listing.enabled === false
          ? "disabled"
          : pause
            ? "paused"
            : schedule
              ? undefined
              : "unscheduled";
      const next = schedule && !fixed ? nextSlot(schedule, host.now()) : undefined;
      blueprints.push({
        blueprint,
        ...(fixed
          ? { state: fixed, slot: null }
          : await dueState(session, listing, cursors.get(blueprint), host.now())),
        next: next === undefined ? null : isoTime(next),
        last: last ? await summarise(session, last) : null,
        owed_events: events.filter((event) => event.blueprint === blueprint).length,
        pause,
        pin: listing.pin ?? null,
        error,
      });
    }
    const open = await Promise.all((await store.runs({ open: true })).map((run) => summarise(session, run)));
    const isAmiss =
      blueprints.some(({ state }) => state === "overdue" || state === "unreadable") ||
      open.some(({ outcome }) => outcome !== "running");
    return {
      tenant: tenant.name,
      ok: !shelf.error && !isAmiss && events.length === 0,
      error: shelf.error ?? null,
      blueprints,
      open,
      events,
      spend: await store.spentOn(isoDate(host.now())),
    };
  });
}

/** A slot is met by its own run, or by any later one that is done, such as a person's. */
async function dueState(
  session: Session,
  listing: Listing,
  cursor: Cursor | undefined,
  now: number,
): Promise<{ state: DueState; slot: string | null }> {
  const [{ store, tenant }, { id, schedule }] = [session, listing];
  if (!schedule) return { state: "unscheduled", slot: null };
  const done = (await store.runs({ blueprint: id, limit: RECENT_RUNS }))
    .filter(isDone)
    .map((run) => Date.parse(run.slot));
  const since =
    cursor?.of === signatureOf(schedule)
      ? cursor.since
      : done.length > 0
        ? -Infinity
        : await committedAt(session, listing, now);
  const floor = Math.max(since, ...done);
  const latest = lastSlot(schedule, now, floor);
  const own = latest === undefined ? undefined : await store.run(runIdOf(tenant.name, id, slotKey(latest)));
  if (latest === undefined || (own && isDone(own))) return { state: "ok", slot: null };
  const late = lastSlot(schedule, now - graceOf(schedule), floor);
  return late === undefined ? { state: "due", slot: isoTime(latest) } : { state: "overdue", slot: isoTime(late) };
}

/** For a blueprint that nothing has ever run: slots from before its plan was committed are not owed. */
async function committedAt(session: Session, listing: Listing, now: number): Promise<number> {
  const known = commitTimes.get(listing);
  if (known !== undefined) return known;
  const [{ commit }, repository] = [await session.plans("committed"), await session.repository(session.location)];
  const [last] = commit
    ? await repository
        .snapshot(commit)
        .log({ limit: 1, paths: [planFile(listing.id)] })
        .catch(() => [])
    : [];
  if (last) commitTimes.set(listing, Date.parse(last.date));
  return commitTimes.get(listing) ?? now;
}
