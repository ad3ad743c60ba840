// Wires the adapters to the ports for one tenant.

import type { Clone } from "../../runtime/adapters/git/clone.ts";
import { type Layout, locate, realPath } from "../../runtime/adapters/git/layout.ts";
import type { Layouts } from "../../runtime/adapters/git/layouts.ts";
import { openRepository } from "../../runtime/adapters/git/repository.ts";
import { routesOf } from "../../runtime/adapters/routes.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import type { Database } from "../../runtime/adapters/store/database.ts";
import { storeOf } from "../../runtime/adapters/store/store.ts";
import { workingFiles } from "../../runtime/adapters/working-files.ts";
import { isUrl, type Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import type { Session } from "../../runtime/run/ports.ts";
import type { Location } from "../../runtime/run/records.ts";
import { Secrets } from "../../runtime/run/secrets.ts";
import { OPERATOR } from "../../service/host.ts";
import type { Listeners } from "./options.ts";
import { forgeOf, remoteAccess } from "./remotes.ts";

export interface Shared {
  database: Database;
  layouts: Layouts;
  /** What the profile's relative paths start from. */
  profileFolder: string;
  /** The paths that no sandboxed program may see. */
  hidden(): string[];
}

/** `repo` is where it works: the tenant's own, or the current checkout of it. */
export function sessionOf(
  tenant: Tenant,
  repo: string,
  shared: Shared,
  listeners: Listeners,
): Session & { close(): Promise<void> } {
  const { database, layouts } = shared;
  const settings = new Settings(shared.profileFolder, new Secrets());
  const location = { repo, branch: tenant.branch };
  const clones = new Map<string, Promise<Clone>>();
  const remote = (name: string) => remoteAccess(tenant, name, settings);

  async function findLayout(path: string): Promise<Layout> {
    if (isUrl(path))
      return (await import("../../runtime/adapters/git/mirror.ts")).mirrorOf(
        database.folder,
        tenant.name,
        remote("origin"),
      );
    const layout = await locate(path);
    // Git would go on up to an enclosing repository, which is somebody else's.
    if (![layout.root, layout.gitDir].includes(realPath(path)))
      throw new Fault("not-a-repository", `${path} is not the top of a git repository`);
    return layout;
  }

  function cloneOf(path: string): Promise<Clone> {
    const clone =
      clones.get(path) ?? layouts.open(isUrl(path) ? `${tenant.name} ${path}` : path, () => findLayout(path));
    clones.set(path, clone);
    return clone;
  }

  async function repository(where: Location) {
    const { commits } = tenant.profile;
    const sign =
      commits?.sign?.format === "ssh" ? { ...commits.sign, key: settings.path(commits.sign.key) } : commits?.sign;
    return openRepository(await cloneOf(where.repo), {
      repo: where.repo,
      branch: where.branch,
      commits: { ...commits, sign },
      mirrors: isUrl(where.repo) ? remote("origin") : undefined,
      remote,
      forge: (name) => forgeOf(tenant, name, settings),
      notice: (message) => listeners.onNotice?.(settings.secrets.scrub(message)),
    });
  }

  async function workingTree(where: Location = location): Promise<string | undefined> {
    const { isBare, root } = (await cloneOf(where.repo)).layout;
    return isBare ? undefined : root;
  }

  return {
    ...listeners,
    tenant,
    location,
    store: storeOf(database, tenant.name),
    routes: routesOf(tenant, settings, {
      hidden: shared.hidden,
      operator: storeOf(database, OPERATOR),
      folder: database.folder,
    }),
    secrets: settings.secrets,
    lock: (name, waitMs, signal) => database.lock(name, waitMs, signal),
    isHeld: (name) => database.isHeld(name),
    repository,
    workingTree,
    async plans(from, where = location) {
      const root = from === "working" && (await workingTree(where));
      if (root) return workingFiles(root);
      const opened = await repository(where);
      const commit = await (await opened.destination(undefined)).pin(false);
      return { ...opened.snapshot(commit), commit };
    },
    async close() {
      for (const clone of clones.values())
        await clone.then(
          (each) => layouts.release(each),
          () => {},
        );
    },
  };
}
