// A repository as the MCP server may see it: only the checkout that was named, wherever the profile says that its tenant lives.
import { Clone } from "../../runtime/adapters/git/clone.ts";
import { type Layout, locate } from "../../runtime/adapters/git/layout.ts";
import { openRepository } from "../../runtime/adapters/git/repository.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import type { ServedRepository } from "../../tools/mcp/served.ts";
import type { Options } from "./options.ts";
import { ceilingFor } from "./project.ts";
import { forgeOf, remoteAccess } from "./remotes.ts";
import { localTenant } from "./tenants.ts";

export async function checkoutAt(root: string, options: Options): Promise<{ layout: Layout; tenant: Tenant }> {
  const [layout, tenant] = await Promise.all([locate(root), ceilingFor(root, options)]);
  // Git would go on up to an enclosing repository, which was not named.
  if (layout.root !== root) throw new Fault("not-a-repository", `${root} is not the top of a git repository`);
  return { layout, tenant: tenant ?? localTenant(layout) };
}

export function servedRepository(root: string, options: Options): ServedRepository {
  return {
    root,
    ceiling: () => ceilingFor(root, options),
    async withCheckout(settings, work) {
      const { layout, tenant } = await checkoutAt(root, options);
      const clone = new Clone(layout);
      try {
        const { destination } = await openRepository(clone, {
          repo: root,
          branch: tenant.branch,
          commits: undefined,
          remote: (name) => remoteAccess(tenant, name, settings),
          forge: (name) => forgeOf(tenant, name, settings),
          notice() {},
        });
        return await work({ tenant, destination });
      } finally {
        clone.close();
      }
    },
  };
}
