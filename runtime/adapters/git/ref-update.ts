// Compare-and-swap on a branch, in two steps, so that the checkout can be checked and prepared in between.

import { appendFileSync, chmodSync, existsSync, lstatSync, renameSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Fault } from "../../core/fault.ts";
import type { Clone } from "./clone.ts";
import { createDurably, makeFolder } from "./files.ts";
import { isEnabled, type Layout, readIfThere, type Worktree } from "./layout.ts";
import { lockedBy, releaseLock, takeLock } from "./locks.ts";
import { finished, type Git, succeeded, wordsOf } from "./process.ts";

export interface Move {
  ref: string;
  from: string;
  to: string;
  /** The one that has the branch checked out. */
  worktree?: Worktree;
}

export interface PreparedMove {
  commit(): Promise<void>;
  /** For whatever `releaseRef` does not cover. Harmless after `commit`. */
  abort?(): Promise<unknown>;
}

const locksOf = ({ commonDir }: Layout, { ref, worktree }: Move) => [
  join(commonDir, `${ref}.lock`),
  ...(worktree ? [join(worktree.gitDir, "HEAD.lock")] : []),
];

/**
 * Locks the branch as git does, and gives undefined if it is no longer at `from`.
 * The file `own` becomes the locks, and then the branch itself. Call `releaseRef` in any case.
 */
export async function prepareMove(clone: Clone, git: Git, move: Move, own: string): Promise<PreparedMove | undefined> {
  const { layout } = clone;
  const file = join(layout.commonDir, move.ref);
  if (layout.config.get("extensions.refstorage") === "reftable" || isIndirect(file))
    return prepareWithGit(clone, git, move);

  const mode = makeFolder(dirname(file)) & 0o666;
  await createDurably(own, `${move.to}\n`);
  chmodSync(own, mode);
  for (const lock of locksOf(layout, move)) await takeLock(own, lock);
  if ((await clone.tip(move.ref)) !== move.from) return undefined;
  return {
    async commit() {
      appendReflogs(layout, move, mode);
      renameSync(`${file}.lock`, file);
    },
  };
}

export function releaseRef(layout: Layout, move: Move, own: string): void {
  if (!existsSync(own)) return;
  for (const lock of locksOf(layout, move)) releaseLock(own, lock);
  unlinkSync(own);
}

function isIndirect(file: string): boolean {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  return stat !== undefined && (!stat.isFile() || readIfThere(file)?.startsWith("ref:") === true);
}

function appendReflogs({ commonDir, config }: Layout, { ref, from, to, worktree }: Move, mode: number): void {
  const setting = config.get("core.logallrefupdates") ?? String(!isEnabled(config.get("core.bare")));
  const line = `${from} ${to} Blueplan <blueplan@localhost> ${Math.floor(Date.now() / 1000)} +0000\tblueplan\n`;
  for (const log of [join(commonDir, "logs", ref), ...(worktree ? [join(worktree.gitDir, "logs/HEAD")] : [])]) {
    if (existsSync(log)) appendFileSync(log, line);
    else if (isEnabled(setting) || setting === "always") {
      makeFolder(dirname(log));
      appendFileSync(log, line);
      chmodSync(log, mode);
    }
  }
}

/** For a branch that is no plain file. If this process dies before `commit`, git sees its input end and lets go. */
async function prepareWithGit(clone: Clone, git: Git, { ref, from, to }: Move): Promise<PreparedMove | undefined> {
  const child = git.spawn(["update-ref", "-m", "blueplan", "--stdin"], { config: ["core.filesRefLockTimeout=1000"] });
  const result = finished(child);
  const end = (input: string) => {
    child.stdin.end(input);
    return result;
  };
  const prepared = new Promise<undefined>((resolve) => {
    let said = "";
    child.stdout.on("data", (chunk) => (said += chunk).includes("prepare: ok") && resolve(undefined));
  });
  child.stdin.write(`start\nupdate ${ref} ${to} ${from}\nprepare\n`);
  const refusal = await Promise.race([prepared, result]);
  if (!refusal)
    return { commit: async () => void succeeded(await end("commit\n"), "update-ref"), abort: () => end("abort\n") };
  if ((await clone.tip(ref)) !== from) return undefined;
  const lock = /Unable to create '(.*\.lock)': File exists/.exec(refusal.stderr)?.[1];
  throw lock ? lockedBy(lock) : new Fault("git-failed", `git update-ref failed: ${wordsOf(refusal)}`);
}
