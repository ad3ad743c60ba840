// A checkout's index on disk. Git converts the forms that are not plain, so that only one is read and edited here.

import {
  chmodSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { createDurably } from "./files.ts";
import { type IndexEdit, PlainIndex } from "./index-format.ts";
import type { Layout } from "./layout.ts";
import { stampOf } from "./layouts.ts";
import type { Git } from "./process.ts";

interface Loaded {
  index: PlainIndex;
  version: number | undefined;
  stat: Stats | undefined;
}

export class IndexFile {
  readonly path: string;
  private readonly gitDir: string;
  private readonly git: Git;
  private readonly config: Layout["config"];
  private last: { stamp: string | undefined; loaded: Promise<Loaded> } | undefined;

  constructor(gitDir: string, git: Git, config: Layout["config"]) {
    [this.path, this.gitDir, this.git, this.config] = [join(gitDir, "index"), gitDir, git, config];
  }

  async read(): Promise<PlainIndex> {
    return (await this.current()).index;
  }

  /** By way of the file `next`. The caller holds index.lock. */
  async edit(edits: readonly IndexEdit[], next: string): Promise<void> {
    const { index, version, stat } = await this.current();
    await createDurably(next, index.edited(edits));
    if (stat) chmodSync(next, stat.mode);
    keepTime(next, stat);
    // A split or sparse index becomes so again by the repository's settings, but git keeps whichever version it finds.
    if (version === 4) await this.convert(next, 4);
    renameSync(next, this.path);
  }

  private current(): Promise<Loaded> {
    const stamp = stampOf(this.gitDir, "index");
    if (!this.last || this.last.stamp !== stamp) this.last = { stamp, loaded: this.load() };
    return this.last.loaded;
  }

  private async load(): Promise<Loaded> {
    const algorithm = this.config.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
    const stat = statSync(this.path, { throwIfNoEntry: false });
    const bytes = stat && readFileSync(this.path);
    let index = PlainIndex.parse(bytes, algorithm);
    if (!index && bytes) {
      const copy = join(mkdtempSync(join(tmpdir(), "blueplan-")), "index");
      try {
        writeFileSync(copy, bytes);
        keepTime(copy, stat);
        await this.convert(copy, 3);
        index = PlainIndex.parse(readFileSync(copy), algorithm);
      } finally {
        rmSync(join(copy, ".."), { recursive: true });
      }
    }
    if (!index) throw new Fault("git-failed", `${this.path} is in a form that this release cannot read`);
    return { index, version: bytes?.[7], stat };
  }

  private async convert(file: string, version: number): Promise<void> {
    // Writing an index makes git look again at entries as new as the index itself, through their clean filters.
    const drivers = new Set([...this.config.keys()].flatMap((name) => /^(filter\..+)\.\w+$/.exec(name)?.[1] ?? []));
    const noFilters = [...drivers].flatMap((each) => [`${each}.clean=`, `${each}.process=`, `${each}.required=false`]);
    await this.git.run(["update-index", "--force-write-index", `--index-version=${version}`], "", {
      env: { GIT_INDEX_FILE: file },
      config: ["core.splitIndex=false", "index.sparse=false", ...noFilters],
    });
  }
}

/** Git trusts the stat data only of files that are older than the index, so a later time would hide their edits. */
function keepTime(file: string, stat: Stats | undefined): void {
  const seconds = Math.max(Math.floor((stat?.mtimeMs ?? 0) / 1000), 1);
  utimesSync(file, seconds, seconds);
}
