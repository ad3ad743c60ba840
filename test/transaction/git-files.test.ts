// The files that Blueplan writes itself, held against git's own reading of them.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { log } from "../../runtime/adapters/git/history.ts";
import { PlainIndex } from "../../runtime/adapters/git/index-format.ts";
import { locate } from "../../runtime/adapters/git/layout.ts";
import { Layouts } from "../../runtime/adapters/git/layouts.ts";
import { openRepository } from "../../runtime/adapters/git/repository.ts";
import { settings } from "../support/generators.ts";
import { assertOutcome, leaveWork, PAGE, setUp } from "../support/job.ts";
import { ENV, Repo } from "../support/rig.ts";

const feed = (repo, input, ...args) =>
  execFileSync("git", args, { cwd: repo.path, env: ENV, input, encoding: "utf8" }).trim();

test("any edit of any index gives the entries and the tree that git's own edit gives", () => {
  const repo = Repo.create();
  const ids = ["a", "b"].map((text) => feed(repo, text, "hash-object", "-w", "--stdin"));
  const folder = fc.constantFrom("", "a/", "a/b/", "a-b/", "é/", `${"long/".repeat(900)}`);
  const path = fc
    .tuple(folder, fc.constantFrom("a.md", "a0", "ab.md", "z z", "ü.md", "1234567"))
    .map((parts) => parts.join(""));
  const edits = fc.uniqueArray(
    fc.record({
      path,
      entry: fc.option(fc.record({ mode: fc.constantFrom("100644", "100755"), id: fc.constantFrom(...ids) }), {
        nil: undefined,
      }),
    }),
    { selector: (edit) => edit.path },
  );
  const apply = (list) =>
    feed(
      repo,
      list.map(({ path: name, entry }) => `${entry?.mode ?? 0} ${entry?.id ?? ids[0]}\t${name}\0`).join(""),
      "update-index",
      "-z",
      "--index-info",
    );
  const look = () => [repo.git("ls-files", "--stage"), repo.git("write-tree")];
  fc.assert(
    fc.property(edits, edits, (first, second) => {
      apply(first);
      // This fills the cache of trees, which a wrong edit would leave stale.
      repo.git("write-tree");
      const edited = PlainIndex.parse(readFileSync(repo.file(".git/index")), "sha1").edited(second);
      apply(second);
      const expected = look();
      writeFileSync(repo.file(".git/index"), edited);
      assert.equal(look(), expected);
    }),
    settings(25),
  );
  repo.git("fsck", "--no-dangling");
});

const FORMS = {
  "version 4": ["update-index", "--index-version=4"],
  split: ["config", "core.splitIndex", "true"],
  sparse: ["sparse-checkout", "set", "--sparse-index", "blueprints", "briefs"],
  "untracked-cache": ["config", "core.untrackedCache", "true"],
  "multi-threaded": ["config", "index.threads", "2"],
};
for (const [form, command] of Object.entries(FORMS)) {
  test(`a ${form} index keeps a person's work, and gets the new file`, async () => {
    const { repo, run } = await setUp({}, { "elsewhere/a.md": "a\n" });
    repo.git(...command);
    const checkWork = leaveWork(repo);
    const version = () => readFileSync(repo.file(".git/index"))[7] === 4;
    assertOutcome(await run(), "completed");
    assert.is(version(), form === "version 4");
    assert.match(repo.git("ls-files"), new RegExp(`${PAGE}\nelsewhere/a.md`));
    checkWork();
    repo.git("fsck", "--strict");
  });
}

test("a damaged index fails the run, and is left as it is", async () => {
  const { repo, run } = await setUp();
  const damaged = readFileSync(repo.file(".git/index")).subarray(0, 100);
  repo.write({ ".git/index": damaged });
  assertOutcome(await run(), "failed", "git-failed", "index");
  assert.equal([readFileSync(repo.file(".git/index")), repo.runCommits(), repo.locks], [damaged, [], []]);
});

test("an edit that only the index's own time gives away is still seen after a run", async () => {
  const { repo, run } = await setUp();
  repo.git("config", "core.trustctime", "false");
  const backdate = (name) => utimesSync(repo.file(name), 1e9, 1e9);
  backdate("notes.txt");
  repo.git("add", "notes.txt");
  repo.write({ "notes.txt": "two\n" });
  ["notes.txt", ".git/index"].forEach(backdate);
  assertOutcome(await run(), "completed");
  assert.is(repo.status, " M notes.txt");
});

test("a packed branch in a folder moves, with its reflogs, and stays shared", async () => {
  const { repo, run } = await setUp({}, {}, "--shared=0660");
  repo.git("branch", "-m", "team/main");
  repo.git("pack-refs", "--all");
  repo.write({ ".git/logs": null }).changeProfile((_profile, tenant) => (tenant.branch = "team/main"));
  const [before, { commit }] = [repo.head, await run()];
  assert.equal(
    [repo.head, repo.git("rev-parse", "team/main@{1}", "HEAD@{1}"), repo.status],
    [commit, `${before}\n${before}`, ""],
  );
  const modes = ["refs/heads/team", "refs/heads/team/main", "logs/HEAD", "index"].map(
    (name) => statSync(repo.file(`.git/${name}`)).mode & 0o777,
  );
  assert.equal(modes, [0o770, 0o660, 0o660, 0o660]);
});

test("a branch that stands for another moves that one, and still stands for it", async () => {
  const { repo } = await setUp();
  const bare = repo.clone("--bare");
  bare.git("symbolic-ref", "refs/heads/trunk", "refs/heads/main");
  repo.changeProfile((_profile, tenant) => Object.assign(tenant, { repo: bare.path, branch: "trunk" }));
  const { commit } = await bare.json("run", "job");
  assert.equal([bare.runCommits("main"), bare.git("symbolic-ref", "refs/heads/trunk")], [[commit], "refs/heads/main"]);
});

test("the log that grows with each run is the log that git gives, with git's subjects and bodies", async () => {
  const repo = Repo.create();
  const [layouts, layout] = [new Layouts(), await locate(repo.path)];
  const clone = await layouts.open(repo.path, async () => layout);
  const repository = await openRepository(clone, { repo: repo.path });
  const message = fc.array(fc.constantFrom("word", "é", " ", "\t", "\n", "\n\n", "\r\n", "Key: value"), {
    maxLength: 10,
  });
  let tip = repo.head;
  for (const [i, parts] of fc.sample(message, settings(40)).entries()) {
    await repository.snapshot(tip).log({ limit: 3 });
    tip = await repository.prepare(tip, [{ path: "n", text: `${i}` }], `A${parts.join("")}`.trim(), `run${i}`);
    const commits = await repository.snapshot(tip).log({ limit: 3 });
    assert.equal(commits, await log(layout, tip, { limit: 3 }));
    const [subject, body] = repo.git("log", "-1", "--format=%s%x00%b", tip).split("\0");
    assert.equal([commits[0].subject, commits[0].body], [subject, body.trim()]);
  }
  layouts.release(clone);
  layouts.close();
});

test.run();
