import { isAbsolute, join } from "node:path";
import { readIfThere, realPath } from "../../runtime/adapters/git/layout.ts";
import { stampOf } from "../../runtime/adapters/git/layouts.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import { busyTenants, storeOf } from "../../runtime/adapters/store/store.ts";
import { isUrl } from "../../runtime/core/ceiling.ts";
import { Secrets } from "../../runtime/run/secrets.ts";
import type { Host } from "../../service/host.ts";
import { type Shared, sessionOf } from "./session.ts";
import type { Workspace } from "./workspace.ts";

/** For what the profile sets up outside any tenant: intake and the API's tokens. */
export const settingsOf = (workspace: Shared): Settings => new Settings(workspace.profileFolder, new Secrets());

/** `here` gives the checkout to use for a tenant, where that is not the profile's own. */
export function hostOf(
  workspace: Shared & Pick<Workspace, "tenants">,
  log: Host["log"],
  here: ReadonlyMap<string, string> = new Map(),
): Host {
  const { tenants, database, layouts } = workspace;

  return {
    tenants,
    log,
    now: () => Date.now(),
    store: (tenant) => storeOf(database, tenant),
    harnessPlace: async () =>
      (await import("../../runtime/adapters/harnesses/installation.ts")).placeOf(
        tenants[0]?.profile.harnesses,
        settingsOf(workspace),
        database.folder,
      ),
    busyTenants: () => busyTenants(database),
    isRepositoryOf: ({ repo }, location) =>
      repo === location || (isAbsolute(location) && !isUrl(repo) && realPath(repo) === realPath(location)),

    async withSession(tenant, work, listeners = {}) {
      const onNotice = (message: string) => log("info", message, { tenant: tenant.name });
      const session = sessionOf(tenant, here.get(tenant.name) ?? tenant.repo, workspace, { onNotice, ...listeners });
      try {
        return await work(session);
      } finally {
        await session.close();
      }
    },

    stamp({ name, repo, branch }) {
      const layout = isUrl(repo) ? undefined : layouts.peek(here.get(name) ?? repo);
      if (!layout || layout.config.has("extensions.refstorage")) return undefined;
      const head = branch
        ? `refs/heads/${branch}`
        : (readIfThere(join(layout.gitDir, "HEAD"))?.replace("ref: ", "") ?? "");
      // A branch that has a file of its own is not read from packed-refs.
      return `${head} ${stampOf(layout.commonDir, head) ?? stampOf(layout.commonDir, "packed-refs")}`;
    },
  };
}
