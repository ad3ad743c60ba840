// Git's index in its plain form, versions 2 and 3 of gitformat-index(5). An edit copies all other entries as bytes.
import { createHash } from "node:crypto";
import type { BigIntStats } from "node:fs";
import { foldersOf } from "./attributes.ts";
import { type Entry, toKey } from "./trees.ts";

export interface IndexEntry extends Entry {
  flag?: "skip-worktree" | "assume-unchanged";
  conflicted: boolean;
}

/** Without `entry`, the path leaves the index. Without `stat`, git will compare the file's content. */
export interface IndexEdit {
  path: string;
  entry?: Entry;
  stat?: BigIntStats;
}

const [HEADER, MODE, ID] = [12, 24, 40];
const [ASSUME_UNCHANGED, EXTENDED, STAGE, NAME_LENGTH] = [0x8000, 0x4000, 0x3000, 0xfff];
/** Among the extended flags. */
const SKIP_WORKTREE = 0x4000;

/** With one to eight NULs after the name. */
const padded = (length: number) => (length + 8) & ~7;

export class PlainIndex {
  private readonly bytes: Buffer;
  private readonly algorithm: string;
  /** Where in an entry its flags are. */
  private readonly flags: number;
  /** Where each entry starts, and then where the last one ends. */
  private readonly starts: Uint32Array;
  private readonly extensions = new Map<string, Buffer>();

