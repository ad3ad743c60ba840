import { statSync } from "node:fs";
import { join } from "node:path";
import { Clone } from "./clone.ts";
import type { Layout } from "./layout.ts";

/** Changes whenever git replaces the file. Undefined if there is none. */
export function stampOf(folder: string, file: string): string | undefined {
  const stat = statSync(join(folder, file), { throwIfNoEntry: false });
  return stat && `${stat.ino} ${stat.ctimeMs}`;
}

/** Remembers where repositories are, so that a worker need not ask git again for every run. */
export class Layouts {
  private readonly known = new Map<string, { layout: Layout; stamp?: string }>();

  peek(repo: string): Layout | undefined {
    return this.known.get(repo)?.layout;
  }

  remember(repo: string, layout: Layout): Layout {
    this.known.set(repo, { layout, stamp: stampOf(layout.commonDir, "config") });
    return layout;
  }

  async open(repo: string, find: () => Promise<Layout>): Promise<Clone> {
    const { layout, stamp } = this.known.get(repo) ?? {};
    return new Clone(
      layout && stamp === stampOf(layout.commonDir, "config") ? layout : this.remember(repo, await find()),
    );
  }
}
