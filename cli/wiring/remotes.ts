import type { Forge } from "../../runtime/adapters/forge.ts";
import type { RemoteAccess } from "../../runtime/adapters/git/remote.ts";
import { named } from "../../runtime/adapters/routes.ts";
import type { Settings } from "../../runtime/adapters/settings.ts";
import { isUrl, type Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";

/** A tenant whose repository is a URL has it as `origin`, unless the profile says more about that remote. */
function settingsOf(tenant: Tenant, name: string) {
  const remotes = { ...(isUrl(tenant.repo) && { origin: { url: tenant.repo } }), ...tenant.remotes };
  return named<NonNullable<Tenant["remotes"]>[string]>(remotes, name, `tenants.${tenant.name}.remotes`);
}

export function remoteAccess(tenant: Tenant, name: string, settings: Settings): RemoteAccess {
  const remote = settingsOf(tenant, name);
  const label = `tenants.${tenant.name}.remotes.${name}`;
  const url = settings.text(remote.url, `${label}.url`);
  if (/^https?:\/\/[^/]*@/i.test(url))
    throw new Fault(
      "route-unavailable",
      `the profile's ${label}.url has a credential in it, which any user could read in git's arguments; move it to token`,
    );
  const token = settings.secret(remote.token, `${label}.token`);
  const authorization =
    token && `Basic ${Buffer.from(`${remote.username ?? "x-access-token"}:${token}`).toString("base64")}`;
  return { name, url: isUrl(url) ? url : settings.path(url), authorization };
}

export async function forgeOf(tenant: Tenant, name: string, settings: Settings): Promise<Forge> {
  const { forge, token } = settingsOf(tenant, name);
  const label = `tenants.${tenant.name}.remotes.${name}`;
  if (!forge) throw new Fault("route-unavailable", `a pull request needs ${label}.forge in the profile`);
  const { connectForge } = await import("../../runtime/adapters/forge.ts");
  return connectForge(
    { ...forge, url: settings.url(forge.url, `${label}.forge.url`), token: settings.secret(token, `${label}.token`) },
    settings.secrets,
  );
}
