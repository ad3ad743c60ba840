// Writing the files that make up a repository.
import { chmodSync, closeSync, fsync, mkdirSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";

const sync = promisify(fsync);

/** Only the wait for the disk leaves the main thread, since a hop to another costs more than a small write. */
export async function createDurably(path: string, content: string | Buffer, mode = 0o666): Promise<void> {
  const file = openSync(path, "wx", mode);
  try {
    writeFileSync(file, content);
    await sync(file);
  } finally {
    closeSync(file);
  }
}

/** Makes a folder of git's as open as the one above it, which keeps a shared repository shared. Gives its mode. */
export function makeFolder(path: string): number {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found) return found.mode;
  const mode = makeFolder(dirname(path));
  if (mkdirSync(path, { recursive: true })) chmodSync(path, mode);
  return mode;
}
