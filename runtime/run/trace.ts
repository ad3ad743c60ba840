// What a run saw of the repository. It makes a replay independent of git, and says when a moved branch matters.
import { Fault, holdTo } from "../core/fault.ts";
import type { Change, LogEntry, LogQuery, Snapshot } from "../core/ports.ts";
import { equal } from "../core/values.ts";

export interface Trace {
  files: (Change & { at?: number })[];
  listings: { glob: string; at?: number; paths: string[] }[];
  logs: { query: LogQuery; commits: LogEntry[] }[];
}

export const emptyTrace = (): Trace => ({ files: [], listings: [], logs: [] });

/** Asks each thing once, and notes the answer in the trace. */
export function tracing(snapshot: Snapshot, trace: Trace): Snapshot {
  const asked = new Map<string, Promise<unknown>>();
  let size = 0;

  function once<T>(question: unknown[], ask: () => Promise<T>, note: (answer: T) => void): Promise<T> {
    const key = JSON.stringify(question);
    if (!asked.has(key)) {
      asked.set(
        key,
        ask().then((answer) => {
          holdTo(
            "runBytes",
            (size += typeof answer === "string" ? answer.length : JSON.stringify(answer).length),
            "what the run reads",
          );
          note(answer);
          return answer;
        }),
      );
    }
    return asked.get(key) as Promise<T>;
  }

  return {
    read: (path, at) =>
      once(
        ["read", path, at],
        () => snapshot.read(path, at),
        (text) => trace.files.push({ path, at, text }),
      ),
    list: (glob, at) =>
      once(
        ["list", glob, at],
        () => snapshot.list(glob, at),
        (paths) => trace.listings.push({ glob, at, paths }),
      ),
    log: (query) =>
      once(
        ["log", query],
        () => snapshot.log(query),
        (commits) => trace.logs.push({ query, commits }),
      ),
  };
}

export function replaying({ files, listings, logs }: Trace): Snapshot {
  const answers = new Map<string, unknown>([
    ...files.map(({ path, at, text }) => [JSON.stringify(["read", path, at]), text] as const),
    ...listings.map(({ glob, at, paths }) => [JSON.stringify(["list", glob, at]), paths] as const),
    ...logs.map(({ query, commits }) => [JSON.stringify(["log", query]), commits] as const),
  ]);
  async function recall<T>(...question: unknown[]): Promise<T> {
    const key = JSON.stringify(question);
    if (!answers.has(key)) throw new Fault("answer-missing", `the recorded run never got an answer to ${key}`);
    return answers.get(key) as T;
  }
  return {
    read: (path, at) => recall("read", path, at),
    list: (glob, at) => recall("list", glob, at),
    log: (query) => recall("log", query),
  };
}

/** The files as the base commit had them. */
export const filesAtBase = (trace: Trace): Map<string, string | null> =>
  new Map(trace.files.filter(({ at }) => at === undefined).map(({ path, text }) => [path, text]));

/** Whether every file and listing is the same on another commit. History is left aside, since any commit changes it. */
export async function holdsOn(trace: Trace, snapshot: Snapshot): Promise<boolean> {
  const same = await Promise.all([
    ...trace.files.map(async ({ path, at, text }) => (await snapshot.read(path, at)) === text),
    ...trace.listings.map(async ({ glob, at, paths }) => equal(await snapshot.list(glob, at), paths)),
  ]);
  return same.every(Boolean);
}
