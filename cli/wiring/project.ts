import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { findProjectRoot } from "../../compiler/disk.ts";
import { compileProject, type ProjectOptions, type ProjectResult } from "../../compiler/project.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { digest } from "../../runtime/core/plan.ts";
import { cacheFolder, type Options, profileFile } from "./options.ts";

/** A digest of this build's sources, put in by the bundler. */
declare const BUILD_ID: string | undefined;

export function projectRoot({ directory = "." }: Options): string {
  const start = resolve(directory);
  const root = existsSync(start) && findProjectRoot(start);
  if (root) return root;
  throw new Fault(
    "not-a-repository",
    `${start} is not in a git repository; run this in a checkout, or name one with -C`,
  );
}

export async function compileRepository(
  options: Options,
  mode: ProjectOptions["mode"],
  types = false,
): Promise<ProjectResult & { root: string }> {
  const root = projectRoot(options);
  const tenant = await ceilingFor(root, options);
  const version = typeof BUILD_ID === "string" ? BUILD_ID + digest(JSON.stringify(tenant ?? null)) : undefined;
  return {
    root,
    ...compileProject(root, { mode, tenant, types, cache: version ? { folder: cacheFolder(), version } : undefined }),
  };
}

/** The tenant that the profile takes this folder for, if there is a profile. */
export async function ceilingFor(root: string, options: Options): Promise<Tenant | undefined> {
  const file = profileFile(options);
  if (!file && options.tenant)
    throw new Fault("unknown-tenant", "--tenant needs a profile; give one with --profile or BLUEPLAN_PROFILE");
  if (!file) return undefined;
  const [{ readProfile }, { locate }, { chooseTenant, tenantsOf }] = await Promise.all([
    import("../../runtime/adapters/profile.ts"),
    import("../../runtime/adapters/git/layout.ts"),
    import("./tenants.ts"),
  ]);
  const commonDir = await locate(root).then(
    (layout) => (layout.root === realpathSync(root) ? layout.commonDir : ""),
    () => "",
  );
  return chooseTenant(
    tenantsOf(await readProfile(file), file),
    { root: realpathSync(root), commonDir: commonDir || root },
    options.tenant,
  ).tenant;
}
