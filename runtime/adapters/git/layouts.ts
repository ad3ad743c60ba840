import { statSync } from "node:fs";
import { join } from "node:path";
import { Clone } from "./clone.ts";
import type { Layout } from "./layout.ts";

/** Changes whenever git replaces the file. Undefined if there is none. */
export function stampOf(folder: string, file: string): string | undefined {
  const stat = statSync(join(folder, file), { throwIfNoEntry: false });
  return stat && `${stat.ino} ${stat.ctimeMs}`;
}

const MOST_IDLE = 32;
/** A git process keeps whatever it has read, and holds on to packs that have been deleted. */
const LIFETIME_MS = 30_000;

/** Remembers where repositories are and keeps the busy ones open, so that a worker need not start over for every run. */
export class Layouts {
  private readonly known = new Map<string, { layout: Layout; stamp?: string }>();
  /** The longest idle come first. */
  private readonly idle = new Set<Clone>();
  private readonly reusable = new WeakSet<Clone>();

  peek(repo: string): Layout | undefined {
    return this.known.get(repo)?.layout;
  }

  remember(repo: string, layout: Layout): Layout {
    this.known.set(repo, { layout, stamp: stampOf(layout.commonDir, "config") });
    return layout;
  }

  /** The caller has it to itself until `release`. */
  async open(repo: string, find: () => Promise<Layout>): Promise<Clone> {
    const { layout: last, stamp } = this.known.get(repo) ?? {};
    const layout = last && stamp === stampOf(last.commonDir, "config") ? last : this.remember(repo, await find());
    for (const clone of this.idle) if (clone.layout === layout && this.idle.delete(clone)) return clone;
    const clone = new Clone(layout);
    const expiring = new WeakRef(clone);
    this.reusable.add(clone);
    setTimeout(() => this.retire(expiring.deref()), LIFETIME_MS).unref();
    return clone;
  }

  release(clone: Clone): void {
    if (!this.reusable.has(clone)) return clone.close();
    clone.forget();
    if (this.idle.add(clone).size > MOST_IDLE) this.retire(this.idle.values().next().value);
  }

  close(): void {
    for (const clone of this.idle) this.retire(clone);
  }

  private retire(clone: Clone | undefined): void {
    if (clone && this.reusable.delete(clone) && this.idle.delete(clone)) clone.close();
  }
}
