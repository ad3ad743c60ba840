// Approval, and an operator's bad day.
import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { digest } from "../../runtime/core/plan.ts";
import { AT, assertOutcome, JOB, PAGE, PUSH, setUp } from "../support/job.ts";
import { Folder, isOnPath, Repo, until } from "../support/rig.ts";
import { completion, never } from "../support/servers.ts";

const numbered = (_request, count) => completion({ headline: `Answer ${count}` });

test("an approval commits the exact diff that was shown, and holds no lease meanwhile", async () => {
  const { repo, run, model, events } = await setUp({ approval: true });
  model.handle = numbered;
  const waiting = await run("--key", "k");
  assertOutcome(waiting, "pending", "approval-needed");
  assertOutcome(await run("--key", "k"), "pending", "approval-needed");
  assertOutcome(await run("--input", "name=-other"), "pending", "approval-needed");
  const { diff, approval } = await repo.json("show", waiting.run);
  assert.match(diff, "+Answer 1");
  assert.equal([repo.runCommits(), events()], [[], []]);

  repo.commit({ "notes.txt": "unrelated\n" });
  assert.is((await repo.json("approve", waiting.run, "--digest", "0000")).exit, 2);
  assertOutcome(
    await repo.json("approve", waiting.run.slice(0, 8), "--digest", approval.digest, "--by", "ops"),
    "completed",
  );
  assert.equal(
    [repo.read(PAGE), model.requests.length, events().length, (await repo.json("show", waiting.run)).approval.by],
    ["Answer 1\nR1 open\n", 2, 1, "ops"],
  );
});

test("an approval covers no other diff, plan or ceiling", async () => {
  const { repo, run } = await setUp({ approval: true });
  const { run: id } = await run();
  repo.commit({ "risks.md": "R1 closed\n" });
  assertOutcome(await repo.json("approve", id), "pending", "approval-needed");
  assert.match((await repo.json("show", id)).diff, "+R1 closed");

  await repo.install({ "blueprints/job.yaml": { ...JOB, approval: true, rollback: "changed" } });
  assertOutcome(await repo.json("approve", id), "failed", "approval-expired", "plan has changed");
  assertOutcome(await repo.json("retry", id), "pending", "approval-needed");
  repo.changeProfile((_profile, tenant) => (tenant.allow.write = []));
  assertOutcome(await repo.json("approve", id), "blocked", "above-ceiling");
  assert.equal(repo.runCommits(), []);
});

test("a wait runs out, and a rejected diff is not proposed again", async () => {
  const expiring = await setUp({ approval: { expires: "1ms" } });
  const { run: late } = await expiring.run();
  assertOutcome(await expiring.repo.json("approve", late), "failed", "approval-expired");
  await expiring.run();
  assert.equal(
    (await expiring.repo.json("recover")).runs.map(({ error }) => error.code),
    ["approval-expired"],
  );

  const { repo, run, model } = await setUp({ approval: true });
  model.handle = numbered;
  const { run: id } = await run();
  const rejected = await repo.json("reject", id, "--reason", "too vague", "--by", "ops");
  assert.equal(
    [rejected.exit, rejected.error.message, (await repo.json("approve", id)).exit],
    [0, "rejected by ops: too vague", 2],
  );
  await repo.json("retry", id);
  assert.match((await repo.json("show", id)).diff, "+Answer 2");
});

test("retry reuses paid answers, except the one that caused the failure", async () => {
  const ask = (id, prompt) => ({ id, generate: { prompt, schema: JOB.steps[1].generate.schema } });
  const steps = [
    ask("first", "One"),
    ask("second", "Two {{ first.headline }}"),
    { assert: { that: "second.headline != 'Answer 2'" } },
    { id: "extra", read: { path: "risks.md" } },
    { write: { path: PAGE, text: "{{ first.headline }}, {{ second.headline }}, {{ extra }}" } },
  ];
  const { repo, run, model } = await setUp({ steps, completion: undefined });
  model.handle = numbered;
  repo.commit({ "risks.md": null });
  const { run: id, error } = await run();
  assert.is(error.code, "assertion-failed");
  assertOutcome(await repo.json("retry", id), "failed", "file-missing");
  assert.is((await repo.json("replay", id)).matches, true);
  repo.commit({ "risks.md": "back" });
  assertOutcome(await repo.json("retry", id), "completed");
  assert.equal([repo.read(PAGE), model.requests.length], ["Answer 1, Answer 3, back", 3]);
  assertOutcome(await repo.json("retry", id), "completed");
  assert.is(repo.runCommits().length, 1);
});

