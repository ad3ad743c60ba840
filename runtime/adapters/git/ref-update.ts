import { readFileSync, rmSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { finished, type Git, type GitResult } from "./process.ts";

export interface Move {
  ref: string;
  from: string;
  to: string;
  /** Sets apart the files that this branch's runs make. */
  tag: string;
}

export interface PreparedMove {
  commit(): Promise<GitResult>;
  abort(): Promise<unknown>;
}

/** A ref that never exists. Git locks it first, so while its lock is there, git was at work for us. */
const witnessOf = (tag: string) => `refs/blueplan-${tag}`;

/**
 * Takes git's locks on the branch and checks that it is still at `from`. If this process dies before
 * `commit`, git sees its input end and lets go. Gives git's result where it refuses.
 */
export async function prepareMove(git: Git, { ref, from, to, tag }: Move): Promise<PreparedMove | GitResult> {
  const child = git.spawn(["update-ref", "-m", "blueplan", "--stdin"], { config: ["core.filesRefLockTimeout=1000"] });
  const result = finished(child);
  const end = (input: string) => {
    child.stdin.end(input);
    return result;
  };
  const prepared = new Promise<PreparedMove>((resolve) => {
    let said = "";
    child.stdout.on("data", (chunk) => {
      if ((said += chunk).includes("prepare: ok"))
        resolve({ commit: () => end("commit\n"), abort: () => end("abort\n") });
    });
  });
  child.stdin.write(`start\nverify ${witnessOf(tag)}\nupdate ${ref} ${to} ${from}\nprepare\n`);
  return Promise.race([prepared, result]);
}

/** How long a git that outlived its parent gets to finish, and how close together one transaction takes its locks. */
const MOMENT_MS = 1000;

/** Removes the ref locks that a killed git of ours left. Any other lock stays, and blocks by name. */
export async function clearRefLocks(commonDir: string, gitDir: string, { ref, to, tag }: Move): Promise<void> {
  const [witness, branch, head] = [
    join(commonDir, `${witnessOf(tag)}.lock`),
    join(commonDir, `${ref}.lock`),
    join(gitDir, "HEAD.lock"),
  ];
  const stat = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });
  for (let waited = 0; waited < MOMENT_MS && [witness, branch, head].some(stat); waited += 20) await sleep(20);

  const holdsOurCommit = (path: string) => stat(path) !== undefined && readFileSync(path, "utf8").trim() === to;
  // HEAD's lock is let go last, after the witness, so the moved branch itself must then give the time.
  const atWork = stat(witness) ?? (holdsOurCommit(join(commonDir, ref)) ? stat(join(commonDir, ref)) : undefined);
  for (const lock of [head, branch]) {
    const found = stat(lock);
    const wasTakenWithOurs = found?.size === 0 && atWork && Math.abs(found.mtimeMs - atWork.mtimeMs) < MOMENT_MS;
    if (wasTakenWithOurs || holdsOurCommit(lock)) rmSync(lock, { force: true });
  }
  rmSync(witness, { force: true });
}
