// From options to tenants, and what they share for one command or one library call.
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { locate } from "../../runtime/adapters/git/layout.ts";
import { Layouts } from "../../runtime/adapters/git/layouts.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { asFault, Fault } from "../../runtime/core/fault.ts";
import type { Session } from "../../runtime/run/ports.ts";
import { type Listeners, type Options, profileFile } from "./options.ts";
import { type Shared, sessionOf } from "./session.ts";
import { openState } from "./state.ts";
import { chooseTenant, filesNamedBy, localTenant, tenantsAt, tenantsOf } from "./tenants.ts";

export interface Workspace extends Shared {
  /** Every tenant of the profile. */
  tenants: Tenant[];
  /** The tenant that the options or the current repository pick out. */
  session(): Session;
  /** That one, or every tenant of the profile where nothing picks one out. */
  sessions(): Session[];
}

/** Without a profile there must be a repository, unless the work can be done `anywhere`. */
export async function withWorkspace<T>(
  options: Options & { anywhere?: boolean; readOnly?: boolean },
  listeners: Listeners,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const file = profileFile(options);
  // Git looks for the repository while the profile is read.
  const located = locate(resolve(options.directory ?? ".")).catch(asFault);
  const profile = file ? await (await import("../../runtime/adapters/profile.ts")).readProfile(file) : undefined;
  const found = await located;
  if (
    found instanceof Fault &&
    ((!profile && !options.anywhere) || options.directory !== undefined || found.code !== "not-a-repository")
  )
    throw found;
  if (!profile && options.tenant)
    throw new Fault("unknown-tenant", "--tenant needs a profile; give one with --profile or BLUEPLAN_PROFILE");

  const layout = found instanceof Fault ? undefined : found;
  const tenants = profile && file ? tenantsOf(profile, file) : layout ? [localTenant(layout)] : [];
  const database = await openState(options, layout, options.readOnly);
  const secretFiles = () => (file && profile ? [resolve(file), ...filesNamedBy(profile, file)] : []);
  const shared: Shared = {
    database,
    layouts: new Layouts(),
    profileFolder: dirname(resolve(file ?? ".")),
    hidden: () =>
      [database.folder, homedir(), ...secretFiles(), ...tenants.map(({ repo }) => repo), layout?.root ?? []].flat(),
  };
  if (layout) shared.layouts.remember(layout.root, layout);
  const opened: ReturnType<typeof sessionOf>[] = [];

  function open(tenant: Tenant, here: boolean): Session {
    const made = sessionOf(tenant, (here && layout?.root) || tenant.repo, shared, listeners);
    opened.push(made);
    return made;
  }

  function session(): Session {
    if (found instanceof Fault && !options.tenant) throw found;
    const { tenant, here } = chooseTenant(tenants, layout, options.tenant);
    return open(tenant, here);
  }

  function sessions(): Session[] {
    const isPickedOut = options.tenant !== undefined || tenantsAt(tenants, layout).length === 1;
    return isPickedOut ? [session()] : tenants.map((tenant) => open(tenant, false));
  }

  try {
    return await work({ ...shared, tenants, session, sessions });
  } finally {
    for (const each of opened) await each.close();
    shared.layouts.close();
    await database.close();
  }
}
