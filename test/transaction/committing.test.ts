// Git's traps around a local commit.
import { execFileSync } from "node:child_process";
import { chmodSync, statSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { AT, assertOutcome, JOB, leaveWork, PAGE, setUp } from "../support/job.ts";
import { Folder, Repo, scratch, start, until } from "../support/rig.ts";
import { completion } from "../support/servers.ts";

const TEXT = "All quiet\nR1 open\n";
const writes = (...steps) => ({ model: undefined, completion: undefined, steps });

async function assertBlockedUnpaid({ repo, run, model, hook }, code, words) {
  const head = repo.git("rev-parse", "main");
  assertOutcome(await run(), "blocked", code, words);
  assert.equal([repo.git("rev-parse", "main"), model.requests.length, hook.requests.length], [head, 0, 0]);
}

test("a person's next commit keeps the new file, and plumbing sees a clean tree", async () => {
  const { repo, run } = await setUp();
  await run();
  repo.git("diff-index", "--quiet", "HEAD");
  repo.write({ "notes.txt": "two\n" }).git("commit", "-qam", "Mine");
  assert.is(repo.git("show", `HEAD:${PAGE}`), TEXT.trim());
});

test("git commit -a with its editor open blocks the commit, and the retry pays nothing", async () => {
  const { repo, run, model, meanwhile } = await setUp();
  const gate = new Folder();
  let editing;
  meanwhile(async () => {
    repo.write({ "notes.txt": "two\n" });
    editing = start("git", ["commit", "-a"], {
      cwd: repo.path,
      env: { GIT_EDITOR: `while [ ! -e ${gate.file("go")} ]; do sleep 0.05; done; echo Mine >` },
    });
    await until(() => repo.has(".git/index.lock"));
  });
  const blocked = await run();
  assertOutcome(blocked, "blocked", "git-locked", "index.lock");
  gate.write({ go: "" });
  assert.is((await editing.done).code, 0);
  assertOutcome(await repo.json("retry", blocked.run), "completed");
  assert.equal(
    [model.requests.length, repo.status, repo.git("log", "--format=%s", "-2")],
    [1, "", "Brief for 2027-01-04\nMine"],
  );
});

test("a branch that was rewound is not put forward again", async () => {
  const { repo, run, meanwhile } = await setUp();
  const kept = repo.head;
  repo.commit({ "secret.txt": "oops\n" });
  meanwhile(() => repo.git("reset", "-q", "--hard", kept));
  assertOutcome(await run(), "completed");
  assert.equal([repo.git("rev-parse", "HEAD^"), repo.has("secret.txt")], [kept, false]);
});

test("after an unrelated commit the result is rebuilt on top, with no second call", async () => {
  const { repo, run, model, meanwhile } = await setUp();
  let theirs;
  meanwhile(() => (theirs = repo.commit({ "notes.txt": "two\n" })));
  assertOutcome(await run(), "completed");
  assert.equal([repo.git("rev-parse", "HEAD^"), model.requests.length, repo.status], [theirs, 1, ""]);
});

test("after a commit to a file that was read, the steps run again", async () => {
  const { repo, run, model, meanwhile } = await setUp();
  meanwhile(() => repo.commit({ "risks.md": "R1 closed\n" }));
  assertOutcome(await run(), "completed");
  assert.equal([repo.read(PAGE), model.requests.length], ["All quiet\nR1 closed\n", 2]);
});

test("after a commit that changes a glob's listing, the steps run again", async () => {
  const steps = [
    { id: "old", read: { glob: "briefs/old/*.md" } },
    ...JOB.steps.slice(0, 2),
    { id: "page", write: { path: PAGE, text: "{{ old | length }} {{ brief.headline }}" } },
  ];
  const { repo, run, meanwhile } = await setUp({ steps });
  meanwhile(() => repo.commit({ "briefs/old/a.md": "a\n" }));
  await run();
  assert.is(repo.read(PAGE), "1 All quiet");
});

test("a branch that never stands still fails the run", async () => {
  const { repo, run, model } = await setUp();
  model.handle = (_request, count) => repo.commit({ "risks.md": `R${count}\n` }) && completion({ headline: "x" });
  assertOutcome(await run(), "failed", "branch-moving");
  assert.equal(repo.runCommits(), []);
});

const UNDER_WAY = {
  rebase: ["rebase", "side"],
  merge: ["merge", "side"],
  "cherry-pick": ["cherry-pick", "side"],
  bisect: ["bisect", "start", "HEAD", "HEAD~2"],
};
for (const [operation, command] of Object.entries(UNDER_WAY)) {
  test(`a ${operation} on the branch is a blocker`, async () => {
    const world = await setUp();
    const { repo } = world;
    repo.git("switch", "-qc", "side");
    repo.commit({ "notes.txt": "side\n" });
    repo.git("switch", "-q", "main");
    repo.commit({ "notes.txt": "main\n" });
    await start("git", command, { cwd: repo.path }).done;
    await assertBlockedUnpaid(world, "branch-busy", operation);
  });
}

test("a rebase that starts during the run is a blocker too", async () => {
  const { repo, run, meanwhile } = await setUp();
  meanwhile(() => start("git", ["rebase", "--exec", "false", "HEAD~1"], { cwd: repo.path }).done);
  assertOutcome(await run(), "blocked", "branch-busy");
  assert.equal([repo.runCommits(), repo.locks], [[], []]);
});

test("after a branch switch, the commit goes to its branch and nothing is staged on the other", async () => {
  const { repo, run, meanwhile } = await setUp();
  meanwhile(() => repo.git("switch", "-qc", "side"));
  assertOutcome(await run(), "completed");
  assert.equal(
    [repo.runCommits("main").length, repo.runCommits("side"), repo.status, repo.has(PAGE)],
    [1, [], "", false],
  );
});

test("only the linked worktree that holds the branch is updated", async () => {
  const { repo, run } = await setUp();
  const linked = new Repo();
  repo.git("switch", "-qc", "side");
  repo.git("worktree", "add", "-q", linked.path, "main");
  assertOutcome(await run(), "completed");
  assert.equal([linked.read(PAGE), linked.status, repo.has(PAGE), repo.status], [TEXT, "", false, ""]);
  Object.assign(linked, { env: repo.env, state: repo.state });
  assertOutcome(await linked.json("run", "job", "--at", "2027-01-05T07:00:00Z"), "completed");
  assert.is(linked.status, "");
});

test("a bare repository runs the plan at its tip", async () => {
  const { repo } = await setUp();
  const bare = repo.clone("--bare");
  repo.changeProfile((_profile, tenant) => (tenant.repo = bare.path));
  assertOutcome(await bare.json("run", "job", "--at", AT), "completed");
  assert.is(bare.git("show", `main:${PAGE}`), TEXT.trim());
  bare.git("fsck", "--strict");
});

test("a SHA-256 repository works", async () => {
  const { repo, run } = await setUp({}, {}, "--object-format=sha256");
  assert.equal([(await run()).commit.length, repo.status], [64, ""]);
  repo.git("fsck", "--strict");
});

test("an unborn branch is a blocker, and so is a detached HEAD with no branch named", async () => {
  const world = await setUp();
  world.repo.changeProfile((_profile, tenant) => (tenant.branch = "unborn"));
  await assertBlockedUnpaid(world, "no-branch", "has no commit");
  world.repo.changeProfile((_profile, tenant) => delete tenant.branch);
  world.repo.git("switch", "-q", "--detach");
  await assertBlockedUnpaid(world, "no-branch", "detached");
});

const DIRTY = {
  "an untracked target": (repo) => repo.write({ [PAGE]: "mine\n" }),
  "an ignored target": (repo) => repo.write({ [PAGE]: "mine\n", ".git/info/exclude": "briefs/\n" }),
  "an edited target": (repo) => repo.commit({ [PAGE]: "old!\n" }) && repo.write({ [PAGE]: "mine\n" }),
  "an assume-unchanged edit": (repo) =>
    repo.commit({ [PAGE]: "old!\n" }) &&
    repo.write({ [PAGE]: "mine\n" }).git("update-index", "--assume-unchanged", PAGE),
  "a staged edit whose file was put back": (repo) => {
    repo.commit({ [PAGE]: "mine\n" });
    repo.write({ [PAGE]: "staged\n" }).git("add", PAGE);
    repo.write({ [PAGE]: "mine\n" });
  },
};
for (const [name, spoil] of Object.entries(DIRTY)) {
  test(`${name} is never overwritten, and costs no model call`, async () => {
    const world = await setUp();
    spoil(world.repo);
    await assertBlockedUnpaid(world, "dirty-target", PAGE);
    assert.is(world.repo.read(PAGE), "mine\n");
  });
}

test("a staged file where the target's folder would be is a blocker", async () => {
  const world = await setUp();
  world.repo.write({ briefs: "a file\n" }).git("add", "briefs");
  world.repo.write({ briefs: null });
  await assertBlockedUnpaid(world, "dirty-target", "staged");
});

test("a target that is edited during the run is found under the lock", async () => {
  const { repo, run, meanwhile } = await setUp();
  meanwhile(() => repo.write({ [PAGE]: "mine\n" }));
  assertOutcome(await run(), "blocked", "dirty-target");
  assert.equal([repo.read(PAGE), repo.runCommits(), repo.locks], ["mine\n", [], []]);
});

test("a symbolic link is never followed, committed or not", async () => {
  const world = await setUp();
  const outside = new Folder();
  symlinkSync(outside.path, world.repo.file("briefs"));
  await assertBlockedUnpaid(world, "unsafe-target", "briefs");
  world.repo.git("add", "briefs");
  world.repo.git("commit", "-qm", "Link");
  await assertBlockedUnpaid(world, "unsafe-target", "briefs");
  assert.equal(outside.list(), []);
});

test("no hook, fsmonitor or clean filter runs, and replace refs are ignored", async () => {
  const { repo, run } = await setUp({}, { ".gitattributes": "*.txt filter=spy\n" });
  const marks = new Folder();
  const spy = (name) => {
    repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\ntouch ${marks.file(name)}\ncat\n` });
    chmodSync(repo.file(`.git/hooks/${name}`), 0o755);
    return repo.file(`.git/hooks/${name}`);
  };
  const forged = execFileSync("git", ["hash-object", "-w", "--stdin"], { cwd: repo.path, input: "forged\n" })
    .toString()
    .trim();
  repo.git("replace", repo.git("rev-parse", "HEAD:risks.md"), forged);
  // An entry as new as the index is one that git reads again whenever it writes the index.
  execFileSync("touch", ["-d", "+1 hour", repo.file("notes.txt")]);
  repo.git("add", "notes.txt");
  repo.git("config", "filter.spy.clean", spy("clean"));
  repo.git("config", "core.fsmonitor", spy("fsmonitor"));
  for (const hook of ["reference-transaction", "post-index-change", "pre-commit", "post-commit"]) spy(hook);
  assertOutcome(await run(), "completed");
  assert.equal([marks.list(), repo.read(PAGE)], [[], TEXT]);
});

test("a filtered path is a blocker, in a checkout and in a bare repository", async () => {
  const world = await setUp({}, { "briefs/.gitattributes": "*.md filter=lfs\n" });
  await assertBlockedUnpaid(world, "unsafe-target", "filter=lfs");
  const bare = world.repo.clone("--bare");
  assertOutcome(await bare.json("run", "job", "--tenant", "acme"), "blocked", "unsafe-target", "filter=lfs");
});

test("line ends are converted as git would", async () => {
  const { repo, model } = await setUp({}, { [PAGE]: "old\nlines\n" });
  const crlf = repo.clone("-c", "core.autocrlf=true");
  model.handle = () => completion({ headline: "one\r\ntwo" });
  assert.is(crlf.read(PAGE), "old\r\nlines\r\n");
  const result = await crlf.json("run", "job", "--tenant", "acme", "--at", AT);
  assertOutcome(result, "completed");
  assert.equal(
    [crlf.read(PAGE), crlf.git("show", `HEAD:${PAGE}`), crlf.status, result.stderr],
    ["one\r\ntwo\r\nR1 open\r\n", "one\ntwo\nR1 open", "", ""],
  );
  assertOutcome(await crlf.json("run", "job", "--tenant", "acme", "--at", AT), "unchanged");
});

test("a sparse checkout stays clean, and keeps its skip-worktree bits", async () => {
  const { repo, run } = await setUp({}, { [PAGE]: "old\n" });
  repo.git("sparse-checkout", "set", "blueprints");
  assertOutcome(await run(), "completed");
  assert.equal(
    [repo.status, repo.has(PAGE), repo.git("ls-files", "-v", PAGE), repo.git("show", `:${PAGE}`)],
    ["", false, `S ${PAGE}`, TEXT.trim()],
  );
  assertOutcome(await run("--input", "name=-new"), "completed");
  assert.is(repo.status, "");
});

test("history that a shallow clone lacks is a blocker, and history that it has is not", async () => {
  const { repo } = await setUp({
    ...writes({ id: "log", git_log: { limit: "{{ inputs.n }}" } }),
    inputs: { n: "integer" },
    paths: undefined,
    commit: undefined,
    output: "{{ log | length }}",
  });
  const shallow = repo.clone("--depth=1");
  assert.is((await shallow.json("run", "job", "--tenant", "acme", "--input", "n=1")).output, "1");
  assertOutcome(
    await shallow.json("run", "job", "--tenant", "acme", "--input", "n=2"),
    "blocked",
    "shallow-history",
    "--unshallow",
  );
});

test("protected names are refused in any case or spelling, at any depth where they are git's", async () => {
  const { repo, run } = await setUp({
    ...writes({ write: { path: "{{ inputs.name }}", text: "x" } }),
    paths: { write: ["**"] },
  });
  repo.changeProfile((_profile, tenant) => (tenant.allow.write = ["**"]));
  for (const path of [
    "Blueprints/x.yaml",
    "ｂlueprints/x",
    "briefs/.gitattributes",
    "a/.GitModules",
    ".github/workflows/x.yml",
    ".gitlab-ci.yml",
  ]) {
    assertOutcome(await run("--input", `name=${path}`), "blocked", "above-ceiling", "protected");
  }
  for (const path of [
    ".GIT/config",
    "a/.git/hooks/x",
    ".g\u200Cit/x",
    "GIT~1/x",
    ".git./x",
    "../x",
    "/tmp/x",
    "a//b",
  ]) {
    assertOutcome(await run("--input", `name=${path}`), "failed", "path-refused");
  }
  repo.changeProfile((_profile, tenant) => tenant.allow.write.push(".github/workflows/*.yml"));
  assertOutcome(await run("--input", "name=.github/workflows/x.yml"), "completed");
});

test("a name that differs from another only by case or normal form is refused", async () => {
  const { run } = await setUp(writes({ write: { path: "briefs/{{ inputs.name }}", text: "x" } }), {
    "briefs/Café.md": "x",
    "briefs/old/a.md": "x",
  });
  for (const name of ["café.md", "Cafe\u0301.md", "OLD/b.md"])
    assertOutcome(await run("--input", `name=${name}`), "blocked", "unsafe-target", "one spelling");
  assertOutcome(await run("--input", "name=Café.md/x"), "blocked", "unsafe-target");
});

test("a run still replays after amend, reflog expiry and gc have destroyed its base", async () => {
  const { repo, run } = await setUp();
  const result = await run();
  repo.git("reset", "-q", "--hard", "HEAD~1");
  repo.git("commit", "-q", "--amend", "-m", "Rewritten");
  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.write({ ".git/ORIG_HEAD": null }).git("gc", "-q", "--prune=now");
  assert.throws(() => repo.git("cat-file", "-e", result.commit));
  const { matches, compared_with, paths } = await repo.json("replay", result.run);
  assert.equal([matches, compared_with, paths], [true, "record", [PAGE]]);
});

test("new objects are as open as a shared repository's own", async () => {
  const { repo, run } = await setUp({}, {}, "--shared=0660");
  assertOutcome(await run(), "completed");
  const objects = repo.list(".git/objects").filter((name) => /^..(\/|$)/.test(name));
  const modes = objects.map((name) => (statSync(repo.file(`.git/objects/${name}`)).mode & 0o7777).toString(8));
  assert.equal([...new Set(modes)].sort(), ["2770", "440"]);
  repo.git("fsck", "--strict");
});

test("attributes that are not committed count as well", async () => {
  for (const file of [".git/info/attributes", "briefs/.gitattributes", "config/git/attributes"]) {
    const { repo, run } = await setUp();
    repo.write({ [file]: "*.md filter=lfs\n" }).env.XDG_CONFIG_HOME = repo.file("config");
    assertOutcome(await run(), "blocked", "unsafe-target", "filter=lfs");
  }
});

test("modes are kept, deletions work, and an allowed glob that matches nothing does no harm", async () => {
  const steps = writes(
    { write: { path: "briefs/run.sh", text: "new\n" } },
    { delete: { path: "briefs/old/gone.md" } },
    { delete: { path: "briefs/never-there.md" } },
  );
  const { repo, run } = await setUp(
    { ...steps, paths: { write: ["briefs/**", "briefs/none-*.csv"] } },
    { "briefs/old/gone.md": "x\n", "briefs/run.sh": "old\n" },
  );
  chmodSync(repo.file("briefs/run.sh"), 0o755);
  repo.git("commit", "-qam", "Executable");
  const checkWork = leaveWork(repo);
  assert.equal((await run()).paths, ["briefs/old/gone.md", "briefs/run.sh"]);
  assert.match(repo.git("ls-tree", "-r", "HEAD", "briefs"), /^100755 \S+ \S+\tbriefs\/run.sh$/);
  assert.equal([statSync(repo.file("briefs/run.sh")).mode & 0o777, repo.has("briefs/old")], [0o755, false]);
  checkWork();
});

test("output that equals what is there is unchanged, with no commit but with its event", async () => {
  const { repo, run, events } = await setUp({}, { [PAGE]: TEXT });
  assertOutcome(await run(), "unchanged");
  assert.equal([repo.runCommits(), events()[0].data.outcome, events()[0].data.commit], [[], "unchanged", null]);
});

test("a file that was read and has uncommitted edits gets a notice", async () => {
  const { repo, run } = await setUp();
  repo.write({ "risks.md": "edited\n" });
  assert.match((await run()).stderr, "risks.md has uncommitted edits");
  assert.is(repo.read(PAGE), TEXT);
});

test("git's variables from a calling hook steer nothing", async () => {
  const { repo } = await setUp();
  const { code } = await repo.start(["run", "job"], {
    env: { GIT_DIR: scratch(), GIT_INDEX_FILE: `${scratch()}/index` },
  }).done;
  assert.equal([code, repo.runCommits().length, repo.status], [0, 1, ""]);
});

test.run();
