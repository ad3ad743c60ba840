import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, JOB, PAGE, setUp } from "../support/job.ts";
import { completion } from "../support/servers.ts";

const [read, ask, write] = JOB.steps;
const withText = (text, path = write.write.path) => ({
  ...JOB,
  steps: [read, ask, { ...write, write: { path, text } }],
});
const verdicts = ({ runs }) => runs.map(({ verdict, clean }) => `${verdict}${clean ? ", clean" : ""}`);

/** Two runs, on different bases. */
async function withHistory() {
  const world = await setUp();
  await world.run();
  world.repo.commit({ "risks.md": "R1 closed\n" });
  await world.run("--input", "name=-b");
  return world;
}

test("compare runs a candidate on each past base with its recorded answers, and commits and sends nothing", async () => {
  const { repo, model, hook } = await withHistory();
  const same = await repo.json("compare", "job");
  assert.equal([same.exit, verdicts(same)], [0, ["identical, clean", "identical, clean"]]);

  await repo.install({
    "blueprints/job.yaml": { ...withText("# {{ brief.headline }}\n{{ risks }}"), commit: { message: "Brief" } },
  });
  const head = repo.head;
  const changed = await repo.json("compare", "job");
  assert.equal([changed.exit, verdicts(changed)], [1, ["different, clean", "different, clean"]]);
  assert.match(changed.runs[1].diff, `+++ b/${PAGE}\n@@ -1,2 +1,2 @@\n-All quiet\n+# All quiet\n R1 open\n`);
  assert.equal(changed.runs[0].differences, ['the commit message is "Brief", and was "Brief for 2027-01-04"']);
  assert.equal(verdicts(await repo.json("compare", "job", "--plan", "previous", "--last", "1")), ["different, clean"]);
  assert.equal(
    [repo.head, repo.status, model.requests.length, hook.requests.length, (await repo.json("runs")).runs.length],
    [head, "", 2, 2, 2],
  );
  assert.is((await repo.json("ledger", "verify")).ok, true);
});

test("a candidate that fails or writes elsewhere is not clean, and one above the ceiling is not run", async () => {
  const { repo } = await withHistory();
  await repo.install({ "blueprints/job.yaml": withText("{{ brief.headline }}", "briefs/other.md") });
  assert.equal(verdicts(await repo.json("compare", "job")), ["different", "different"]);
  await repo.install({
    "blueprints/job.yaml": { ...JOB, steps: [...JOB.steps, { assert: { that: "'open' in risks" } }] },
  });
  assert.equal(verdicts(await repo.json("compare", "job")), ["failed", "identical, clean"]);
  repo.changeProfile((_profile, tenant) => (tenant.allow.write = []));
  assert.is((await repo.json("compare", "job")).error.code, "above-ceiling");
});

test("a changed prompt is named, is asked only with --ask, and is paid for once", async () => {
  const { repo, model } = await withHistory();
  await repo.install({
    "blueprints/job.yaml": {
      ...JOB,
      steps: [read, { ...ask, generate: { ...ask.generate, prompt: "New: {{ risks }}" } }, write],
    },
  });
  const [offline] = (await repo.json("compare", "job")).runs;
  assert.equal([offline.diff, offline.differences.length, model.requests.length], ["", 2, 2]);
  model.handle = () => completion({ headline: "Loud" });
  await repo.json("compare", "job", "--ask");
  assert.match((await repo.json("compare", "job")).runs[0].diff, "+Loud");
  assert.is(model.requests.length, 4);
});

test("an old job's commits are compared by their files, on their parents and slots", async () => {
  const { repo } = await setUp({ schedule: { cron: "55 23 * * *" } });
  assert.match((await repo.json("compare", "job")).error.message, "--commits");
  repo.commit(
    { "briefs/2026-12-01.md": "All quiet\nR1 open\n", "logo.png": Buffer.from([0xff, 0]) },
    "Old job",
    "2026-12-02T00:05:00Z",
  );
  repo.commit({ "risks.md": "R1 closed\n" });
  const unasked = await repo.json("compare", "job", "--commits");
  assert.equal([unasked.runs[0].error.code, unasked.evidence.runs], ["answer-missing", 0]);
  assert.equal(verdicts(await repo.json("compare", "job", "--commits", "--ask")), ["identical, clean"]);
});

test("a pin rolls back in one command, outlives history, and stays under the ceiling", async () => {
  const { repo, run } = await setUp();
  await repo.install({ "blueprints/job.yaml": withText("New {{ brief.headline }}") });
  assert.is((await repo.json("pin", "job", "previous")).exit, 2);
  assert.match((await repo.json("pin", "job", "0123456", "--reason", "x")).error.message, 'no plan "0123456"');
  const { pin } = await repo.json("pin", "job", "previous", "--reason", "Too loud");
  const listed = await repo.json("pin", "job");
  assert.equal([listed.pin, listed.versions.map(({ digest }) => digest === pin.digest)], [pin, [false, true]]);

  repo.git("update-ref", "refs/heads/main", repo.git("commit-tree", "-m", "Squashed", "HEAD^{tree}"));
  const result = await run();
  assert.equal([repo.read(PAGE), (await repo.json("show", "last")).plan], ["All quiet\nR1 open\n", pin.digest]);
  assert.match(result.stderr, /pinned at .*: Too loud/);
  await repo.json("pin", "job", "--release");
  await run();
  assert.is(repo.read(PAGE), "New All quiet");
  repo.changeProfile((_profile, tenant) => (tenant.allow.write = []));
  assert.is((await repo.json("pin", "job", pin.digest.slice(7, 15), "--reason", "x")).error.code, "above-ceiling");
  assert.match((await repo.cli("ledger", "export")).stdout, /"pinned".*"by":.*"Too loud"[^]*"unpinned"/);
});

test("an owner's approval holds for one digest, after its pilot, and doctor never grants it", async () => {
  const { repo, run, model } = await withHistory();
  repo.changeProfile((_profile, tenant) => (tenant.plan_approval = { owners: ["ada"] }));
  const again = (name) => run("--input", `name=-${name}`);
  const approve = (...args) => repo.json("approve", "--plan", "job", "--by", "ada", ...args);
  assert.is((await repo.json("doctor", "job")).exit, 3);
  assertOutcome(await again("c"), "blocked", "plan-unapproved", "ada can run");
  assert.is((await repo.json("approve", "--plan", "job", "--by", "eve")).exit, 2);
  assert.is((await approve("--digest", "0123456")).exit, 2);
  assert.is(model.requests.filter(({ method }) => method === "POST").length, 2);
  assert.is((await approve()).may_run, true);
  assertOutcome(await again("c"), "completed");

  await repo.install({ "blueprints/job.yaml": withText("New {{ brief.headline }}") });
  assertOutcome(await again("d"), "blocked", "plan-unapproved");
  assert.is((await approve("--pilot", "2")).may_run, false);
  for (const _twice of [1, 2]) await repo.json("compare", "job", "--last", "1");
  assertOutcome(await again("d"), "blocked", "plan-unapproved", "1 of the 2 clean shadow runs");
  await repo.json("compare", "job", "--last", "2");
  assert.match((await repo.cli("doctor", "job")).stdout, /2 of 2 are clean[^]*pilot of 2 is complete/);
  assertOutcome(await again("d"), "completed");

  await repo.json("reject", "--plan", "job", "--by", "ada");
  assertOutcome(await again("e"), "blocked", "plan-unapproved");
  await repo.json("pin", "job", "previous", "--reason", "Back");
  assertOutcome(await again("e"), "completed");
});

test.run();
