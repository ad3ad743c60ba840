// From options to tenants, and what they share for one command or one library call.

import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { type Layout, locate, realPath } from "../../runtime/adapters/git/layout.ts";
import { Settings } from "../../runtime/adapters/settings.ts";
import { StateDatabase } from "../../runtime/adapters/store/database.ts";
import { type Tenant } from "../../runtime/core/ceiling.ts";
import { asFault, Fault } from "../../runtime/core/fault.ts";
import { Secrets } from "../../runtime/run/secrets.ts";
import { chosenState, defaultState, type Listeners, type Options, profileFile } from "./options.ts";
import { type Session, sessionOf } from "./session.ts";
import { chooseTenant, filesNamedBy, localTenant, tenantsAt, tenantsOf } from "./tenants.ts";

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

  const hidden = () =>
    [
      stateFolder(options, layout),
      homedir(),
      ...(file && profile ? [resolve(file), ...filesNamedBy(profile, file)] : []),
      ...tenants.map(({ repo }) => repo),
      layout?.root ?? [],
    ].flat();

  function open(tenant: Tenant, here: boolean): Session {
    database ??= new StateDatabase(stateFolder(options, layout));
    const settings = new Settings(dirname(resolve(file ?? ".")), new Secrets());
    return sessionOf(tenant, here ? layout : undefined, { database, settings, listeners, opened, hidden });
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