test("redo asks afresh for the same slot, replaces what the run wrote, and names what it supersedes", async () => {
  const steps = [...JOB.steps, { append: { path: "briefs/log.md", text: "- {{ brief.headline }}" } }];
  const { repo, run, model, events } = await setUp(
    { steps, skip_if_exists: "briefs/{{ run.date }}.md" },
    { "briefs/log.md": "- earlier\n" },
  );
  model.handle = numbered;
  const first = await run();
  const second = await repo.json("redo", first.run);
  assertOutcome(second, "completed");
  assert.equal([repo.read(PAGE), repo.read("briefs/log.md")], ["Answer 2\nR1 open\n", "- earlier\n- Answer 2\n"]);
  assert.equal(
    [events()[1].data.supersedes, events()[1].data.slot],
    [{ run: first.run, event: events()[0].id, commit: first.commit }, events()[0].data.slot],
  );
  assert.is((await repo.json("replay", second.run)).matches, true);

  repo.commit({ [PAGE]: "corrected by hand\n" });
  assertOutcome(await repo.json("redo", second.run), "blocked", "changed-since", PAGE);
  assertOutcome(await repo.json("revert", second.run), "blocked", "changed-since", PAGE);
});

test("a redo of a redo replaces the whole line, and a skipped run cannot be redone", async () => {
  const { repo, run, model } = await setUp({
    steps: [...JOB.steps, { append: { path: "briefs/log.md", text: "- {{ brief.headline }}" } }],
    skip_if_exists: "briefs/{{ run.date }}.md",
  });
  model.handle = numbered;
  const first = await run();
  for (const expected of ["- Answer 2\n", "- Answer 3\n"])
    assert.equal([(await repo.json("redo", "last")).outcome, repo.read("briefs/log.md")], ["completed", expected]);
  assert.ok((await repo.json("show", first.run)).replaced_by);
  assert.is((await repo.json("redo", (await run()).run)).exit, 2);
});

test("a run that was blocked keeps its inputs, and each attempt has its own --no-hub", async () => {
  const { repo, run, events } = await setUp();
  repo.write({ "blueprints/job.yaml": `${repo.read("blueprints/job.yaml")}# stale\n` });
  const blocked = await run("--input", "name=-x");
  assertOutcome(await run("--key", "k", "--no-hub"), "blocked", "plan-stale");
  await repo.cli("compile");
  assert.equal((await repo.json("retry", blocked.run)).paths, ["briefs/2027-01-04-x.md"]);
  assert.equal([(await run("--key", "k")).event.state, events().length], ["delivered", 2]);
});

test("approve and revert need no model, follow the profile to a moved repository, and hold back an event that is no longer true", async () => {
  const { repo, run, hook } = await setUp({ approval: true });
  const { run: id } = await run();
  repo.env.MODEL_KEY = "";
  renameSync(repo.path, (repo.path += "-moved"));
  repo.changeProfile((_profile, tenant) => (tenant.repo = repo.path));
  hook.handle = () => ({ status: 503 });
  assertOutcome(await repo.json("approve", id), "pending", "event-owed");
  assertOutcome(await repo.json("revert", id), "completed");
  hook.handle = () => ({});
  assert.equal([(await repo.json("recover")).runs[0].error.code, hook.requests.length], ["event-parked", 1]);
});

test("revert takes a commit back once, is pushed if the run was, and sends no completion", async () => {
  const { repo, remote, run, events } = await setUp(PUSH);
  const before = repo.git("rev-parse", "HEAD^{tree}");
  const { run: id } = await run();
  const reverted = await repo.json("revert", id);
  assertOutcome(reverted, "completed");
  assert.is((await repo.json("revert", id)).commit, reverted.commit);
  assert.equal(
    [remote.git("rev-parse", "main^{tree}"), repo.head, repo.status, events().length],
    [before, remote.head, "", 1],
  );
});

