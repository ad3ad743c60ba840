// Looks at single paths of a checkout. `git status` would scan all of it, and still miss ignored and assumed-unchanged files.

import { lstatSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { LIMITS } from "../../core/limits.ts";
import { foldersOf, type LineEnds, toStored } from "./attributes.ts";
import type { Clone } from "./clone.ts";
import { IndexFile } from "./index-file.ts";
import type { Worktree } from "./layout.ts";
import type { Git } from "./process.ts";
import { type Entry, isFile } from "./trees.ts";

/** What is at a path, without following a link. It stops at a folder on the way that is not a real one. */
export function lookAt(root: string, path: string): { stat?: Stats; obstacle?: string } {
  for (const folder of foldersOf(path)) {
    const stat = lstatSync(join(root, folder), { throwIfNoEntry: false });
    if (!stat) return {};
    if (!stat.isDirectory() || lstatSync(join(root, folder, ".git"), { throwIfNoEntry: false }))
      return { obstacle: folder };
  }
  return { stat: lstatSync(join(root, path), { throwIfNoEntry: false }) };
}

export class Checkout {
  readonly worktree: Worktree;
  readonly git: Git;
  readonly index: IndexFile;
  private readonly clone: Clone;

  constructor(clone: Clone, worktree: Worktree) {
    this.clone = clone;
    this.worktree = worktree;
    this.git = clone.layout.git.at(worktree.root, { GIT_DIR: worktree.gitDir, GIT_WORK_TREE: worktree.root });
    this.index = new IndexFile(worktree.gitDir, this.git, clone.layout.config);
  }

  /** Whether the working file is this blob, or is absent where there is none. */
  async fileIs(path: string, entry: Entry | undefined, lineEnds: LineEnds | undefined): Promise<boolean> {
    const { stat, obstacle } = lookAt(this.worktree.root, path);
    if (obstacle || !stat || !entry) return !obstacle && !stat && !entry;
    if (!stat.isFile() || stat.size > 2 * LIMITS.fileBytes.most) return false;
    const [working, { content }] = [
      readFileSync(join(this.worktree.root, path)),
      await this.clone.objects.need(entry.id, path),
    ];
    return working.equals(content) || (lineEnds !== undefined && toStored(working, lineEnds, content).equals(content));
  }

  /** Blocks unless each path is, in the index and on disk, exactly as the commit has it. */
  async verify(commit: string, paths: readonly string[]): Promise<void> {
    const { root } = this.worktree;
    const [index, lineEnds] = await Promise.all([this.index.read(), this.clone.lineEnds(commit, paths)]);

    for (const path of paths) {
      const { stat, obstacle } = lookAt(root, path);
      if (obstacle || (stat && !stat.isFile())) {
        throw new Fault(
          "unsafe-target",
          `${obstacle ?? path} in ${root} is ${obstacle ? "a link, a file or another repository, where a plain folder is needed" : "not a regular file"}`,
        );
      }
      const [committed, staged] = [await this.clone.trees.entry(commit, path), index.get(path)];
      const dirty = (how: string) =>
        new Fault("dirty-target", `${path} ${how} in ${root}; commit, stash or move it, then run again`);
      if (
        index.isInTheWay(path) ||
        staged?.conflicted ||
        staged?.id !== committed?.id ||
        staged?.mode !== committed?.mode
      )
        throw dirty("has staged changes");
      if (staged?.flag === "skip-worktree" && !stat) continue;
      if (!(await this.fileIs(path, committed, lineEnds.get(path))))
        throw dirty(isFile(committed) ? "has uncommitted edits" : "exists but is not committed");
    }
  }
}
