import { type LineEnds, lineEndsOf } from "./attributes.ts";
import type { Layout } from "./layout.ts";
import { ObjectReader } from "./objects.ts";
import { RunIndex } from "./run-index.ts";
import { Trees } from "./trees.ts";

/** One repository on this host, with the readers that a run keeps open on it. */
export class Clone {
  readonly layout: Layout;
  readonly objects: ObjectReader;
  readonly runs: RunIndex;
  trees: Trees;
  private readonly attributes = new Map<string, Promise<Map<string, LineEnds>>>();

  constructor(layout: Layout) {
    this.layout = layout;
    this.objects = new ObjectReader(layout.git);
    this.runs = new RunIndex(layout.git);
    this.trees = new Trees(this.objects);
  }

  async tip(ref: string): Promise<string | undefined> {
    return (await this.objects.read(`${ref}^{commit}`))?.id;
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
