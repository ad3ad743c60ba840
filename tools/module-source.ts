// Reads the files of a module that is to be added, from a folder or a git repository, and trusts none of them.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { passesThroughLink, statOf } from "../compiler/disk.ts";
import { Clone } from "../runtime/adapters/git/clone.ts";
import { locate } from "../runtime/adapters/git/layout.ts";
import { Git, wordsOf } from "../runtime/adapters/git/process.ts";
import { isFile, isFolder } from "../runtime/adapters/git/trees.ts";
import { describeLimit, LIMITS } from "../runtime/core/limits.ts";
import { foldName, PROTECTED_ANYWHERE, pathProblem } from "../runtime/core/paths.ts";
import { normaliseSource } from "../runtime/core/plan.ts";

export class AddRefused extends Error {}

export interface ModuleSource {
  commit?: string;
  /** The files below a folder of the source, by their path from it. Empty if there is no such folder. */
  files(folder: string): Promise<Map<string, string>>;
  close(): void;
}

/** A file that is not a regular one has no `read`. */
type Listed = { path: string; read?(): Promise<Buffer> | Buffer };

async function checked(listed: Iterable<Listed>): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const folded = new Set<string>();
  for (const { path, read } of listed) {
    const names = path.split("/").map(foldName);
    const problem =
      pathProblem(path) ??
      (names.some((name) => PROTECTED_ANYWHERE.includes(name))
        ? "it would change how git treats this repository"
        : undefined);
    if (problem) throw new AddRefused(`${path} cannot be copied: ${problem}`);
    if (!read) throw new AddRefused(`${path} is a symbolic link, or otherwise not a regular file`);
    if (folded.has(names.join("/"))) throw new AddRefused(`${path} differs from another file only by case`);
    if (files.size === LIMITS.moduleFiles.most)
      throw new AddRefused(`the module is too large: ${describeLimit("moduleFiles")}`);
    folded.add(names.join("/"));
    const bytes = await read();
    if (bytes.length > LIMITS.sourceBytes.most) throw tooLarge(path);
    try {
      files.set(path, normaliseSource(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
    } catch {
      throw new AddRefused(`${path} is not UTF-8 text`);
    }
  }
  return files;
}

const tooLarge = (path: string) => new AddRefused(`${path} is too large: ${describeLimit("sourceBytes")}`);

export function folderSource(root: string): ModuleSource {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new AddRefused(`${root} is neither a folder nor a git URL`);

  function* list(folder: string, prefix: string): Generator<Listed> {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [file, path] = [join(folder, entry.name), prefix + entry.name];
      if (path === ".git") continue;
      if (entry.isDirectory()) yield* list(file, `${path}/`);
      else if ((statOf(file)?.size ?? 0) > LIMITS.sourceBytes.most) throw tooLarge(path);
      else yield { path, read: entry.isFile() ? () => readFileSync(file) : undefined };
    }
  }

  return {
    async files(folder) {
      if (folder && passesThroughLink(root, folder))
        throw new AddRefused(`${folder} is or lies behind a symbolic link`);
      return checked(statOf(join(root, folder, "/"))?.isDirectory() ? list(join(root, folder), "") : []);
    },
    close() {},
  };
}

/** A bare clone, so that nothing of the source is ever checked out. */
export async function gitSource(url: string, ref: string | undefined): Promise<ModuleSource> {
  const scratch = mkdtempSync(join(tmpdir(), "blueplan-"));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  const cloned = await new Git(process.cwd()).try(
    ["clone", "--quiet", "--bare", "--depth=1", "--template=", ...(ref ? [`--branch=${ref}`] : []), "--", url, scratch],
    "",
    { timeoutMs: 300_000 },
  );
  const clone = cloned.ok ? new Clone(await locate(scratch)) : undefined;
  const commit = await clone?.tip("HEAD");
  const close = () => {
    clone?.close();
    remove();
  };
  if (!clone || !commit) {
    close();
    throw new AddRefused(
      `the source cannot be cloned: ${cloned.ok ? "it has no commit on its default branch" : wordsOf(cloned)}`,
    );
  }
  return {
    commit,
    async files(folder) {
      const entry = folder ? await clone.trees.entry(commit, folder) : undefined;
      const all = folder && !isFolder(entry) ? [] : await clone.trees.diff(undefined, entry?.id ?? commit);
      return checked(
        all.map(({ path, after }) => ({
          path,
          read: isFile(after) ? async () => (await clone.objects.need(after.id, path)).content : undefined,
        })),
      );
    },
    close,
  };
}
