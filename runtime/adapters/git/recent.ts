import type { LogEntry, LogQuery } from "../../core/ports.ts";
import { log, RUN_TRAILER } from "./history.ts";
import type { Layout } from "./layout.ts";

/** How far back a key is looked for. The ledger knows older ones; this is for when it is lost or is another host's. */
const SEARCH_DEPTH = 1000;

/** A branch's latest commits. A commit's history never changes, so the last answers are kept, and grow with each run. */
export class RecentCommits {
  private readonly layout: Layout;
  /** A line for each commit, newest first: its id, then its runs. */
  private runs: { tip: string; lines: string[] } | undefined;
  private listed: { tip: string; limit: number; commits: LogEntry[] } | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  async findRun(tip: string, run: string): Promise<string | undefined> {
    const { lines } = (this.runs = this.runs?.tip === tip ? this.runs : { tip, lines: await this.listRuns(tip) });
    return lines.findLast((line) => line.endsWith(` ${run}`))?.split(" ")[0];
  }

  async log(tip: string, query: LogQuery): Promise<LogEntry[]> {
    const { limit = Infinity, since, until, range, paths } = query;
    if (limit > SEARCH_DEPTH || (since ?? until ?? range ?? paths?.[0]) !== undefined)
      return log(this.layout, tip, query);
    const isKnown = this.listed?.tip === tip && this.listed.limit === limit;
    this.listed = isKnown && this.listed ? this.listed : { tip, limit, commits: await log(this.layout, tip, query) };
    return this.listed.commits;
  }

  /** Saves asking git again when the next run builds on this one's commit. */
  add(parent: string, commit: LogEntry): void {
    const { runs, listed } = this;
    if (runs?.tip === parent)
      this.runs = { tip: commit.sha, lines: [`${commit.sha} ${commit.run}`, ...runs.lines].slice(0, SEARCH_DEPTH) };
    if (listed?.tip === parent)
      this.listed = { ...listed, tip: commit.sha, commits: [commit, ...listed.commits].slice(0, listed.limit) };
  }

  private async listRuns(tip: string): Promise<string[]> {
    const format = `--format=%H %(trailers:key=${RUN_TRAILER},valueonly,separator=%x20)`;
    const command = ["rev-list", "--no-commit-header", `--max-count=${SEARCH_DEPTH}`, format, tip, "--"];
    return (await this.layout.git.run(command)).split("\n");
  }
}
