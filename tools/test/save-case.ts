import { join } from "node:path";
import { isMap, isSeq, parseDocument } from "yaml";
import { diskHost } from "../../compiler/disk.ts";
import { replaceFile } from "../../compiler/plans.ts";
import type { TestCase, TestCommit } from "../../generated/formats.ts";
import { isoTime } from "../../runtime/core/time.ts";
import type { Fields } from "../../runtime/core/values.ts";
import type { Exchange } from "../../runtime/run/answers.ts";
import { loadPayload } from "../../runtime/run/journal.ts";
import { NotApplicable, storedPlan } from "../../runtime/run/operations.ts";
import type { Services } from "../../runtime/run/ports.ts";
import type { Run } from "../../runtime/run/records.ts";
import { recordedExecution } from "../../runtime/run/replay.ts";
import type { Trace } from "../../runtime/run/trace.ts";
import { compareOutcome, type Observed, observedOf, runCase } from "./case.ts";
import { TESTS, YAML_STYLE } from "./test-file.ts";
import type { Resolve } from "./world.ts";

const inline: Resolve = (files = {}) => files as Record<string, string | null>;

/** Adds a real run to its blueprint's test file, after making sure that the case comes out as the run did. */
export async function saveCase(root: string, services: Services, run: Run): Promise<{ file: string; name: string }> {
  const execution = await recordedExecution(services.store, run);
  const plan = await storedPlan(services, run);
  const answers: Fields = {};
  for (const [step, payload] of Object.entries(execution.answers))
    answers[step] = (await loadPayload<Exchange>(services.store, run.id, payload))?.value ?? null;

  const file = `${TESTS}/${run.blueprint}.yaml`;
  const existing = diskHost(root).read(file);
  if (typeof existing !== "string" && existing.problem !== "missing")
    throw new NotApplicable(`${file} cannot be read: it is ${existing.problem}`);
  const document = parseDocument(typeof existing === "string" ? existing : "test: 1\ncases: []\n");
  const cases = document.get("cases");
  if (document.errors.length > 0 || !isSeq(cases))
    throw new NotApplicable(`${file} is no test file; blueplan test shows why`);

  const name = `run ${run.id}`;
  if (cases.items.some((each) => isMap(each) && each.get("name") === name))
    throw new NotApplicable(`${file} already has the case "${name}"`);

  // The file's shared files were not in the run's repository, unless the run saw them.
  const hidden = Object.fromEntries(Object.keys(document.toJS().files ?? {}).map((path) => [path, null]));
  const { files, ...past } = repositoryOf(execution.trace);
  const expect: Observed = execution.proposal
    ? observedOf(plan, execution.proposal)
    : { outcome: "failed", error: { code: run.error?.code ?? "" } };
  const saved: TestCase = {
    name,
    clock: run.slot,
    run: run.id,
    inputs: run.inputs,
    ...past,
    files: { ...hidden, ...files },
    answers,
    expect,
  };
  const [difference] = compareOutcome(expect, (await runCase(plan, saved, undefined, inline)).observed, inline);
  if (difference) throw new NotApplicable(`run ${run.id} cannot be put as a case, since offline ${difference}`);

  const isEmpty = (value: unknown) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  cases.flow = false;
  cases.add(
    document.createNode(Object.fromEntries(Object.entries(saved).filter(([, value]) => !isEmpty(value))), {
      aliasDuplicateObjects: false,
    }),
  );
  replaceFile(join(root, file), document.toString(YAML_STYLE));
  return { file, name: saved.name };
}

/** The least repository that gives the same answers as the trace. */
function repositoryOf({ files, listings, logs }: Trace): Pick<TestCase, "history" | "as_of" | "files"> {
  const trees = new Map<number | undefined, Record<string, string | null>>();
  const seen = [...listings.flatMap(({ at, paths }) => paths.map((path) => ({ at, path, text: "" }))), ...files];
  for (const { at, path, text } of seen)
    if (text !== null || at !== undefined) trees.set(at, Object.assign(trees.get(at) ?? {}, { [path]: text }));

  const commits = new Map<string, TestCommit>();
  for (const { query, commits: listed } of logs.toSorted((a, b) => b.commits.length - a.commits.length)) {
    for (const { sha, author, date, subject, body, run } of listed) {
      const commit: TestCommit = commits.get(sha) ?? {
        date,
        subject,
        author,
        sha,
        ...(body && { body }),
        ...(run && { run }),
      };
      commits.set(sha, query.paths ? { ...commit, touches: [...(commit.touches ?? []), ...query.paths] } : commit);
    }
  }
  const history = [...commits.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  for (const { query, commits: listed } of logs) {
    const [to, from] = (query.range ?? "").split("..").reverse();
    const [newest, oldest] = [listed[0], listed.at(-1)].map((commit) =>
      history.findIndex(({ sha }) => sha === commit?.sha),
    );
    for (const [tag, commit] of [
      [to, history[newest ?? -1]],
      [from, history[(oldest ?? -1) + 1]],
    ] as const) {
      if (tag && commit && !tag.startsWith("HEAD")) commit.tags = [...(commit.tags ?? []), tag];
    }
  }
  const earlier = [...trees].flatMap(([at, tree]) => (at === undefined ? [] : [[isoTime(at), tree] as const]));
  return { history, as_of: Object.fromEntries(earlier), files: trees.get(undefined) };
}
