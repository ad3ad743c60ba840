import type { ObjectReader } from "./objects.ts";

export interface Entry {
  mode: string;
  id: string;
}

/** By name, with one character for each byte, so that names that are not UTF-8 survive being written back. */
export type Tree = ReadonlyMap<string, Entry>;

export const FOLDER = "40000";
export const isFile = (entry: Entry | undefined): entry is Entry & { mode: `100${string}` } =>
  entry?.mode.startsWith("100") ?? false;
export const isFolder = (entry: Entry | undefined): entry is Entry & { mode: typeof FOLDER } => entry?.mode === FOLDER;

const isAscii = (text: string) => !/[^ -~]/.test(text);
export const toKey = (name: string): string => (isAscii(name) ? name : Buffer.from(name).toString("latin1"));
export const toName = (key: string): string => (isAscii(key) ? key : Buffer.from(key, "latin1").toString());

export interface Difference {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
}

/** Reads only the trees on the way to a path, so the size of the repository does not matter. */
export class Trees {
  readonly objects: ObjectReader;
  private readonly known = new Map<string, Promise<Tree>>();

  constructor(objects: ObjectReader) {
    this.objects = objects;
  }

  /** The tree with this id, or the root tree of the commit with it. */
  tree(id: string | undefined): Promise<Tree> {
    if (id === undefined) return Promise.resolve(new Map());
    const tree =
      this.known.get(id) ??
      this.objects
        .need(id)
        .then(({ type, content }) =>
          type === "commit" ? this.tree(treeOf(content, id)) : parseTree(content, id.length / 2),
        );
    this.known.set(id, tree);
    return tree;
  }

  /** The entries on the way to a path, ending early at one that is missing or no folder. */
  async walk(commit: string, path: string): Promise<(Entry | undefined)[]> {
    const entries: (Entry | undefined)[] = [];
    let folder = commit;
    for (const name of path.split("/")) {
      const entry = (await this.tree(folder)).get(toKey(name));
      entries.push(entry);
      if (!isFolder(entry)) break;
      folder = entry.id;
    }
    return entries;
  }

  async entry(commit: string, path: string): Promise<Entry | undefined> {
    return (await this.walk(commit, path))[path.split("/").length - 1];
  }

  /** Everything but folders that differs between two commits or trees. */
  async diff(from: string | undefined, to: string | undefined, prefix = ""): Promise<Difference[]> {
    const [old, current] = await Promise.all([this.tree(from), this.tree(to)]);
    const found: Difference[] = [];
    for (const key of new Set([...old.keys(), ...current.keys()])) {
      const sides = [old.get(key), current.get(key)];
      if (sides[0]?.id === sides[1]?.id && sides[0]?.mode === sides[1]?.mode) continue;
      const path = prefix + toName(key);
      const [before, after] = sides.map((entry) => (isFolder(entry) ? undefined : entry));
      const [left, right] = sides.map((entry) => (isFolder(entry) ? entry.id : undefined));
      if (before || after) found.push({ path, before, after });
      if (left || right) for (const difference of await this.diff(left, right, `${path}/`)) found.push(difference);
    }
    return found;
  }
}

export const treeOf = (commit: Buffer, id: string): string => commit.toString("latin1", 5, 5 + id.length);

function parseTree(content: Buffer, idBytes: number): Tree {
  const entries = new Map<string, Entry>();
  for (let at = 0; at < content.length; ) {
    const [space, end] = [content.indexOf(32, at), content.indexOf(0, at)];
    const mode = content.toString("latin1", at, space).replace(/^0/, "");
    at = end + 1 + idBytes;
    entries.set(content.toString("latin1", space + 1, end), { mode, id: content.toString("hex", end + 1, at) });
  }
  return entries;
}

/** Git orders a folder as if its name ended in a slash. */
export function serialiseTree(tree: Tree): Buffer {
  const entries = Array.from(tree, ([key, entry]) => ({ key, entry, order: entry.mode === FOLDER ? `${key}/` : key }));
  entries.sort((a, b) => (a.order < b.order ? -1 : 1));
  return Buffer.concat(
    entries.flatMap(({ key, entry }) => [
      Buffer.from(`${entry.mode} ${key}\0`, "latin1"),
      Buffer.from(entry.id, "hex"),
    ]),
  );
}
