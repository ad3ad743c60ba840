// A test case's repository and outside world, in memory, behind the same ports that git and models stand behind.
import type { TestCase, TestCommit, TestFiles } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { globs } from "../../runtime/core/glob.ts";
import { digest } from "../../runtime/core/plan.ts";
import type { LogQuery, Outside, Question, Snapshot } from "../../runtime/core/ports.ts";
import { isoTime, parseTime } from "../../runtime/core/time.ts";
import { own } from "../../runtime/core/values.ts";
import { fitRecorded } from "../../runtime/run/answer-schema.ts";

/** Gives each file its text, loading those that refer to a file. */
export type Resolve = (files: TestFiles | undefined) => Record<string, string | null>;

type Commit = TestCommit & { time: number; sha: string };

export function snapshotOfCase(
  testCase: TestCase,
  shared: TestFiles | undefined,
  resolve: Resolve,
  zone: string,
): Snapshot {
  const newestFirst: Commit[] = (testCase.history ?? [])
    .map((commit, i) => ({
      ...commit,
      time: parseTime(commit.date, zone),
      sha: commit.sha ?? digest(`${i} ${commit.subject}`).slice(7, 47),
    }))
    .sort((a, b) => b.time - a.time);

  function tree(at: number | undefined): Map<string, string | null> {
    const committed = newestFirst
      .filter(({ time }) => time <= (at ?? Infinity))
      .reverse()
      .map(({ files }) => files);
    const exact = Object.entries(testCase.as_of ?? {}).find(([time]) => parseTime(time, zone) === at)?.[1];
    return new Map(
      [shared, ...committed, at === undefined ? testCase.files : exact].flatMap((files) =>
        Object.entries(resolve(files)),
      ),
    );
  }

  /** A name that is no commit of the case lies before all of them. */
  function inRange(range: string | undefined): Commit[] {
    const indexOf = (name: string) => {
      const [, base = "", back = "0"] = /^(.*?)(?:~(\d+))?$/.exec(name) ?? [];
      const index =
        base === "" || base === "HEAD"
          ? 0
          : newestFirst.findIndex(({ sha, tags }) => sha.startsWith(base) || tags?.includes(base));
      return index === -1 ? newestFirst.length : index + Number(back);
    };
    const [to = "", from] = (range ?? "").split("..").reverse();
    return newestFirst.slice(indexOf(to), from === undefined ? undefined : indexOf(from));
  }

  async function log({ limit, since = -Infinity, until = Infinity, range, paths }: LogQuery) {
    const wanted = paths && globs(paths.flatMap((path) => [path, `${path.replace(/\/$/, "")}/**`]));
    const touches = ({ files = {}, touches: others = [] }: Commit) =>
      !wanted || [...Object.keys(files), ...others].some((path) => wanted.matches(path) || paths?.includes(path));
    return inRange(range)
      .filter((commit) => commit.time >= since && commit.time <= until && touches(commit))
      .slice(0, limit)
      .map(({ sha, author = "Someone", time, subject, body = "", run = null }) => ({
        sha,
        author,
        date: isoTime(time),
        subject,
        body,
        run,
      }));
  }

  const tip = tree(undefined);
  const treeAt = (at: number | undefined) => (at === undefined ? tip : tree(at));
  return {
    read: async (path, at) => treeAt(at).get(path) ?? null,
    list: async (glob, at) =>
      [...treeAt(at)].flatMap(([path, text]) => (text !== null && globs([glob]).matches(path) ? [path] : [])).sort(),
    log,
  };
}

/** A recorded answer is checked against its type, as a real one is. `asked` collects the questions. */
export function outsideOfCase({ answers }: TestCase, asked: Map<string, Question>): Outside {
  return {
    async ask(step, question) {
      asked.set(step, question);
      const answer = own(answers, step);
      if (answer === undefined) throw new Fault("answer-missing", `the case has no answer under "${step}"`);
      return fitRecorded(answer, question);
    },
  };
}
