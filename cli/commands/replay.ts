import { replay as replayRun } from "../../runtime/run/replay.ts";
import { withRun } from "../on-run.ts";
import { answer, type Common, count, indent, inert } from "../terminal.ts";

export default async function replay(options: Common, id: string): Promise<number> {
  const result = await withRun(options, id, replayRun);
  const { run, matches, compared_with, paths, differences, error } = result;
  answer(options, result, () => {
    if (!matches) return `run ${run} replays differently:\n${indent(inert(differences.join("\n")))}`;
    return error
      ? `run ${run} replays to the same failure: ${inert(error.message)}`
      : `run ${run} replays to the same ${count(paths.length, "file")} and event data as its ${compared_with}`;
  });
  return matches ? 0 : 1;
}
