// Git's lock files. Ours are hard links to a file of our own, which proves after a crash whose they are.
import { linkSync, statSync, unlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, Fault } from "../../core/fault.ts";

/** Long enough for an editor's background `git status`, not for a person writing a commit message. */
const WAIT_MS = 1500;

const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

function isLinked(own: string, lock: string): boolean {
  const inode = inodeOf(lock);
  return inode !== undefined && inode === inodeOf(own);
}

async function whenFree(lock: string, attempt: () => boolean): Promise<void> {
  for (let waited = 0; !attempt(); waited += 25) {
    if (waited >= WAIT_MS) throw lockedBy(lock);
    await sleep(25);
  }
}

export const awaitUnlocked = (lock: string): Promise<void> => whenFree(lock, () => inodeOf(lock) === undefined);

export function takeLock(own: string, lock: string): Promise<void> {
  return whenFree(lock, () => {
    try {
      linkSync(own, lock);
      return true;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      return isLinked(own, lock);
    }
  });
}

/** Leaves alone a lock that is somebody else's. */
export function releaseLock(own: string, lock: string): void {
  if (isLinked(own, lock)) unlinkSync(lock);
}

export const lockedBy = (lock: string): Fault =>
  new Fault(
    "git-locked",
    `${lock} is held by another git command; let it finish, or remove the file if none is running`,
  );
