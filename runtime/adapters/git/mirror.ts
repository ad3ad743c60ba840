import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { digest } from "../../core/plan.ts";
import { type Layout, locate } from "./layout.ts";
import { Git, wordsOf } from "./process.ts";
import { credentialEnvironment, type RemoteAccess } from "./remote.ts";

/** A private bare clone for a tenant whose repository is a URL. It appears whole or not at all. */
export async function mirrorOf(stateFolder: string, tenant: string, access: RemoteAccess): Promise<Layout> {
  const mirrors = join(stateFolder, "mirrors");
  const folder = join(mirrors, digest(`${tenant} ${access.url}`).slice(7, 31));
  if (existsSync(folder)) return locate(folder);
  mkdirSync(mirrors, { recursive: true });
  const partial = mkdtempSync(`${folder}-`);
  try {
    const result = await new Git(mirrors, credentialEnvironment(access)).try(
      ["clone", "--quiet", "--bare", "--template=", "--", access.url, partial],
      "",
      { timeoutMs: 30 * 60_000 },
    );
    if (!result.ok)
      throw new Fault("remote-unreachable", `cannot clone the repository of ${tenant}: ${wordsOf(result)}`);
    if (!existsSync(folder)) renameSync(partial, folder);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return locate(folder);
}
