// Each tenant's status, worked out again only when it may have changed, so that an overview of many stays cheap.
import { setImmediate as yieldTurn } from "node:timers/promises";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { isoDate } from "../../runtime/core/time.ts";
import type { Catalogue, Shelf } from "../catalogue.ts";
import { type Host, OPERATOR } from "../host.ts";
import { statusOf, type TenantStatus } from "../status.ts";

export interface DailySpend {
  day: string;
  tokens: number;
  cost: number;
}

export interface Glance {
  status: TenantStatus;
  spend: DailySpend[];
}

interface Kept extends Glance {
  shelf: Shelf;
  /** Where its own ledger and the operator's stood. Every change to the state moves one of them. */
  heads: string;
  until: number;
}

const SPEND_DAYS = 30;
const DAY_MS = 86_400_000;
const AT_ONCE = 8;
/** How long an answer waits for one tenant, and for all. A slow repository goes on loading behind it. */
const ONE_WAIT_MS = 1000;
const WHOLE_WAIT_MS = 2000;

export const spendDays = (now: number): string[] =>
  Array.from({ length: SPEND_DAYS }, (_unset, i) => isoDate(now - (SPEND_DAYS - 1 - i) * DAY_MS));

export class Glances {
  private readonly host: Host;
  private readonly catalogue: Catalogue;
  private readonly kept = new Map<Tenant, Kept>();
  private readonly loading = new Map<Tenant, Promise<void>>();

  constructor(host: Host, catalogue: Catalogue) {
    [this.host, this.catalogue] = [host, catalogue];
  }

  /** A tenant that is not read in time is given as it last was, or left out if it never has been. */
  async of(tenants: readonly Tenant[]): Promise<Glance[]> {
    const { seq } = await this.host.store(OPERATOR).head();
    const waiting = tenants.values();
    const work = async () => {
      for (const tenant of waiting) {
        await this.load(tenant, seq);
        // SQLite answers without waiting, which would keep the worker from its runs until the last tenant.
        await yieldTurn();
      }
    };
    await within(WHOLE_WAIT_MS, Promise.all(Array.from({ length: AT_ONCE }, work)));
    return tenants.flatMap((tenant) => this.kept.get(tenant) ?? []);
  }

  private load(tenant: Tenant, operatorHead: number): Promise<void> {
    const known = this.loading.get(tenant);
    if (known) return known;
    const done = this.refresh(tenant, operatorHead).finally(() => this.loading.delete(tenant));
    const loading = within(ONE_WAIT_MS, done);
    this.loading.set(tenant, loading);
    return loading;
  }

  private async refresh(tenant: Tenant, operatorHead: number): Promise<void> {
    const { host, catalogue } = this;
    const [store, now, kept] = [host.store(tenant.name), host.now(), this.kept.get(tenant)];
    const shelf = await catalogue.shelf(tenant);
    const heads = `${operatorHead} ${(await store.head()).seq}`;
    if (kept?.shelf === shelf && kept.heads === heads && now < kept.until) return;
    const status = await statusOf(host, catalogue, tenant);
    const spend = await store.spentSince(isoDate(now - (SPEND_DAYS - 1) * DAY_MS));
    this.kept.set(tenant, { status, spend, shelf, heads, until: holdsUntil(status, now) });
  }
}

/** A process can die and a grace can run out with nothing written. Otherwise only a slot or midnight changes a status. */
function holdsUntil({ open, blueprints }: TenantStatus, now: number): number {
  if (open.some(({ outcome }) => outcome === "running") || blueprints.some(({ state }) => state === "due")) return now;
  const midnight = (Math.floor(now / DAY_MS) + 1) * DAY_MS;
  return Math.min(midnight, ...blueprints.flatMap(({ next }) => (next ? Date.parse(next) : [])));
}

function within(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    void work.then(() => resolve(), reject).finally(() => clearTimeout(timer));
  });
}
