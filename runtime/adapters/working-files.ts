import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Fault, holdTo } from "../core/fault.ts";
import { globs } from "../core/glob.ts";
import type { Snapshot } from "../core/ports.ts";

/** A working tree's plans and their sources. `list` looks in one folder only. */
export function workingFiles(root: string): Pick<Snapshot, "read" | "list"> {
  return {
    async read(path) {
      try {
        const stat = statSync(join(root, path));
        holdTo("planBytes", stat.size, path);
        return stat.isFile() ? readFileSync(join(root, path), "utf8") : null;
      } catch (error) {
        if (error instanceof Fault) throw error;
        return null;
      }
    },
    async list(glob) {
      const folder = posix.dirname(glob);
      const names = existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [];
      return names
        .map((name) => `${folder}/${name}`)
        .filter((path) => globs([glob]).matches(path))
        .sort();
    },
  };
}
