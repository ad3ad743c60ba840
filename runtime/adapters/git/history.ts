import { join } from "node:path";
import { Fault, holdTo } from "../../core/fault.ts";
import { LIMITS } from "../../core/limits.ts";
import { pathProblem } from "../../core/paths.ts";
import type { LogEntry, LogQuery } from "../../core/ports.ts";
import { isoTime } from "../../core/time.ts";
import { quote } from "../../core/values.ts";
import { type Layout, readIfThere } from "./layout.ts";
import { succeeded } from "./process.ts";

/** A run's id is derived from its key, so this trailer is also how a key is found in history. */
export const RUN_TRAILER = "Blueplan-Run";

const FORMAT = ["%H", "%an", "%ct", "%B", `%(trailers:key=${RUN_TRAILER},valueonly)`]
  .map((field) => `${field}%x00`)
  .join("");
const REVISION = /^(?![-.])[\p{L}\p{N}_./+~^-]+$/u;

const shallowEdge = ({ commonDir }: Layout) => new Set(readIfThere(join(commonDir, "shallow"))?.split("\n"));
const lacksHistory = () =>
  new Fault("shallow-history", "this shallow clone lacks history that the step needs; run git fetch --unshallow");
const seconds = (time: number) => `@${Math.max(Math.floor(time / 1000), 0)} +0000`;

/** Through rev-list, which no `log.*` setting can steer. */
export async function log(
  layout: Layout,
  base: string,
  { limit, since, until, range, paths = [] }: LogQuery,
): Promise<LogEntry[]> {
  const edge = shallowEdge(layout);
  const window = [
    ...(since === undefined ? [] : [`--since=${seconds(since)}`]),
    "--end-of-options",
    revisions(range, base),
  ];
  const most = Math.min(limit ?? Infinity, LIMITS.commits.most + 1);
  const options = [
    "--no-commit-header",
    "--encoding=UTF-8",
    `--format=${FORMAT}`,
    `--max-count=${most}`,
    ...(until === undefined ? [] : [`--until=${seconds(until)}`]),
  ];
  const result = await layout.git.try(["rev-list", ...options, ...window, "--", ...paths.flatMap(pathspecs)]);
  if (!result.ok && /bad revision/.test(result.stderr))
    throw edge.size > 0
      ? lacksHistory()
      : new Fault("bad-value", `the range ${quote(range)} names a commit or tag that the repository lacks`);

  const fields = succeeded(result, "rev-list").toString().split("\0");
  const commits: LogEntry[] = [];
  for (let at = 0; at + 5 < fields.length; at += 5) {
    const [sha = "", author = "", time, message = "", runs = ""] = fields.slice(at, at + 5);
    commits.push(logEntry(sha.trim(), author, Number(time), message, runs.trim().split("\n").at(-1) || null));
  }
  holdTo("commits", commits.length, "the history");

  // At the edge of a shallow clone, a commit seems to have added every file, and nothing seems to come before it.
  const isMisattributed = paths.length > 0 && commits.some(({ sha }) => edge.has(sha));
  const mayGoOn = edge.size > 0 && commits.length < most;
  if (
    isMisattributed ||
    (mayGoOn && (await layout.git.run(["rev-list", ...window, "--"])).split("\n").some((sha) => edge.has(sha)))
  )
    throw lacksHistory();
  return commits;
}

/** As in git, the subject is the whole first paragraph, on one line. */
export function logEntry(sha: string, author: string, time: number, message: string, run: string | null): LogEntry {
  const lines = message.split("\n");
  const isBlank = (line: string) => !/[^ \t\r]/.test(line);
  const start = Math.max(
    lines.findIndex((line) => !isBlank(line)),
    0,
  );
  const end = lines.findIndex((line, i) => i >= start && isBlank(line));
  const subject = lines
    .slice(start, end < 0 ? undefined : end)
    .map((line) => line.replace(/(?<![ \t\r])[ \t\r]+$/, ""))
    .join(" ");
  return {
    sha,
    author,
    date: isoTime(time * 1000),
    subject,
    body: end < 0 ? "" : lines.slice(end).join("\n").trim(),
    run,
  };
}

function revisions(range: string | undefined, base: string): string {
  const ends = (range ?? "").split("..");
  if (ends.length > 2 || ends.some((end) => end !== "" && !REVISION.test(end)))
    throw new Fault("bad-value", `${quote(range)} is not a range such as v1.0..HEAD`);
  return ends.map((end) => end.replace(/^(HEAD(?=$|[~^])|$)/, base)).join("..");
}

function pathspecs(path: string): string[] {
  const trimmed = path.replace(/\/$/, "");
  const problem =
    pathProblem(trimmed) ?? (/[{}]/.test(path) ? "git has no { } in its globs; list each path" : undefined);
  if (problem) throw new Fault("path-refused", `cannot list the history of ${quote(path)}: ${problem}`);
  return [`:(top,glob)${trimmed}`];
}

/** The commit that was the branch's tip at a time. Undefined before its first. */
export async function commitAt(layout: Layout, base: string, time: number): Promise<string | undefined> {
  const commit = (
    await layout.git.run(["rev-list", "--first-parent", "--max-count=1", `--until=${seconds(time)}`, base, "--"])
  ).trim();
  if (!commit && shallowEdge(layout).size > 0) throw lacksHistory();
  return commit || undefined;
}

export async function isAncestor({ git }: Layout, commit: string, tip: string): Promise<boolean> {
  return commit === tip || (await git.try(["merge-base", "--is-ancestor", commit, tip])).ok;
}
