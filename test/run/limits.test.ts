// Each limit on what a run or a command is given, passed through the real command with a cap on memory and time.
// Those on sources are in language/containment.test.ts, and those of the servers are with their servers' tests.
import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { describeLimit } from "../../runtime/core/limits.ts";
import { blueprint, Folder, Repo } from "../support/rig.ts";
import { serve } from "../support/servers.ts";

const MiB = 1024 * 1024;
const RUN = ["run", "job"];
const job = (rest, files) =>
  Repo.create(files).install({ "blueprints/job.yaml": blueprint({ steps: [{ assert: { that: true } }], ...rest }) });
const writing = (steps, message = "x") => job({ paths: { write: ["out/*"] }, steps, commit: { message } });
const reading = (read, files) =>
  job({ paths: { read: ["*"] }, steps: [{ id: "data", read }], output: "{{ data | dump | length }}" }, files);
const loop = (count) => ({ in: `range(${count})`, max: 10_000 });
const repeated = (count) => `{{ 'x' | indent(${count}, true) }}x`;

/** Of 100 GB, and taking no room. */
function hugeFile(folder = new Folder(), name = "huge") {
  truncateSync(folder.write({ [name]: "" }).file(name), 1e11);
  return folder.file(name);
}

/** Adds commits, the last with these files, much sooner than through the index. */
async function withHistory(making, commits, files = []) {
  const repo = await making;
  const commit = "commit refs/heads/main\ncommitter A <a@example.org> 1700000000 +0000\ndata 1\nx\n";
  const input = `${commit}from refs/heads/main^0\n${commit.repeat(commits - 1)}${files.map((name) => `M 644 inline ${name}\ndata 0\n`).join("")}`;
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repo.path, input });
  return repo;
}

const CASES = [
  ["fileBytes", () => reading({ path: "a" }, { a: "x".repeat(17 * MiB) })],
  ["yamlNodes", () => reading({ path: "a", as: "yaml", schema: {} }, { a: "- a\n".repeat(4 * MiB - 1) })],
  ["nesting", () => reading({ path: "a", as: "json", schema: {} }, { a: "[".repeat(MiB) + "]".repeat(MiB) })],
  [
    "runBytes",
    () =>
      reading({ glob: "*" }, Object.fromEntries(Array.from({ length: 9 }, (_unset, i) => [i, "x".repeat(15 * MiB)]))),
  ],
  [
    "globFiles",
    () =>
      withHistory(
        reading({ glob: "*" }),
        1,
        Array.from({ length: 10_001 }, (_unset, i) => i),
      ),
  ],
  ["commits", () => withHistory(job({ steps: [{ id: "log", git_log: null }], output: "{{ log | length }}" }), 100_001)],
  [
    "changedFiles",
    () =>
      writing(
        ["a", "b"].map((name) => ({ for_each: loop(6000), write: { path: `out/${name}{{ each }}`, text: "x" } })),
      ),
  ],
  [
    "stepRuns",
    () => job({ steps: Array.from({ length: 11 }, () => ({ for_each: loop(10_000), assert: { that: true } })) }),
  ],
  ["messageBytes", () => writing([{ write: { path: "out/a", text: "x" } }], `x${repeated(70_000)}`)],
  ["eventBytes", () => job({ completion: { event: "e", data: repeated(300_000) } })],
  [
    "inputBytes",
    () => job({ inputs: Object.fromEntries(["a", "b", "c", "d", "e"].map((name) => [name, "string"])) }),
    () => [...RUN, ...["a", "b", "c", "d", "e"].flatMap((name) => ["--input", `${name}=${"x".repeat(120_000)}`])],
  ],
  [
    "planBytes",
    async () => {
      const repo = await job();
      return hugeFile(repo, "blueprints/generated/job.plan.json") && repo;
    },
  ],
  [
    "responseBytes",
    async () => {
      const server = await serve(() => ({ text: "x".repeat(40 * MiB) }));
      const repo = await job({ steps: [{ id: "page", fetch: { url: `${server.url}/` } }], output: "{{ page }}" });
      return repo.useProfile({}, { allow: { fetch: ["127.0.0.1"] } });
    },
  ],
  [
    "secretBytes",
    async () =>
      (await job({ completion: { event: "e" } })).useProfile(
        { events: { default: { api: "webhook", url: { file: hugeFile() } } } },
        { allow: { events: { default: ["e"] } } },
      ),
  ],
  ["profileBytes", job, () => [...RUN, "--profile", hugeFile()]],
  ["requestBytes", job, () => ["run", "--task-file", hugeFile()]],
  ["keyLength", job, () => [...RUN, "--key", "k".repeat(501)]],
  ["listedSlots", job, () => ["schedule", "job", "--count", "100001"]],
  ["backfillSlots", () => job({ schedule: { cron: "* * * * *" } }), () => ["backfill", "job", "--from", "1990-01-01"]],
];

for (const [limit, make, args = () => RUN] of CASES) {
  test(`past ${limit}, the refusal is quick and names the limit`, async () => {
    const repo = await make();
    const { code, all } = await repo.start(args(), { node: ["--max-old-space-size=400"], timeout: 30_000 }).done;
    assert.match(all.slice(0, 2000), describeLimit(limit), `${code} ${all.slice(0, 500)}`);
    assert.equal([code > 0, /^\s+at /m.test(all), repo.runCommits()], [true, false, []]);
  });
}

test.run();
