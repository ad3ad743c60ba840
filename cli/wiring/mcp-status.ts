// The only way from the MCP server to the state. An author's scope never loads it.
import { Layouts } from "../../runtime/adapters/git/layouts.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { summarise } from "../../runtime/run/summary.ts";
import { Catalogue, type Shelf } from "../../service/catalogue.ts";
import type { Host } from "../../service/host.ts";
import { statusOf } from "../../service/status.ts";
import { Refusal } from "../../tools/mcp/served.ts";
import type { StatusQuery } from "../../tools/mcp/status.ts";
import { hostOf } from "./host.ts";
import { checkoutAt } from "./mcp-repository.ts";
import type { Options } from "./options.ts";
import { openState } from "./state.ts";

class OneBlueprint extends Catalogue {
  private readonly id: string;

  constructor(host: Host, id: string) {
    super(host);
    this.id = id;
  }

  override async shelf(tenant: Tenant): Promise<Shelf> {
    const shelf = await super.shelf(tenant);
    const listings = shelf.listings.filter(({ id }) => id === this.id);
    const ids = shelf.listings.map(({ id }) => id);
    if (listings.length > 0 || shelf.error) return { ...shelf, listings };
    throw new Refusal(`no committed plan has the id "${this.id}"${suggest(this.id, ids)}`);
  }
}

export async function readStatus(root: string, options: Options, { blueprint, runs: limit }: StatusQuery) {
  const { layout, tenant } = await checkoutAt(root, options);
  const [database, layouts] = [await openState(options, layout, true), new Layouts()];
  layouts.remember(root, layout);
  const shared = { tenants: [tenant], database, layouts, profileFolder: ".", hidden: () => [] };
  const host = hostOf(shared, () => {}, new Map([[tenant.name, root]]));
  try {
    const catalogue = blueprint === undefined ? new Catalogue(host) : new OneBlueprint(host, blueprint);
    const status = await statusOf(host, catalogue, tenant);
    const runs = await host.withSession(tenant, async (session) =>
      Promise.all((await session.store.runs({ blueprint, limit })).map((run) => summarise(session, run))),
    );
    return { ...status, runs };
  } finally {
    layouts.close();
    await database.close();
  }
}
