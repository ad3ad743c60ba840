// Wires the adapters to the ports for one tenant.

import type { Plan } from "../../generated/formats.ts";
import { type Layout, locate, realPath } from "../../runtime/adapters/git/layout.ts";
import { openRepository } from "../../runtime/adapters/git/repository.ts";
import { routesOf } from "../../runtime/adapters/routes.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import { StateDatabase } from "../../runtime/adapters/store/database.ts";
import { fileLock } from "../../runtime/adapters/store/lock.ts";
import { sqliteStore } from "../../runtime/adapters/store/sqlite.ts";
import { workingFiles } from "../../runtime/adapters/working-files.ts";
import { isUrl, type Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { PLAN_SUFFIX, PLANS } from "../../runtime/core/paths.ts";
import type { Snapshot } from "../../runtime/core/ports.ts";
import { loadPlan } from "../../runtime/run/plan-file.ts";
import type { Services } from "../../runtime/run/ports.ts";
import type { Location } from "../../runtime/run/records.ts";
import type { Listeners } from "./options.ts";
import { forgeOf, remoteAccess } from "./remotes.ts";

/** One tenant, ready to work. */
export interface Session extends Services {
  /** Where a new run commits. */
  location: Location;
  stateFolder: string;
  /** The plan as the working tree has it, or the branch's tip where there is none. */
  plan(id: string, location?: Location): Promise<Plan>;
  planIds(): Promise<string[]>;
  /** The top of the working tree, if there is one. */
  workingTree(): Promise<string | undefined>;
}

interface Shared {
  database: StateDatabase;
  settings: Settings;
  listeners: Listeners;
  hidden: () => string[];
  opened: { close(): void }[];
}

export function sessionOf(
  tenant: Tenant,
  current: Layout | undefined,
  { database, settings, listeners, opened, hidden }: Shared,
): Session {
  const location = { repo: current?.root ?? tenant.repo, branch: tenant.branch };
  const layouts = new Map<string, Promise<Layout>>(current ? [[current.root, Promise.resolve(current)]] : []);
  const remote = (name: string) => remoteAccess(tenant, name, settings);

  async function findLayout(repo: string): Promise<Layout> {
    if (isUrl(repo))
      return (await import("../../runtime/adapters/git/mirror.ts")).mirrorOf(
        database.folder,
        tenant.name,
        remote("origin"),
      );
    const layout = await locate(repo);
    // Git would go on up to an enclosing repository, which is somebody else's.
    if (![layout.root, layout.gitDir].includes(realPath(repo)))
      throw new Fault("not-a-repository", `${repo} is not the top of a git repository`);
    return layout;
  }

  function layoutOf(repo: string): Promise<Layout> {
    const layout = layouts.get(repo) ?? findLayout(repo);
    layouts.set(repo, layout);
    return layout;
  }

  async function repository({ repo, branch }: Location) {
    const { commits } = tenant.profile;
    const sign =
      commits?.sign?.format === "ssh" ? { ...commits.sign, key: settings.path(commits.sign.key) } : commits?.sign;
    const made = await openRepository(await layoutOf(repo), {
      repo,
      branch,
      commits: { ...commits, sign },
      mirrors: isUrl(repo) ? remote("origin") : undefined,
      remote,
      forge: (name) => forgeOf(tenant, name, settings),
      notice: (message) => listeners.onNotice?.(settings.secrets.scrub(message)),
    });
    opened.push(made);
    return made;
  }

  async function sourcesAt(where: Location): Promise<Pick<Snapshot, "read" | "list">> {
    const { isBare, root } = await layoutOf(where.repo);
    if (!isBare) return workingFiles(root);
    const bare = await repository(where);
    return bare.snapshot(await (await bare.destination(undefined)).pin(false));
  }

  return {
    ...listeners,
    tenant,
    location,
    stateFolder: database.folder,
    store: sqliteStore(database, tenant.name),
    routes: routesOf(tenant, settings, hidden),
    secrets: settings.secrets,
    lock: fileLock,
    repository,
    async plan(id, where = location) {
      const sources = await sourcesAt(where);
      return loadPlan(id, (path) => sources.read(path));
    },
    planIds: async () =>
      (await (await sourcesAt(location)).list(`${PLANS}/*${PLAN_SUFFIX}`)).map((path) =>
        path.slice(PLANS.length + 1, -PLAN_SUFFIX.length),
      ),
    async workingTree() {
      const { isBare, root } = await layoutOf(location.repo);
      return isBare ? undefined : root;
    },
  };
}
