import { Fault } from "../../core/fault.ts";
import { globs } from "../../core/glob.ts";
import type { Snapshot } from "../../core/ports.ts";
import type { Clone } from "./clone.ts";
import { commitAt } from "./history.ts";
import { type Entry, isFile, isFolder, type Trees, toName } from "./trees.ts";

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

export function snapshotOf({ layout, trees, recent }: Clone, base: string): Snapshot {
  const earlier = new Map<number, Promise<string | undefined>>();

  function commitFor(at: number | undefined): Promise<string | undefined> | string | undefined {
    if (at !== undefined && !earlier.has(at)) earlier.set(at, commitAt(layout, base, at));
    return at === undefined ? base : earlier.get(at);
  }

  return {
    async read(path, at) {
      const commit = await commitFor(at);
      const entries = commit ? await trees.walk(commit, path) : [];
      const [last, reached] = [entries.at(-1), path.split("/").slice(0, entries.length).join("/")];
      if (!last || (isFile(last) && reached !== path)) return null;
      if (isFile(last)) return readText(trees, last, path);
      const kind = isFolder(last) ? "a folder" : last.mode === "120000" ? "a symbolic link" : "a submodule";
      throw new Fault("unsafe-target", `${reached} is ${kind}, and a run reads and writes only regular files`);
    },

    async list(glob, at) {
      const matcher = globs([glob]);
      const paths: string[] = [];
      async function search(folder: string | undefined, prefix: string): Promise<void> {
        const below: Promise<void>[] = [];
        for (const [key, entry] of await trees.tree(folder)) {
          const path = prefix + toName(key);
          if (isFile(entry) && matcher.matches(path)) paths.push(path);
          else if (isFolder(entry) && matcher.mayContinue(`${path}/`)) below.push(search(entry.id, `${path}/`));
        }
        await Promise.all(below);
      }
      await search(await commitFor(at), "");
      return paths.sort();
    },

    log: (query) => recent.log(base, query),
  };
}

export async function readText(trees: Trees, { id }: Entry, path: string): Promise<string> {
  const { content } = await trees.objects.need(id, path);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content);
  } catch {
    throw new Fault("file-invalid", `${path} is not UTF-8 text; save it as UTF-8`);
  }
  if (text.includes("\0"))
    throw new Fault("file-invalid", `${path} is not UTF-8 text, since it has NUL bytes; save it as UTF-8`);
  if (text.startsWith(LFS_POINTER))
    throw new Fault("unsafe-target", `${path} is stored in Git LFS, so the commit holds only a pointer to it`);
  return text;
}
