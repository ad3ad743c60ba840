import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { codeOf, Fault, messageOf } from "../../core/fault.ts";
import type { Lock } from "../../run/ports.ts";

/** A connection costs more than a lock, and its memory comes back only at some later collection. */
const spare: Database.Database[] = [];

/**
 * An exclusive transaction on an empty SQLite file is a lock that the kernel holds for the process:
 * it has no expiry to guess, ends the instant its holder dies, and needs no program or native module of its own.
 */
export async function fileLock(path: string, waitMs: number, signal?: AbortSignal): Promise<Lock | undefined> {
  const deadline = Date.now() + waitMs;
  for (let pause = 2; ; pause = Math.min(pause * 1.5, 50)) {
    const db = spare.pop() ?? new Database(":memory:");
    try {
      mkdirSync(dirname(path), { recursive: true });
      db.exec(`ATTACH '${path.replaceAll("'", "''")}' AS lock; PRAGMA lock.journal_mode = MEMORY; BEGIN EXCLUSIVE`);
      return {
        release(forGood) {
          if (forGood) rmSync(path, { force: true });
          db.exec("ROLLBACK; DETACH lock");
          spare.push(db);
        },
      };
    } catch (error) {
      db.close();
      if (codeOf(error) !== "SQLITE_BUSY")
        throw new Fault("state-unavailable", `cannot take the lock ${path}: ${messageOf(error)}`);
    }
    if (Date.now() >= deadline) return undefined;
    signal?.throwIfAborted();
    await sleep(pause * (0.5 + Math.random()));
  }
}
