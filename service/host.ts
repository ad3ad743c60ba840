import type { Plan } from "../generated/formats.ts";
import type { Place } from "../runtime/adapters/harnesses/installation.ts";
import { isUrl, type Tenant } from "../runtime/core/ceiling.ts";
import type { Services, Session, Store } from "../runtime/run/ports.ts";

export type Level = "info" | "warn" | "error";

/** What the service needs from the command that starts it. */
export interface Host {
  tenants: readonly Tenant[];
  store(tenant: string): Store;
  /** Opens a tenant for one piece of work. No secret outlives it. */
  withSession<T>(
    tenant: Tenant,
    work: (session: Session) => Promise<T>,
    listeners?: Pick<Services, "signal" | "onStep">,
  ): Promise<T>;
  /** Changes whenever the tenant's branch may have moved, and costs no process. Undefined where only git can tell. */
  stamp(tenant: Tenant): string | undefined;
  /** The tenants that have an open run, an undelivered event or a claimed task. */
  busyTenants(): Promise<string[]>;
  /** Whether a path or URL is this tenant's repository. */
  isRepositoryOf(tenant: Tenant, location: string): boolean;
  /** Where this host keeps its harnesses. */
  harnessPlace(): Promise<Place>;
  log(level: Level, message: string, fields?: object): void;
  now(): number;
}

/** The ledger of what belongs to no tenant. No tenant can have this name. */
export const OPERATOR = "*";

export const DEFAULT_LANE = "default";

/** A URL without a lane of its own is in every lane. */
export const isInLanes = ({ lane, repo }: Tenant, lanes: readonly string[]): boolean =>
  (lane === undefined && isUrl(repo)) || lanes.includes(lane ?? DEFAULT_LANE);

/** What the service keeps of a plan between runs. */
export type Listing = Pick<Plan, "id" | "schedule" | "enabled" | "definitions">;