  /** Undefined for any other form: version 4, a split or sparse index, or a damaged one. */
  static parse(bytes: Buffer | undefined, algorithm: "sha1" | "sha256"): PlainIndex | undefined {
    const idBytes = algorithm === "sha1" ? 20 : 32;
    const whole = bytes ?? Buffer.from("DIRC\0\0\0\x02".padEnd(HEADER + idBytes, "\0"));
    if (!["DIRC\0\0\0\x02", "DIRC\0\0\0\x03"].includes(whole.toString("latin1", 0, 8))) return undefined;
    try {
      const index = new PlainIndex(whole, algorithm, idBytes);
      // An extension whose name starts with a small letter changes what the entries mean.
      return [...index.extensions.keys()].every((name) => /^[A-Z]/.test(name)) ? index : undefined;
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private constructor(bytes: Buffer, algorithm: string, idBytes: number) {
    [this.bytes, this.algorithm, this.flags] = [bytes, algorithm, ID + idBytes];
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length - idBytes);
    const count = view.getUint32(8);
    if (count * this.flags > bytes.length) throw new RangeError("too many entries");
    this.starts = new Uint32Array(count + 1);
    let at = HEADER;
    for (let i = 0; i < count; i++) {
      this.starts[i] = at;
      const flags = view.getUint16(at + this.flags);
      const name = this.flags + (flags & EXTENDED ? 4 : 2);
      const length = flags & NAME_LENGTH;
      at += padded(length < NAME_LENGTH ? name + length : bytes.indexOf(0, at + name) - at);
    }
    this.starts[count] = at;
    while (at !== view.byteLength) {
      const end = at + 8 + view.getUint32(at + 4);
      this.extensions.set(bytes.toString("latin1", at, at + 4), bytes.subarray(at + 8, end));
      at = end;
    }
  }

  get(path: string): IndexEntry | undefined {
    const key = toKey(path);
    const position = this.seek(key);
    if (this.nameAt(position) !== key) return undefined;
    const at = this.startOf(position);
    const flags = this.bytes.readUInt16BE(at + this.flags);
    const isSkipped = flags & EXTENDED && this.bytes.readUInt16BE(at + this.flags + 2) & SKIP_WORKTREE;
    return {
      mode: this.bytes.readUInt32BE(at + MODE).toString(8),
      id: this.bytes.toString("hex", at + ID, at + this.flags),
      flag: isSkipped ? "skip-worktree" : flags & ASSUME_UNCHANGED ? "assume-unchanged" : undefined,
      conflicted: (flags & STAGE) !== 0,
    };
  }

  /** Whether a file at this path would clash with a folder of its name, or with a file where its own folders go. */
  isInTheWay(path: string): boolean {
    const folder = `${toKey(path)}/`;
    return this.nameAt(this.seek(folder))?.startsWith(folder) || foldersOf(path).some((each) => this.get(each));
  }

  /** The bytes of the index after the edits. An entry that is replaced keeps its flags. */
  edited(edits: readonly IndexEdit[]): Buffer {
    const header = Buffer.from(this.bytes.subarray(0, HEADER));
    const parts: Buffer[] = [header];
    let [copied, count] = [0, this.starts.length - 1];
    const keyed = edits.map((edit) => ({ ...edit, key: toKey(edit.path) }));
    for (const { key, path, entry, stat } of keyed.sort((a, b) => (a.key < b.key ? -1 : 1))) {
      const [from, to] = [this.seek(key), this.seek(`${key}\0`)];
      parts.push(this.bytes.subarray(this.startOf(copied), this.startOf(from)));
      if (entry) parts.push(this.encode(key, entry, stat, this.get(path)?.flag));
      count += (entry ? 1 : 0) - (to - from);
      copied = to;
    }
    parts.push(this.bytes.subarray(this.startOf(copied), this.starts.at(-1)));
    header.writeUInt32BE(count, 8);

    // The other extensions are caches that go by position, and git makes them again.
    const [trees, resolutions] = [this.extensions.get("TREE"), this.extensions.get("REUC")];
    const folders = new Set(["", ...keyed.flatMap(({ key }) => foldersOf(key))]);
    if (trees) parts.push(extension("TREE", withoutTrees(trees, folders, this.flags - ID)));
    if (resolutions) parts.push(extension("REUC", resolutions));
    const hash = createHash(this.algorithm);
    for (const part of parts) hash.update(part);
    return Buffer.concat([...parts, hash.digest()]);
  }

  private encode(key: string, { mode, id }: Entry, stat: BigIntStats | undefined, flag: IndexEntry["flag"]): Buffer {
    const name = this.flags + (flag === "skip-worktree" ? 4 : 2);
    const entry = Buffer.alloc(padded(name + key.length));
    const time = (nanoseconds: bigint) => [nanoseconds / 1_000_000_000n, nanoseconds % 1_000_000_000n];
    const fields = stat && [
      ...time(stat.ctimeNs),
      ...time(stat.mtimeNs),
      stat.dev,
      stat.ino,
      0n,
      stat.uid,
      stat.gid,
      stat.size,
    ];
    fields?.forEach((field, i) => entry.writeUInt32BE(Number(BigInt.asUintN(32, field)), i * 4));
    entry.writeUInt32BE(Number.parseInt(mode, 8), MODE);
    entry.write(id, ID, "hex");
    const marks = flag === "skip-worktree" ? EXTENDED : flag ? ASSUME_UNCHANGED : 0;
    entry.writeUInt16BE(marks | Math.min(key.length, NAME_LENGTH), this.flags);
    if (flag === "skip-worktree") entry.writeUInt16BE(SKIP_WORKTREE, this.flags + 2);
    entry.write(key, name, "latin1");
    return entry;
  }

  private startOf(position: number): number {
    return this.starts[position] ?? 0;
  }

  private nameAt(position: number): string | undefined {
    if (position === this.starts.length - 1) return undefined;
    const flags = this.startOf(position) + this.flags;
    const name = flags + (this.bytes.readUInt16BE(flags) & EXTENDED ? 4 : 2);
    return this.bytes.toString("latin1", name, this.bytes.indexOf(0, name));
  }

  /** The position of the first entry that does not sort before the key. */
  private seek(key: string): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.nameAt(middle) ?? "") < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function extension(name: string, content: Buffer): Buffer {
  const header = Buffer.from(name.padEnd(8));
  header.writeUInt32BE(content.length, 4);
  return Buffer.concat([header, content]);
}

/** Git's cache of each folder's tree, with these folders marked as unknown. It lists a folder, then those in it. */
function withoutTrees(cache: Buffer, folders: ReadonlySet<string>, idBytes: number): Buffer {
  const text = cache.toString("latin1");
  const line = /([^\0]*)\0(-?\d+) (\d+)\n/y;
  function rewrite(prefix: string): string {
    const [whole = "", name = "", files, below] = line.exec(text) ?? [];
    const id = Number(files) < 0 ? "" : text.slice(line.lastIndex, (line.lastIndex += idBytes));
    let result = folders.has(prefix + name) ? `${name}\0-1 ${below}\n` : whole + id;
    for (let i = 0; i < Number(below); i++) result += rewrite(name && `${prefix}${name}/`);
    return result;
  }
  return Buffer.from(rewrite(""), "latin1");
}
