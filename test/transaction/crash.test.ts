import { chmodSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { argumentsFor, CRASHING, noteBefore, recoverAndCheck } from "../support/crashes.ts";
import { assertOutcome, leaveWork, PAGE, PUSH, setUp } from "../support/job.ts";
import { Folder, until } from "../support/rig.ts";

for (const [destination, changes] of [
  ["a local commit", {}],
  ["a push", PUSH],
]) {
  for (const withChildren of changes.publish ? [false, true] : [false]) {
    test(`${destination} survives SIGKILL at every durable step, ${withChildren ? "with its children" : "alone"}`, async () => {
      const world = await setUp(changes);
      const { repo } = world;
      const checkWork = leaveWork(repo);
      const log = new Folder();
      await repo.cli(...argumentsFor("first"));
      await repo.start(argumentsFor("count"), { node: CRASHING, env: { CRASH_LOG: log.file("points") } }).done;
      const points = log.read("points").trim().split("\n");
      for (const expected of ["state", "request", "fsync", "renameSync main.lock", "unlinkSync index.lock"])
        assert.ok(points.includes(`after ${expected}`), expected);

      // Nothing durable happens between one step's end and the next one's start, so the ends and the first start cover all.
      for (const [i, point] of points.entries()) {
        if (i > 0 && point.startsWith("before") && points[i - 1].startsWith("after")) continue;
        const before = noteBefore(world);
        const killed = await repo.start(argumentsFor(`k${i}`), {
          node: CRASHING,
          env: { CRASH_AT: String(i + 1), CRASH_CHILDREN: withChildren ? "1" : "" },
        }).done;
        assert.is(killed.signal, "SIGKILL", point);
        await recoverAndCheck(world, `k${i}`, before, checkWork).catch((error) => {
          error.message = `killed ${point} (${i + 1}): ${error.message}`;
          throw error;
        });
      }
      repo.git("fsck", "--strict");
      assert.is((await repo.json("ledger", "verify")).ok, true);
    });
  }
}

const killAt = (repo, point, args, env) => repo.start(args, { node: CRASHING, env: { CRASH_AT: point, ...env } }).done;

test("a dead run is not shown as running, and does not block the next", async () => {
  const { repo, run } = await setUp();
  await killAt(repo, "after request", argumentsFor("dead"));
  assert.equal(
    (await repo.json("runs")).runs.map(({ outcome, error }) => [outcome, error.code]),
    [["failed", "interrupted"]],
  );
  assertOutcome(await run(), "completed");
});

test("the next run finishes a commit that a crash left half done, and sends its event", async () => {
  const { repo, run, events } = await setUp();
  await killAt(repo, "after renameSync main.lock", argumentsFor("dead"));
  assert.throws(() => repo.commit({ "notes.txt": "two\n" }), /index\.lock/, "nobody can commit from the stale index");
  repo.git("checkout-index", "-f", "notes.txt");
  assertOutcome(await run(), "completed");
  assert.equal([repo.runCommits().length, events().length, repo.status], [2, 2, ""]);
});

test("recovery leaves alone a target that a person edited after the crash", async () => {
  const { repo } = await setUp();
  await killAt(repo, "after renameSync main.lock", argumentsFor("k"));
  repo.write({ "briefs/2027-01-04-k.md": "mine\n" });
  assert.is((await repo.json("recover")).exit, 0);
  assert.equal(
    [repo.read("briefs/2027-01-04-k.md"), repo.status, repo.locks],
    ["mine\n", " M briefs/2027-01-04-k.md", []],
  );
});

test("recovery removes only its own locks, and names another's", async () => {
  const { repo } = await setUp();
  await killAt(repo, "after linkSync", argumentsFor("k"));
  repo.write({ ".git/refs/heads/main.lock": "" });
  const [result] = (await repo.json("recover")).runs;
  assert.equal(
    [result.outcome, result.error.code, repo.locks],
    ["blocked", "git-locked", [".git/refs/heads/main.lock"]],
  );
  assert.match(result.error.message, "main.lock");
});

test("a crash while the branch is locked leaves no lock that recovery cannot clear", async () => {
  const { repo } = await setUp();
  await killAt(repo, "before renameSync main.lock", argumentsFor("k"));
  assert.throws(() => repo.git("update-ref", "refs/heads/main", "HEAD~1"), /main\.lock/, "git honours the lock");
  assert.equal([(await repo.json("recover")).exit, repo.runCommits().length, repo.locks], [0, 1, []]);
});

test("a blocker during recovery leaves the run for the next recovery", async () => {
  const { repo } = await setUp();
  await killAt(repo, "after request", argumentsFor("k"));
  assert.is((await repo.start(["recover"], { env: { MODEL_KEY: "" } }).done).code, 3);
  assert.equal(
    (await repo.json("recover")).runs.map(({ outcome }) => outcome),
    ["completed"],
  );
});

test("a push that outlives its process is never taken for a run that made no commit", async () => {
  const { repo, remote, events } = await setUp(PUSH);
  remote.write({ "hooks/pre-receive": "#!/bin/sh\ntouch pushing; sleep 1\n" });
  chmodSync(remote.file("hooks/pre-receive"), 0o755);
  const { child } = repo.start(argumentsFor("k"));
  await until(() => remote.has("pushing"));
  child.kill("SIGKILL");
  assert.equal([(await repo.json("cancel", "last")).commit], remote.runCommits());
  await repo.json("recover");
  assert.is(events().length, 1);
});

test("a killed manual run that was started again by hand is not done twice", async () => {
  const { repo, run, model } = await setUp();
  await killAt(repo, "after request", ["run", "job", "--at", "2027-01-04T07:00:00Z"]);
  assertOutcome(await run(), "completed");
  const calls = model.requests.length;
  assert.equal((await repo.json("recover")).runs, []);
  assert.equal([model.requests.length, repo.has(PAGE)], [calls, true]);
});

test.run();
