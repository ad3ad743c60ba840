import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { findProjectRoot } from "../../compiler/disk.ts";
import manifest from "../../package.json" with { type: "json" };
import type { Served } from "../../tools/mcp/served.ts";
import { serve } from "../../tools/mcp/server.ts";
import { type Common, inert, warn } from "../terminal.ts";
import { servedRepository } from "../wiring/mcp-repository.ts";
import { projectRoot } from "../wiring/project.ts";

interface McpOptions extends Common {
  scope: "author" | "operator";
  repo?: string[];
}

export default async function mcp(options: McpOptions): Promise<number> {
  // Git would fetch whatever a partial clone lacks. With no protocol allowed, it cannot.
  process.env.GIT_ALLOW_PROTOCOL = "none";
  const roots = rootsOf(options);
  // --tenant speaks of one repository.
  const optionsFor = (root: string) => (root === roots[0] ? options : { ...options, tenant: undefined });
  const repositories = roots.map((root) => servedRepository(root, optionsFor(root)));
  for (const repository of repositories) await repository.ceiling();

  const status: Served["status"] = async ({ root }, query) =>
    (await import("../wiring/mcp-status.ts")).readStatus(root, optionsFor(root), query);
  const served = { version: manifest.version, repositories, status: options.scope === "operator" ? status : undefined };
  await serve(served, process.stdin, process.stdout, (text) => warn(inert(`note: ${text}`)));
  return 0;
}

/** Assistants often start a server outside any repository, so with --repo the current folder need not be in one. */
function rootsOf({ directory, repo = [] }: McpOptions): string[] {
  const isElsewhere = directory === undefined && repo.length > 0 && !findProjectRoot(resolve("."));
  const folders = isElsewhere ? repo : [directory, ...repo];
  return [...new Set(folders.map((folder) => realpathSync(projectRoot({ directory: folder }))))];
}
