// Remembers, outside the repository, which blueprints were in order and what their files looked like then.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../runtime/core/plan.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { statOf } from "./disk.ts";

export interface CacheSettings {
  folder: string;
  /** Changes whenever the compiler or the ceiling does. */
  version: string;
}

export interface CacheEntry {
  id: string;
  definitions: string[];
  diagnostics: Diagnostic[];
  /** By path, the plan's own included. */
  stamps: Record<string, string>;
}

/** A file written within a clock tick of being read could change again without its stamp changing. */
const SETTLING_MS = 20;

export class CompileCache {
  private readonly root: string;
  private readonly file: string | undefined;
  private readonly version: string | undefined;
  private readonly stored: Record<string, CacheEntry> = {};
  private readonly kept: Record<string, CacheEntry> = {};
  private readonly stamps = new Map<string, string>();
  private readonly opened = Date.now();
  private changed = false;

  constructor(root: string, settings: CacheSettings | undefined) {
    this.root = root;
    this.version = settings?.version;
    this.file = settings && join(settings.folder, `compile-${digest(root).slice(7, 39)}.json`);
    try {
      const saved = this.file ? JSON.parse(readFileSync(this.file, "utf8")) : undefined;
      if (saved && saved.version === this.version) this.stored = saved.entries;
    } catch {
      // No cache, or a broken one: everything is compiled.
    }
  }

  /** The entry, if neither the blueprint's sources nor its plan have been touched since. */
  fresh(source: string): CacheEntry | undefined {
    const entry = this.stored[source];
    if (!entry) return undefined;
    for (const path in entry.stamps) if (this.stamp(path) !== entry.stamps[path]) return undefined;
    return (this.kept[source] = entry);
  }

  /** `outputs` are files that this process has just compared or made, so they need no time to settle. */
  remember(source: string, entry: Omit<CacheEntry, "stamps">, dependencies: string[], outputs: string[]): void {
    for (const path of outputs) this.stamps.delete(path);
    const stamps = Object.fromEntries([...dependencies, ...outputs].map((path) => [path, this.stamp(path)]));
    const hasSettled = (path: string) => !(Number.parseFloat(stamps[path] ?? "") > this.opened - SETTLING_MS);
    if (!dependencies.every(hasSettled)) return;
    this.kept[source] = { ...entry, stamps };
    this.changed = true;
  }

  save(): void {
    if (!this.file || !this.changed) return;
    try {
      mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileSync(`${this.file}.${process.pid}`, JSON.stringify({ version: this.version, entries: this.kept }));
      renameSync(`${this.file}.${process.pid}`, this.file);
    } catch {
      // A cache that cannot be written only costs time.
    }
  }

  /** No program can set a file's change time, so no edit can hide behind a restored one. */
  private stamp(path: string): string {
    let stamp = this.stamps.get(path);
    if (stamp === undefined) {
      const stat = statOf(`${this.root}/${path}`);
      this.stamps.set(path, (stamp = stat ? `${stat.ctimeMs} ${stat.size} ${stat.ino}` : ""));
    }
    return stamp;
  }
}
