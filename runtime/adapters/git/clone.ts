import { join } from "node:path";
import { type LineEnds, lineEndsOf } from "./attributes.ts";
import { type Layout, readIfThere } from "./layout.ts";
import { ObjectReader } from "./objects.ts";
import { RecentCommits } from "./recent.ts";
import { Trees } from "./trees.ts";

/** One repository on this host, with the readers that a run keeps open on it. */
export class Clone {
  readonly layout: Layout;
  readonly objects: ObjectReader;
  readonly recent: RecentCommits;
  trees: Trees;
  private readonly attributes = new Map<string, Promise<Map<string, LineEnds>>>();

  constructor(layout: Layout) {
    this.layout = layout;
    this.objects = new ObjectReader(layout.git);
    this.recent = new RecentCommits(layout);
    this.trees = new Trees(this.objects);
  }

  async tip(ref: string): Promise<string | undefined> {
    const loose = ref.startsWith("refs/heads/") && readIfThere(join(this.layout.commonDir, ref));
    return loose && /^[\da-f]{40,}$/.test(loose) ? loose : (await this.objects.read(`${ref}^{commit}`))?.id;
  }

  /** Remembered, since a run asks about the same paths before it pays, when it builds and when it commits. */
  lineEnds(commit: string, paths: readonly string[]): Promise<Map<string, LineEnds>> {
    const key = [commit, ...paths.toSorted()].join("\0");
    const known = this.attributes.get(key) ?? lineEndsOf(this.layout, this.trees, commit, paths);
    this.attributes.set(key, known);
    return known;
  }

  async message(commit: string): Promise<string> {
    return (await this.objects.need(commit)).content.toString().replace(/^.*?\n\n/s, "");
  }

  /** Between runs, since attributes can be edited in the checkout, and trees would pile up. */
  forget(): void {
    this.attributes.clear();
    this.trees = new Trees(this.objects);
  }

  close(): void {
    this.objects.close();
  }
}
