// Brings the changed paths of a checkout up to a commit. The caller holds index.lock throughout.
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { foldersOf, toCheckout } from "./attributes.ts";
import { type Checkout, lookAt } from "./checkout.ts";
import type { Clone } from "./clone.ts";
import { isEnabled } from "./layout.ts";
import { finished, succeeded } from "./process.ts";
import type { Difference } from "./trees.ts";

export interface StagedUpdate {
  /** Puts the files and the index in place. */
  install(): Promise<void>;
  /** Removes whatever is left of the preparation. */
  discard(): Promise<void>;
}

const stagingPrefix = (tag: string) => `.blueplan-${tag}-`;

/** What a dead process had prepared. */
export function removeStaged({ worktree, index }: Checkout, tag: string): void {
  const files = readdirSync(worktree.root).filter((name) => name.startsWith(stagingPrefix(tag)));
  const indexes = readdirSync(worktree.gitDir).filter((name) => name.startsWith(`index${stagingPrefix(tag)}`));
  for (const path of [
    ...files.map((name) => join(worktree.root, name)),
    ...indexes.map((name) => join(dirname(index), name)),
  ])
    rmSync(path, { force: true });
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
  const { root } = checkout.worktree;
  const paths = differences.map(({ path }) => path);
  const [index, lineEnds] = await Promise.all([checkout.entries(paths), clone.lineEnds(base, paths)]);
  const moves: { path: string; from?: string }[] = [];
  /** Git takes most entries from the new files, with their stat data. The others are spelt out, and get their flags back. */
  const fromDisk: string[] = [];
  const spelt: string[] = [];
  const flagged = { "skip-worktree": [] as string[], "assume-unchanged": [] as string[] };

  for (const { path, before, after } of differences) {
    const [staged, { stat }, conversion] = [index.get(path), lookAt(root, path), lineEnds.get(path)];
    const isUntouched =
      !(staged?.flag === "skip-worktree" && !stat) && (await checkout.fileIs(path, before, conversion));
    const from = isUntouched && after ? join(root, stagingPrefix(tag) + moves.length) : undefined;
    if (isUntouched) moves.push({ path, from });
    if (from && after && conversion) {
      const { content } = await clone.objects.need(after.id, path);
      writeFileSync(from, toCheckout(content, conversion), {
        flag: "wx",
        flush: true,
        mode: after.mode === "100755" ? 0o777 : 0o666,
      });
      if (stat && before?.mode === after.mode) chmodSync(from, stat.mode);
    }
    if (staged?.id !== before?.id) continue;
    const modeShowsOnDisk =
      isEnabled(clone.layout.config.get("core.filemode") ?? "true") &&
      after?.mode === "100644" &&
      !((stat?.mode ?? 0) & 0o100);
    if (isUntouched && !staged?.flag && (!after || modeShowsOnDisk)) fromDisk.push(path);
    else spelt.push(`${after?.mode ?? 0} ${(after ?? before)?.id}\t${path}`);
    if (after && staged?.flag) flagged[staged.flag].push(path);
  }

  // A hard link costs nothing, and keeps the time by which git tells which entries it can trust.
  const next = `${checkout.index}${stagingPrefix(tag)}${process.pid}`;
  if (existsSync(checkout.index)) linkSync(checkout.index, next);
  const options = { env: { GIT_INDEX_FILE: next }, config: filtersOff(clone) };
  if (spelt.length > 0) await checkout.git.run(["update-index", "-z", "--index-info"], spelt.join("\0"), options);
  for (const [flag, marked] of Object.entries(flagged)) {
    if (marked.length > 0)
      await checkout.git.run(["update-index", `--${flag}`, "-z", "--stdin"], marked.join("\0"), options);
  }
  // Started now, it reads the index while the branch moves.
  const updater = checkout.git.spawn(["update-index", "--add", "--remove", "-z", "--stdin"], options);
  const updated = finished(updater);
  updated.catch(() => {});

  return {
    async install() {
      for (const { path, from } of moves) {
        if (!from) removeWithEmptyFolders(root, path);
        else {
          mkdirSync(dirname(join(root, path)), { recursive: true });
          renameSync(from, join(root, path));
        }
      }
      updater.stdin.end(fromDisk.join("\0"));
      succeeded(await updated, "update-index");
      if (existsSync(next)) renameSync(next, checkout.index);
    },
    async discard() {
      updater.stdin.end();
      await updated;
      for (const path of [next, ...moves.flatMap(({ from }) => from ?? [])]) rmSync(path, { force: true });
    },
  };
}

/** Writing an index makes git look again at entries as new as the index itself, through their clean filters. */
function filtersOff({ layout }: Clone): string[] {
  const drivers = new Set([...layout.config.keys()].flatMap((name) => /^(filter\..+)\.\w+$/.exec(name)?.[1] ?? []));
  return [...drivers].flatMap((driver) => [`${driver}.clean=`, `${driver}.process=`, `${driver}.required=false`]);
}

function removeWithEmptyFolders(root: string, path: string): void {
  rmSync(join(root, path), { force: true });
  for (const folder of foldersOf(path).reverse()) {
    if (readdirSync(join(root, folder)).length > 0) return;
    rmdirSync(join(root, folder));
  }
}
