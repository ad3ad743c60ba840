// Git's traps around a push.
import { createHash } from "node:crypto";
import { chmodSync, readdirSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { AT, assertOutcome, leaveWork, PAGE, PUSH, setUp } from "../support/job.ts";
import { Repo, scratch, until } from "../support/rig.ts";
import { serve } from "../support/servers.ts";

function installHook(remote, name, script) {
  remote.write({ [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(remote.file(`hooks/${name}`), 0o755);
}

function personPushes(remote, files) {
  const theirs = remote.clone();
  const commit = theirs.commit(files);
  theirs.git("push", "-q");
  return commit;
}

test("a push is verified, the local branch follows, and the event carries the ref", async () => {
  const { repo, remote, run, events } = await setUp(PUSH);
  const checkWork = leaveWork(repo);
  const { commit } = await run();
  assert.equal([remote.head, repo.head, repo.has(PAGE)], [commit, commit, true]);
  assert.equal(events()[0].data.published, { remote: "origin", ref: "refs/heads/main", commit });
  checkWork();
});

test("nothing is pushed unless it is declared, and granted", async () => {
  const local = await setUp();
  const remote = local.repo.clone("--bare");
  local.repo.git("remote", "add", "origin", remote.path);
  assert.equal([(await local.run()).published, remote.runCommits()], [null, []]);

  const { repo, run, model } = await setUp(PUSH);
  repo.changeProfile((_profile, tenant) => delete tenant.allow.publish);
  assertOutcome(await run(), "blocked", "above-ceiling", 'publish: { origin: ["main"] }');
  assert.is(model.requests.length, 0);
});

test("local commits that the remote lacks block before the model is called", async () => {
  const { repo, remote, run, model } = await setUp(PUSH);
  const before = remote.head;
  repo.commit({ "private.txt": "not for the remote\n" });
  assertOutcome(await run(), "blocked", "unpushed-commits");
  assert.equal([remote.head, model.requests.length], [before, 0]);
});

test("after a person pushes, before or during the run, it builds on their commit", async () => {
  const { repo, remote, run, meanwhile } = await setUp(PUSH);
  personPushes(remote, { "risks.md": "R1 closed\n", "logo.png": Buffer.from([0, 255, 13, 10]) });
  let during;
  meanwhile(() => (during = personPushes(remote, { "other.txt": "x\n" })));
  assertOutcome(await run(), "completed");
  assert.equal(
    [remote.git("rev-parse", "main^"), repo.head, repo.read(PAGE), repo.status],
    [during, remote.head, "All quiet\nR1 closed\n", ""],
  );
});

test("a checkout whose uncommitted work is in the way stays behind, and says so", async () => {
  const { repo, remote, run } = await setUp(PUSH);
  personPushes(remote, { "notes.txt": "theirs\n" });
  const [head, checkWork] = [repo.head, leaveWork(repo)];
  const result = await run();
  assert.equal([result.outcome, remote.head, repo.head], ["completed", result.commit, head]);
  assert.match(result.stderr, "did not follow");
  checkWork();
});

test("a commit that the remote purged during the run is not published again", async () => {
  const { remote, run, meanwhile } = await setUp(PUSH);
  const clean = remote.head;
  personPushes(remote, { "leak.txt": "oops\n" });
  meanwhile(() => remote.git("update-ref", "refs/heads/main", clean));
  assertOutcome(await run(), "completed");
  assert.is(remote.git("rev-parse", "main^"), clean);
});

test("somebody committing right after the push does not make it a failure", async () => {
  const { remote, run } = await setUp(PUSH);
  installHook(
    remote,
    "post-receive",
    'git update-ref refs/heads/main $(git -c user.name=x -c user.email=x@example.org commit-tree -p main -m later "main^{tree}")',
  );
  const result = await run();
  assertOutcome(result, "completed");
  assert.is(remote.git("rev-parse", "main^"), result.commit);
});

test("the repository's own config redirects nothing and publishes no tag", async () => {
  const { repo, remote, run } = await setUp(PUSH);
  const decoy = repo.clone("--bare");
  repo.git("tag", "-a", "-m", "private", "private");
  const settings = {
    "remote.origin.url": decoy.path,
    "remote.origin.pushurl": decoy.path,
    [`url.${decoy.path}.insteadOf`]: remote.path,
    "push.followTags": "true",
  };
  for (const [name, value] of Object.entries(settings)) repo.git("config", name, value);
  assertOutcome(await run(), "completed");
  assert.equal([remote.runCommits().length, remote.git("tag"), decoy.runCommits()], [1, "", []]);
});

test("a rejected push fails in the remote's words, leaves nothing behind, and is retried without a new call", async () => {
  const { repo, remote, run, model, events } = await setUp(PUSH);
  const head = repo.head;
  installHook(remote, "pre-receive", "echo 'frozen until Monday' >&2; exit 1");
  const failed = await run();
  assertOutcome(failed, "failed", "push-rejected", /push to main on origin.*frozen until Monday/);
  assert.equal([repo.head, repo.status, events(), failed.commit], [head, "", [], null]);
  remote.write({ "hooks/pre-receive": null });
  assertOutcome(await repo.json("retry", failed.run), "completed");
  assert.is(model.requests.length, 1);
});

test("a push that cannot be confirmed is pending, and recover confirms it", async () => {
  const { repo, remote, run, events } = await setUp(PUSH);
  installHook(remote, "post-receive", "mv HEAD HEAD.away");
  assertOutcome(await run(), "pending", "commit-unconfirmed");
  assert.equal([events(), (await repo.json("recover")).exit], [[], 4]);
  remote.write({ HEAD: remote.read("HEAD.away") });
  assert.is((await repo.json("recover")).exit, 0);
  assert.equal([remote.runCommits().length, repo.head, events().length], [1, remote.head, 1]);
});

test("a tenant whose repository is a URL commits by pushing, and needs the grant", async () => {
  for (const [changes, outcome] of [
    [PUSH, "completed"],
    [{}, "blocked"],
  ]) {
    const { repo } = await setUp(changes);
    const remote = repo.clone("--bare");
    repo.changeProfile((_profile, tenant) =>
      Object.assign(tenant, { repo: `file://${remote.path}`, remotes: undefined }),
    );
    const elsewhere = Object.assign(new Repo(scratch()), { env: repo.env });
    assert.is((await elsewhere.json("run", "job", "--tenant", "acme")).outcome, outcome);
    assert.is(remote.runCommits().length, outcome === "completed" ? 1 : 0);
  }
});

test("a publishing run is skipped only if the file is at the remote", async () => {
  const { repo, remote, run, events } = await setUp({ ...PUSH, skip_if_exists: "briefs/{{ run.date }}.md" });
  repo.commit({ [PAGE]: "by hand\n" });
  assertOutcome(await run(), "blocked", "unpushed-commits");
  repo.git("push", "-q", remote.path, "main");
  assertOutcome(await run(), "skipped");
  assert.equal(
    events().map(({ data }) => [data.outcome, data.published.commit, "result" in data]),
    [["skipped", remote.head, false]],
  );
});

test("a pull request on GitHub is opened once, however its answers go", async () => {
  const { repo, remote, run, events } = await setUp({ publish: { pull_request: { remote: "origin", base: "main" } } });
  const pulls = [];
  const github = await serve(({ method, url, json }) => {
    if (method === "GET")
      return {
        json: pulls.filter(({ head }) => new URL(url, "http://x").searchParams.get("head") === `acme:${head.ref}`),
      };
    pulls.push({
      number: 7,
      html_url: "https://example.org/pull/7",
      head: { ref: json.head, sha: "" },
      title: json.title,
    });
    return { status: 502 };
  });
  repo.changeProfile((_profile, tenant) =>
    Object.assign(tenant.remotes.origin, {
      token: "github-token-123",
      forge: { api: "github", url: github.url, repo: "acme/notes" },
    }),
  );
  const head = repo.head;
  const first = await run("--key", "k");
  assertOutcome(first, "pending", "commit-unconfirmed", "HTTP 502");
  const second = await repo.json("run", "job", "--at", AT, "--key", "k");
  assertOutcome(second, "completed");
  assert.equal([pulls.map(({ title }) => title), repo.head, remote.head], [["Brief for 2027-01-04"], head, head]);
  assert.equal(events()[0].data.published, {
    remote: "origin",
    ref: `refs/heads/blueplan/job/${first.run}`,
    commit: second.commit,
    pull_request: { number: 7, url: "https://example.org/pull/7" },
  });
  assert.is(github.requests[0].headers.authorization, "Bearer github-token-123");
});

test("a mirror's loose objects are packed once there are many", async () => {
  const { repo, remote } = await setUp(PUSH);
  repo.changeProfile((_profile, tenant) => (tenant.repo = `file://${remote.path}`));
  const operator = Object.assign(new Repo(), { env: repo.env, state: repo.state });
  const run = (name) => operator.json("run", "job", "--tenant", "acme", "--input", `name=${name}`);
  await run("a");
  const mirror = new Repo(`${repo.state}/mirrors/${readdirSync(`${repo.state}/mirrors`)[0]}`);
  // Git judges by this one folder of the 256.
  const sampled = Array.from({ length: 12_000 }, (_unset, i) => `${i}`).filter((text) =>
    createHash("sha1").update(`blob ${text.length}\0${text}`).digest("hex").startsWith("17"),
  );
  const blobs = new Repo().write(Object.fromEntries(sampled.map((text) => [text, text])));
  mirror.git("hash-object", "-w", ...sampled.map(blobs.file));
  const first = `objects/${remote.head.replace(/^../, "$&/")}`;
  assert.is(mirror.has(first), true);
  assertOutcome(await run("b"), "completed");
  await until(() => !mirror.has(first) && !mirror.has("gc.pid"));
});

test.run();
