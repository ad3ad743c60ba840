import type { RunError } from "../generated/formats.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { asFault } from "../runtime/core/fault.ts";
import { planFile } from "../runtime/core/paths.ts";
import { type Pin, pinnedPlan, pinsOf } from "../runtime/run/pins.ts";
import { parsePlan, planIds } from "../runtime/run/plan-file.ts";
import type { Host, Listing } from "./host.ts";

/** The blueprints at the tip of a tenant's branch, each with its pinned plan if it has one. */
export interface Shelf {
  listings: (Listing & { error?: RunError; pin?: Pin })[];
  commit?: string;
  /** The repository could not be read. The listings are then the last that could. */
  error?: RunError;
}

/** How often a repository is asked where no file shows that its branch has moved. */
const FETCH_EVERY_MS = 60_000;

export class Catalogue {
  private readonly host: Host;
  private readonly shelves = new Map<string, { shelf: Shelf; stamp: string | undefined; loaded: number }>();
  private readonly pinned = new Map<string, { committed: Shelf; signature: string; shelf: Shelf }>();

  constructor(host: Host) {
    this.host = host;
  }

  /** The same object for as long as the branch has not moved and no pin has changed. `fresh` asks a remote repository now. */
  async shelf(tenant: Tenant, fresh = false): Promise<Shelf> {
    const [store, known] = [this.host.store(tenant.name), this.pinned.get(tenant.name)];
    const [committed, pins] = [await this.committed(tenant, fresh), await pinsOf(store)];
    if (pins.size === 0) return committed;
    const signature = JSON.stringify([...pins]);
    if (known?.committed === committed && known.signature === signature) return known.shelf;
    const listings = committed.listings.map(async (listing) => {
      const pin = pins.get(listing.id);
      if (!pin) return listing;
      const { id, schedule, enabled, definitions } = await pinnedPlan(store, pin);
      // An owner who disables a blueprint wants it stopped, pinned or not.
      return { id, schedule, enabled: enabled !== false && listing.enabled !== false, definitions, pin };
    });
    const shelf = { ...committed, listings: await Promise.all(listings) };
    this.pinned.set(tenant.name, { committed, signature, shelf });
    return shelf;
  }

  private async committed(tenant: Tenant, fresh: boolean): Promise<Shelf> {
    const [known, stamp] = [this.shelves.get(tenant.name), this.host.stamp(tenant)];
    const isRecent = known && !fresh && this.host.now() - known.loaded < FETCH_EVERY_MS;
    if (known && (stamp === undefined || known.shelf.error ? isRecent : stamp === known.stamp)) return known.shelf;
    const entry = { stamp, loaded: this.host.now(), shelf: known?.shelf ?? { listings: [] } };
    try {
      entry.shelf = await this.load(tenant, known?.shelf, (first) => (entry.stamp ??= first));
    } catch (error) {
      entry.shelf = { ...entry.shelf, error: asFault(error).toJSON() };
      if (entry.shelf.error?.message !== known?.shelf.error?.message)
        this.host.log("error", "cannot read the repository", { tenant: tenant.name, error: entry.shelf.error });
    }
    this.shelves.set(tenant.name, entry);
    return entry.shelf;
  }

  private load(tenant: Tenant, known: Shelf | undefined, onStamp: (stamp: string | undefined) => void): Promise<Shelf> {
    return this.host.withSession(tenant, async (session) => {
      // Only once the repository has been found can it be stamped, and that must come before its branch is read.
      await session.workingTree();
      onStamp(this.host.stamp(tenant));
      const source = await session.plans("committed");
      if (known && !known.error && known.commit === source.commit) return known;
      // Staleness is left to the run, where it is recorded and alerted. A plan that does not even parse has no schedule.
      const listings = (await planIds(source)).map(async (id) => {
        try {
          const { schedule, enabled, definitions } = parsePlan((await source.read(planFile(id))) ?? "", planFile(id));
          return { id, schedule, enabled, definitions };
        } catch (error) {
          const problem = asFault(error).toJSON();
          if (!known?.listings.some((each) => each.id === id && each.error))
            this.host.log("error", "cannot read the plan", { tenant: tenant.name, blueprint: id, error: problem });
          return { id, error: problem };
        }
      });
      return { listings: await Promise.all(listings), commit: source.commit };
    });
  }
}
