// Wires the adapters to the ports, for one command or one library call.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Plan } from "../../generated/formats.ts";
import { type Layout, locate, realPath } from "../../runtime/adapters/git/layout.ts";
import { openRepository } from "../../runtime/adapters/git/repository.ts";
import { routesOf } from "../../runtime/adapters/routes.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import { StateDatabase } from "../../runtime/adapters/store/database.ts";
import { fileLock } from "../../runtime/adapters/store/lock.ts";
import { sqliteStore } from "../../runtime/adapters/store/sqlite.ts";
import { isUrl, type Tenant } from "../../runtime/core/ceiling.ts";
import { asFault, Fault } from "../../runtime/core/fault.ts";
import { loadPlan } from "../../runtime/run/plan-file.ts";
import type { Services } from "../../runtime/run/ports.ts";
import type { Location } from "../../runtime/run/records.ts";
import { Secrets } from "../../runtime/run/secrets.ts";
import { chosenState, defaultState, type Options, profileFile } from "./options.ts";
import { forgeOf, remoteAccess } from "./remotes.ts";
import { chooseTenant, localTenant, tenantsAt, tenantsOf } from "./tenants.ts";

export type Listeners = Pick<Services, "signal" | "onStep" | "onNotice">;

/** One tenant, ready to work. */
export interface Session extends Services {
  /** Where a new run commits. */
  location: Location;
  /** The plan as the working tree has it, or the branch's tip where there is none. */
  plan(id: string, location?: Location): Promise<Plan>;
  /** The top of the working tree, if there is one. */
  workingTree(): Promise<string | undefined>;
}

export interface Workspace {
  /** The tenant that the options or the current repository pick out. */
  session(): Session;
  /** That one, or every tenant of the profile where nothing picks one out. */
  sessions(): Session[];
}

export async function withWorkspace<T>(
  options: Options,
  listeners: Listeners,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const file = profileFile(options);
  // Git looks for the repository while the profile is read.
  const located = locate(resolve(options.directory ?? ".")).catch(asFault);
  const profile = file ? await (await import("../../runtime/adapters/profile.ts")).readProfile(file) : undefined;
  const found = await located;
  if (found instanceof Fault && (!profile || options.directory !== undefined || found.code !== "not-a-repository"))
    throw found;
  const layout = found instanceof Fault ? undefined : found;
  if (!profile && options.tenant)
    throw new Fault("unknown-tenant", "--tenant needs a profile; give one with --profile or BLUEPLAN_PROFILE");

  const tenants = profile && file ? tenantsOf(profile, file) : layout ? [localTenant(layout)] : [];
  const opened: { close(): void }[] = [];
  let database: StateDatabase | undefined;

  function open(tenant: Tenant, here: boolean): Session {
    database ??= new StateDatabase(stateFolder(options, layout));
    const settings = new Settings(dirname(resolve(file ?? ".")), new Secrets());
    return sessionOf(tenant, here ? layout : undefined, { database, settings, listeners, opened });
  }

  function session(): Session {
    if (found instanceof Fault && !options.tenant) throw found;
    const { tenant, here } = chooseTenant(tenants, layout, options.tenant);
    return open(tenant, here);
  }

  try {
    const isPickedOut = options.tenant !== undefined || tenantsAt(tenants, layout).length === 1;
    return await work({
      session,
      sessions: () => (isPickedOut ? [session()] : tenants.map((tenant) => open(tenant, false))),
    });
  } finally {
    for (const each of opened) each.close();
    database?.close();
  }
}

function stateFolder(options: Options, layout: Layout | undefined): string {
  const chosen = chosenState(options);
  if (!chosen) return defaultState();
  if (/^\w+:\/\//.test(chosen))
    throw new Fault("state-unavailable", "the state must be a folder; this release has no database server support");
  const folder = realPath(chosen);
  if (layout && `${folder}/`.startsWith(`${layout.root}/`) && !folder.startsWith(`${layout.commonDir}/`)) {
    throw new Fault(
      "state-unavailable",
      `the state holds prompts and answers, so it must be outside the repository, and ${folder} is inside`,
    );
  }
  return folder;
}

interface Shared {
  database: StateDatabase;
  settings: Settings;
  listeners: Listeners;
  opened: { close(): void }[];
}

function sessionOf(
  tenant: Tenant,
  current: Layout | undefined,
  { database, settings, listeners, opened }: Shared,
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

  return {
    ...listeners,
    tenant,
    location,
    store: sqliteStore(database, tenant.name),
    routes: routesOf(tenant, settings),
    secrets: settings.secrets,
    lock: fileLock,
    repository,
    async plan(id, where = location) {
      const { isBare, root } = await layoutOf(where.repo);
      if (!isBare) return loadPlan(id, async (path) => readWorkingFile(join(root, path)));
      const bare = await repository(where);
      const tip = bare.snapshot(await (await bare.destination(undefined)).pin(false));
      return loadPlan(id, (path) => tip.read(path));
    },
    async workingTree() {
      const { isBare, root } = await layoutOf(location.repo);
      return isBare ? undefined : root;
    },
  };
}

function readWorkingFile(path: string): string | null {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return null;
  }
}
