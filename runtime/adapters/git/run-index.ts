import { RUN_TRAILER } from "./history.ts";
import type { Git } from "./process.ts";

/** How far back a key is looked for. The ledger knows older ones; this is for when it is lost or is another host's. */
const SEARCH_DEPTH = 1000;

/** Finds runs among a branch's latest commits. A commit's history never changes, so the last answer is kept. */
export class RunIndex {
  private readonly git: Git;
  /** A line for each commit, newest first: its id, then its runs. */
  private known: { tip: string; lines: string[] } | undefined;

  constructor(git: Git) {
    this.git = git;
  }

  async find(tip: string, run: string): Promise<string | undefined> {
    const { lines } = (this.known = this.known?.tip === tip ? this.known : { tip, lines: await this.list(tip) });
    return lines.findLast((line) => line.endsWith(` ${run}`))?.split(" ")[0];
  }

  /** Saves asking git again when the next run builds on this one's commit. */
  add(parent: string, commit: string, run: string): void {
    if (this.known?.tip === parent)
      this.known = { tip: commit, lines: [`${commit} ${run}`, ...this.known.lines.slice(0, SEARCH_DEPTH - 1)] };
  }

  private async list(tip: string): Promise<string[]> {
    const format = `--format=%H %(trailers:key=${RUN_TRAILER},valueonly,separator=%x20)`;
    return (
      await this.git.run(["rev-list", "--no-commit-header", `--max-count=${SEARCH_DEPTH}`, format, tip, "--"])
    ).split("\n");
  }
}
