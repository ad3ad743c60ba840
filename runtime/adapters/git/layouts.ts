import { statSync } from "node:fs";
import { join } from "node:path";
import { Clone } from "./clone.ts";
import type { Layout } from "./layout.ts";

/** Changes whenever git replaces the file. Undefined if there is none. */
export function stampOf(folder: string, file: string): string | undefined {
  const stat = statSync(join(folder, file), { throwIfNoEntry: false });
  return stat && `${stat.ino} ${stat.ctimeMs}`;
}

const MOST_KEPT = 32;
/** A git process keeps whatever it has read, and holds on to packs that have been deleted. */
const LIFETIME_MS = 30_000;

/** Remembers where repositories are and keeps the busy ones open, so that a worker need not start over for every run. */
export class Layouts {
  private readonly known = new Map<string, { layout: Layout; stamp?: string }>();
  /** Those that may be handed out, the longest unused first. */
  private readonly reusable = new Map<Layout, Clone>();
  private readonly users = new Map<Clone, number>();

  peek(repo: string): Layout | undefined {
    return this.known.get(repo)?.layout;
  }

  remember(repo: string, layout: Layout): Layout {
    this.known.set(repo, { layout, stamp: stampOf(layout.commonDir, "config") });
    return layout;
  }

  /** Call `release` afterwards. */
  async open(repo: string, find: () => Promise<Layout>): Promise<Clone> {
    const { layout: last, stamp } = this.known.get(repo) ?? {};
    const layout = last && stamp === stampOf(last.commonDir, "config") ? last : this.remember(repo, await find());
    const clone = this.reusable.get(layout) ?? new Clone(layout);
    if (!this.reusable.delete(layout)) {
      const expiring = new WeakRef(clone);
      setTimeout(() => this.retire(expiring.deref()), LIFETIME_MS).unref();
    }
    this.reusable.set(layout, clone);
    this.users.set(clone, (this.users.get(clone) ?? 0) + 1);
    if (this.reusable.size > MOST_KEPT) this.retire(this.reusable.values().next().value);
    return clone;
  }

  release(clone: Clone): void {
    const users = (this.users.get(clone) ?? 1) - 1;
    clone.forget();
    if (users > 0) this.users.set(clone, users);
    else if (this.users.delete(clone) && this.reusable.get(clone.layout) !== clone) clone.close();
  }

  close(): void {
    for (const clone of this.reusable.values()) this.retire(clone);
  }

  private retire(clone: Clone | undefined): void {
    if (!clone || this.reusable.get(clone.layout) !== clone) return;
    this.reusable.delete(clone.layout);
    if (!this.users.has(clone)) clone.close();
  }
}
