// Which tenant a repository is. Only the profile says so.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Profile } from "../../generated/formats.ts";
import { realPath } from "../../runtime/adapters/git/layout.ts";
import { isUrl, type Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { BLUEPRINTS } from "../../runtime/core/paths.ts";
import { digest } from "../../runtime/core/plan.ts";
import { suggest } from "../../runtime/core/suggest.ts";

export interface Place {
  root: string;
  commonDir: string;
}

const LOCAL_TOKEN_CAP = 200_000;

/** The built-in profile: this repository, what it declares, and the model that the usual variables name. */
export function localTenant({ root, commonDir }: Place): Tenant {
  const { OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;
  const route = {
    api: "openai",
    url: OPENAI_BASE_URL || "https://api.openai.com/v1",
    key: OPENAI_API_KEY || undefined,
  } as const;
  const profile: Profile = {
    profile: 1,
    id: "local",
    version: 1,
    tenants: {},
    models: OPENAI_BASE_URL || OPENAI_API_KEY ? { default: route } : undefined,
  };
  const label =
    basename(commonDir.replace(/\/?\.git$/, ""))
      .replace(/[^\w.-]+/g, "-")
      .replace(/^[^a-z\d]+/i, "")
      .slice(0, 40) || "local";
  return {
    name: `${label}-${digest(commonDir).slice(7, 15)}`,
    repo: root,
    local: true,
    profile,
    allow: { write: ["**"], models: { default: ["*"] }, budget: { run: { tokens: LOCAL_TOKEN_CAP } } },
  };
}

/** The profile's tenants, with their paths resolved from the profile's folder. */
export function tenantsOf(profile: Profile, file: string): Tenant[] {
  return Object.entries(profile.tenants).map(([name, settings]) => ({
    ...settings,
    name,
    profile,
    repo: isUrl(settings.repo) ? settings.repo : resolve(dirname(file), settings.repo),
  }));
}

/** The tenants whose repository this is, be it through a linked worktree. */
export function tenantsAt(tenants: readonly Tenant[], place: Place | undefined): Tenant[] {
  if (!place) return [];
  const paths = tenants.map((tenant) => (isUrl(tenant.repo) ? "" : realPath(tenant.repo)));
  const exact = tenants.filter((_tenant, i) => paths[i] === place.root);
  return exact.length > 0
    ? exact
    : tenants.filter((_tenant, i) => paths[i] === place.commonDir || `${paths[i]}/.git` === place.commonDir);
}

/** The tenant to act as, and whether to act on the current repository or on the one that the profile names. */
export function chooseTenant(
  tenants: readonly Tenant[],
  place: Place | undefined,
  name: string | undefined,
): { tenant: Tenant; here: boolean } {
  const owners = tenantsAt(tenants, place);
  const [owner, another] = owners;
  const names = tenants.map((tenant) => tenant.name);
  if (name === undefined) {
    if (owner && !another) return { tenant: owner, here: true };
    const problem = owner
      ? `belongs to the tenants ${owners.map((each) => each.name).join(" and ")}`
      : `is not the repository of any tenant (${names.join(", ")})`;
    throw new Fault("unknown-tenant", `${place?.root ?? "this folder"} ${problem}; name one with --tenant`);
  }
  const tenant = tenants.find((each) => each.name === name) ?? tenants.find((each) => each.aliases?.includes(name));
  if (!tenant) throw new Fault("unknown-tenant", `the profile has no tenant "${name}"${suggest(name, names)}`);
  if (owner && !owners.includes(tenant))
    throw new Fault(
      "unknown-tenant",
      `the profile says that ${place?.root} is the repository of ${owner.name}, not of ${tenant.name}`,
    );
  return { tenant, here: owner !== undefined || (place !== undefined && existsSync(join(place.root, BLUEPRINTS))) };
}

/** The files and folders in which the profile says that its secrets are. */
export function filesNamedBy(profile: Profile, file: string): string[] {
  const paths = profile.commits?.sign ? [profile.commits.sign.key] : [];
  JSON.stringify(profile, (key, value) =>
    (key === "file" || key === "root") && typeof value === "string" ? paths.push(value) : value,
  );
  return paths.map((path) => resolve(dirname(file), path));
}
