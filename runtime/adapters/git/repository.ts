import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CommitSettings, Publish } from "../../../generated/formats.ts";
import { digest } from "../../core/plan.ts";
import type { Change } from "../../core/ports.ts";
import type { Destination, Repository } from "../../run/ports.ts";
import type { Forge } from "../forge.ts";
import { Branch } from "./branch.ts";
import { buildCommit } from "./build-commit.ts";
import { lookAt } from "./checkout.ts";
import type { Clone } from "./clone.ts";
import { headOf } from "./layout.ts";
import { localDestination } from "./local.ts";
import type { RemoteAccess } from "./remote.ts";
import { readText, snapshotOf } from "./snapshot.ts";
import { type Entry, isFile } from "./trees.ts";

export interface RepositorySettings {
  /** As the run records it: a path, or a URL for a mirror. */
  repo: string;
  branch: string | undefined;
  commits: CommitSettings | undefined;
  /** For a mirror: the remote that it stands for. */
  mirrors?: RemoteAccess;
  remote(name: string): RemoteAccess;
  forge(remote: string): Promise<Forge>;
  notice(message: string): void;
}

export async function openRepository(clone: Clone, settings: RepositorySettings): Promise<Repository> {
  const { layout } = clone;
  const head = await headOf(layout, layout.gitDir);
  const name = settings.branch ?? head?.slice("refs/heads/".length);
  const branch = name === undefined ? undefined : new Branch(clone, name);

  async function destination({ push, pull_request }: Publish = {}): Promise<Destination> {
    const access = push || pull_request ? settings.remote((push ?? pull_request)?.remote ?? "") : settings.mirrors;
    if (!access) return localDestination(clone, branch);
    const [{ Remote }, { pushDestination }] = await Promise.all([import("./remote.ts"), import("./push.ts")]);
    const target = push?.branch ?? pull_request?.base ?? name ?? "";
    const common = {
      clone,
      remote: new Remote(layout, access),
      target,
      local: target === name ? branch : undefined,
      isMirror: settings.mirrors !== undefined,
      notice: settings.notice,
    };
    return pull_request
      ? (await import("./pull-request.ts")).pullRequestDestination(common, await settings.forge(access.name))
      : pushDestination(common);
  }

  function isEdited({ path, text }: Change): boolean {
    const { stat } = lookAt(layout.root, path);
    if (!stat?.isFile() || text === null) return text === null && stat !== undefined;
    const plain = (content: string) => content.replaceAll("\r\n", "\n");
    return (
      stat.size > 2 * Buffer.byteLength(text) || plain(readFileSync(join(layout.root, path), "utf8")) !== plain(text)
    );
  }

  return {
    repo: settings.repo,
    branch: name,
    // Every host has its own mirror, so their common lease cannot be a file in one.
    lease: settings.mirrors
      ? `remote ${digest(`${settings.repo} ${name}`)}`
      : (branch ?? new Branch(clone, "HEAD")).lease,
    snapshot: (commit) => snapshotOf(clone, commit),
    destination,
    repair: async () => branch?.repair(),
    edited: (files) => (layout.isBare || head !== branch?.ref ? [] : files.filter(isEdited).map(({ path }) => path)),
    prepare: (base, changes, message, run) => buildCommit(clone, base, changes, message, run, settings.commits),
    async changesOf(commit, only = () => true) {
      const parent = await clone.tip(`${commit}^`);
      if (!parent) return undefined;
      const differences = (await clone.trees.diff(parent, commit)).filter(({ path }) => only(path));
      const change = async (path: string, entry: Entry | undefined) => ({
        path,
        text: isFile(entry) ? await readText(clone.trees, entry, path) : null,
      });
      return {
        parent,
        before: await Promise.all(differences.map(({ path, before }) => change(path, before))),
        after: await Promise.all(differences.map(({ path, after }) => change(path, after))),
      };
    },
  };
}
