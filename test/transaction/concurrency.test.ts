import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, leaveWork, PUSH, setUp } from "../support/job.ts";
import { scratch } from "../support/rig.ts";

const twenty = (start) => Promise.all(Array.from({ length: 20 }, (_unset, i) => start(i)));

test("twenty processes asking for one key give one commit, one model call and one event", async () => {
  const { repo, run, model, events } = await setUp();
  const results = await twenty(() => run("--key", "slot-1"));
  for (const result of results) assertOutcome(result, "completed");
  assert.equal([...new Set(results.map(({ commit }) => commit))], repo.runCommits());
  assert.equal([repo.runCommits().length, model.requests.length, events().length], [1, 1, 1]);
});

test("twenty keys on one branch give twenty commits", async () => {
  const { repo, run, events } = await setUp();
  const checkWork = leaveWork(repo);
  for (const result of await twenty((i) => run("--key", `k${i}`, "--input", `name=-${i}`)))
    assertOutcome(result, "completed");
  assert.equal(
    [repo.runCommits().length, new Set(events().map(({ id }) => id)).size, repo.list("briefs").length],
    [20, 20, 20],
  );
  assert.is((await repo.json("ledger", "verify")).ok, true);
  checkWork();
});

test("a key keeps its one commit and its event id when the state is lost", async () => {
  const { repo, run, model, events } = await setUp();
  const first = await run("--key", "slot-1");
  repo.commit({ "risks.md": "R1 closed\n" });
  repo.state = scratch();
  const second = await run("--key", "slot-1");
  assertOutcome(second, "skipped");
  assert.equal(
    [second.run, second.commit, repo.runCommits().length, model.requests.length],
    [first.run, first.commit, 1, 1],
  );
  assert.is(events()[1].id, events()[0].id);
});

test("two hosts that share only a remote push one key once", async () => {
  const { repo, remote, run, meanwhile, events } = await setUp(PUSH);
  const other = repo.clone();
  meanwhile(async () =>
    assertOutcome(await other.json("run", "job", "--tenant", "acme", "--key", "slot-1"), "completed"),
  );
  const late = await run("--key", "slot-1");
  assert.equal([late.exit, late.commit, remote.runCommits().length, repo.head], [0, remote.head, 1, remote.head]);
  assert.is(new Set(events().map(({ id }) => id)).size, 1);
});

test.run();