test("cancel and Ctrl-C stop a run that waits for its model; after SIGTERM, recover finishes it", async () => {
  const { repo, model } = await setUp();
  const answer = model.handle;
  const hang = async () => {
    model.handle = never;
    const [calls, running] = [model.requests.length, repo.start(["run", "job", "--json"])];
    await until(() => model.requests.length > calls);
    return running;
  };
  const codeOf = async ({ done }) => JSON.parse((await done).stdout).error.code;

  let running = await hang();
  assert.is((await repo.json("runs")).runs[0].outcome, "running");
  assert.equal(
    [(await repo.json("cancel", "last")).exit, await codeOf(running), (await repo.json("cancel", "last")).exit],
    [0, "cancelled", 2],
  );
  running = await hang();
  running.child.kill("SIGINT");
  assert.is(await codeOf(running), "cancelled");
  running = await hang();
  running.child.kill("SIGTERM");
  assert.is(await codeOf(running), "interrupted");
  model.handle = answer;
  assert.equal(
    (await repo.json("recover")).runs.map(({ outcome }) => outcome),
    ["completed"],
  );
});

test("replay needs no network, key or current blueprint, and tells when it differs", async () => {
  const { repo, run, model, hook } = await setUp();
  const { run: id } = await run();
  await Promise.all([model.close(), hook.close()]);
  repo.env.MODEL_KEY = "";
  repo.commit({ blueprints: null, "risks.md": "changed\n" });
  const { matches, compared_with, exit } = await repo.json("replay", id);
  assert.equal([matches, compared_with, exit], [true, "commit", 0]);

  const { default: Database } = await import("libsql");
  new Database(`${repo.state}/state.db`).exec("UPDATE payloads SET body = replace(body, 'All quiet', 'All forged')");
  assert.equal((await repo.json("replay", id)).differences, [`${PAGE} differs`]);
});

test("the HTML report is the same each time, has no script, escapes everything, and carries its digest", async () => {
  const { repo, run, model } = await setUp();
  model.handle = () => completion({ headline: "</pre><script>alert(1)</script>" });
  const { run: id, commit } = await run("--input", "name=<img src=x>");
  const page = (await repo.cli("show", id, "--html")).stdout;
  await sleep(5);
  assert.is((await repo.start(["show", id, "--html"], { env: { TZ: "Asia/Tokyo" } }).done).stdout, page);
  assert.not.match(page, /<script|<img/);
  for (const text of [
    "Risks: R1 open",
    "+&lt;/pre&gt;&lt;script&gt;",
    commit,
    "100 in, 20 out",
    digest(/<main>.*<\/main>/s.exec(page)[0]),
  ])
    assert.match(page, text);
});

test("outside any tenant's repository, an operator's commands cover all tenants", async () => {
  const { repo, run, hook } = await setUp();
  hook.handle = () => ({ status: 503 });
  const { run: id } = await run();
  hook.handle = () => ({});
  const elsewhere = Object.assign(new Repo(), { env: repo.env, state: repo.state });
  assert.equal(
    [(await elsewhere.json("recover")).runs[0].outcome, (await elsewhere.json("show", id)).tenant],
    ["completed", "acme"],
  );
  assertOutcome(await elsewhere.json("run", "job", "--tenant", "acme", "--at", AT), "unchanged");
});

test("commits are signed when the profile says so", async () => {
  assert.ok(isOnPath("ssh-keygen"), "this test needs OpenSSH's client");
  const { repo, run } = await setUp();
  const keys = new Folder();
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "", "-f", keys.file("key")]);
  keys.write({ allowed: `bot@example.org ${keys.read("key.pub")}` });
  repo.changeProfile(
    (profile) =>
      (profile.commits = { name: "Bot", email: "bot@example.org", sign: { format: "ssh", key: keys.file("key") } }),
  );
  repo.git("config", "gpg.ssh.program", "false");
  assertOutcome(await run(), "completed");
  assert.is(
    repo.git(
      "-c",
      "gpg.ssh.program=ssh-keygen",
      "-c",
      `gpg.ssh.allowedSignersFile=${keys.file("allowed")}`,
      "log",
      "-1",
      "--format=%G? %an",
    ),
    "G Bot",
  );
});

test.run();
