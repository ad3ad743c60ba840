// Brings the changed paths of a checkout up to a commit. The caller holds index.lock throughout.

import { chmodSync, lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersOf, toCheckout } from "./attributes.ts";
import { type Checkout, lookAt } from "./checkout.ts";
import type { Clone } from "./clone.ts";
import { createDurably } from "./files.ts";
import type { IndexEdit } from "./index-format.ts";
import type { Difference } from "./trees.ts";

export interface StagedUpdate {
  /** Puts the files and the index in place. */
  install(): Promise<void>;
}

const stagingPrefix = (tag: string) => `.blueplan-${tag}-`;

/** Whatever was prepared and not installed, by this process or a dead one. */
export function removeStaged({ worktree }: Checkout, tag: string): void {
  for (const folder of [worktree.root, worktree.gitDir])
    for (const name of readdirSync(folder))
      if (name.startsWith(stagingPrefix(tag))) rmSync(join(folder, name), { force: true });
}

/**
 * Writes the new files under temporary names, so that a full disk shows before the branch moves.
 * A file or index entry that is neither the old nor the new one is somebody's work, and is left alone.
 */
export async function stageUpdate(
  clone: Clone,
  checkout: Checkout,
  base: string,
  differences: readonly Difference[],
  tag: string,
): Promise<StagedUpdate> {
  const { root, gitDir } = checkout.worktree;
  const paths = differences.map(({ path }) => path);
  const [index, lineEnds] = await Promise.all([checkout.index.read(), clone.lineEnds(base, paths)]);
  const moves = new Map<string, string | undefined>();
  const edits: IndexEdit[] = [];

  for (const { path, before, after } of differences) {
    const [staged, { stat }, conversion] = [index.get(path), lookAt(root, path), lineEnds.get(path)];
    const isUntouched =
      !(staged?.flag === "skip-worktree" && !stat) && (await checkout.fileIs(path, before, conversion));
    const from = isUntouched && after ? join(root, stagingPrefix(tag) + moves.size) : undefined;
    if (isUntouched) moves.set(path, from);
    if (from && after && conversion) {
      const { content } = await clone.objects.need(after.id, path);
      await createDurably(from, toCheckout(content, conversion), after.mode === "100755" ? 0o777 : 0o666);
      if (stat && before?.mode === after.mode) chmodSync(from, stat.mode);
    }
    if (staged?.id === before?.id && !staged?.conflicted && !index.isInTheWay(path)) edits.push({ path, entry: after });
  }

  return {
    async install() {
      for (const [path, from] of moves) {
        if (!from) removeWithEmptyFolders(root, path);
        else {
          mkdirSync(dirname(join(root, path)), { recursive: true });
          renameSync(from, join(root, path));
        }
      }
      // Only now, since a rename changes a file's stat data.
      for (const edit of edits)
        if (moves.get(edit.path)) edit.stat = lstatSync(join(root, edit.path), { bigint: true });
      await checkout.index.edit(edits, join(gitDir, `${stagingPrefix(tag)}index`));
    },
  };
}

function removeWithEmptyFolders(root: string, path: string): void {
  rmSync(join(root, path), { force: true });
  for (const folder of foldersOf(path).reverse()) {
    if (readdirSync(join(root, folder)).length > 0) return;
    rmdirSync(join(root, folder));
  }
}
