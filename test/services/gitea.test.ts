import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { argumentsFor, CRASHING } from "../support/crashes.ts";
import { assertOutcome, PUSH, setUp } from "../support/job.ts";
import { assertNoLeak } from "../support/leaks.ts";
import { Folder, until } from "../support/rig.ts";
import { needing, startGitea, stopServices } from "../support/services.ts";

const withGitea = needing("gitea");
const PULL = { publish: { pull_request: { remote: "origin", base: "main" } } };
let starting;
let count = 0;
test.after(stopServices);

async function hosted(changes) {
  const gitea = await (starting ??= startGitea());
  const [world, name] = [await setUp(changes), `repo${++count}`];
  await gitea.api("POST", "user/repos", { name, private: true, default_branch: "main" });
  const url = `${gitea.url}/acme/${name}.git`;
  const git = (repo, command, ...args) =>
    repo.git("-c", `http.extraHeader=Authorization: token ${gitea.token}`, command, "-q", url, ...args);
  git(world.repo, "push", "main");
  world.repo.env.GIT_TOKEN_FOR_TESTS = gitea.token;
  world.repo.changeProfile(
    (_profile, tenant) =>
      (tenant.remotes.origin = {
        url,
        token: { env: "GIT_TOKEN_FOR_TESTS" },
        forge: { api: "gitea", url: `${gitea.url}/api/v1`, repo: `acme/${name}` },
      }),
  );
  const api = (method, path, body) => gitea.api(method, `repos/acme/${name}/${path}`, body);
  await until(async () => (await api("GET", "branches/main")).status === 200);
  return {
    ...world,
    api,
    git,
    token: gitea.token,
    tip: (ref) => git(world.repo, "ls-remote", ref).split("\t")[0],
    pulls: async () => (await api("GET", "pulls?state=all")).json,
  };
}

withGitea("a push goes through with a token that is in no argument list, file or log", async () => {
  const { repo, run, tip, token, events } = await hosted(PUSH);
  const spy = new Folder();
  spy.write({
    git: `#!/bin/sh\necho "$@" >> ${spy.file("calls")}\n[ -f "$GIT_DIR/config" ] && cat "$GIT_DIR/config" >> ${spy.file("calls")}\nexec ${execFileSync("which", ["git"]).toString().trim()} "$@"\n`,
  });
  chmodSync(spy.file("git"), 0o755);
  repo.env.PATH = `${spy.path}:${process.env.PATH}`;
  const result = await run();
  delete repo.env.PATH;
  assertOutcome(result, "completed");
  assert.equal([tip("refs/heads/main"), repo.head], [result.commit, result.commit]);
  assert.match(spy.read("calls"), "force-with-lease");
  await assertNoLeak(repo, [token, `x-access-token:${token}`], [spy.read("calls"), result, events()]);

  repo.env.GIT_TOKEN_FOR_TESTS = "a-token-that-is-wrong";
  assertOutcome(await run(), "blocked", "remote-unreachable");
});

withGitea("a protected branch fails the run in Gitea's words, and leaves nothing behind", async () => {
  const { repo, run, api, tip, events } = await hosted(PUSH);
  const head = repo.head;
  await api("POST", "branch_protections", { rule_name: "main", enable_push: false });
  assertOutcome(await run(), "failed", "push-rejected", "protected branch");
  assert.equal([tip("refs/heads/main"), repo.head, repo.status, events()], [head, head, "", []]);
});

withGitea("a pull request comes from a branch of its own, after approval, and main is not touched", async () => {
  const { repo, run, api, tip, pulls, events } = await hosted({ ...PULL, approval: true });
  const head = repo.head;
  await api("POST", "branch_protections", { rule_name: "main", enable_push: false });
  const { run: id } = await run();
  assert.equal(await pulls(), []);
  const { commit } = await repo.json("approve", id);
  const [{ number, html_url, title, head: source }] = await pulls();
  assert.equal([title, source.sha, tip("refs/heads/main"), repo.head], ["Brief for 2027-01-04", commit, head, head]);
  assert.equal(events()[0].data.published, {
    remote: "origin",
    ref: `refs/heads/blueplan/job/${id}`,
    commit,
    pull_request: { number, url: html_url },
  });
});

withGitea("killed anywhere after its commit was made, a run opens one pull request", async () => {
  const { repo, pulls } = await hosted(PULL);
  const log = new Folder();
  await repo.start(argumentsFor("count"), { node: CRASHING, env: { CRASH_LOG: log.file("points") } }).done;
  const points = log.read("points").trim().split("\n");
  const made = points.findLastIndex((point) => point.startsWith("after renameSync tmp_obj"));
  let expected = 1;
  for (const [i, point] of points.entries()) {
    if (i <= made || point.startsWith("before")) continue;
    await repo.start(argumentsFor(`k${i}`), { node: CRASHING, env: { CRASH_AT: String(i + 1), CRASH_CHILDREN: "1" } })
      .done;
    assertOutcome(await repo.json(...argumentsFor(`k${i}`)), "completed");
    assert.is((await pulls()).length, ++expected, point);
  }
});

withGitea(
  "a person's commit on the pull request's branch stays, and a branch deleted after merging is no error",
  async () => {
    const { repo, api, git, tip, pulls } = await hosted(PULL);
    const first = await repo.json(...argumentsFor("k"));
    const theirs = repo.clone();
    git(theirs, "pull", first.published.ref);
    const later = theirs.commit({ "fix.txt": "x\n" });
    git(theirs, "push", `HEAD:${first.published.ref}`);

    const again = () => repo.json(...argumentsFor("k"), "--state", new Folder().path);
    assert.equal([(await again()).published, tip(first.published.ref)], [first.published, later]);
    await until(
      async () => (await api("POST", "pulls/1/merge", { Do: "merge", delete_branch_after_merge: true })).status === 200,
    );
    await until(() => tip(first.published.ref) === "");
    const { exit, commit } = await again();
    assert.equal([exit, commit, (await pulls()).length, tip(first.published.ref)], [0, first.commit, 1, ""]);
  },
);

test.run();
