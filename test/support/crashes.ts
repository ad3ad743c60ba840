// What must hold after any crash, for the tests and for the soak.
import { join } from "node:path";
import * as assert from "uvu/assert";
import { AT } from "./job.ts";
import { PROJECT } from "./rig.ts";

export const CRASHING = ["--require", join(PROJECT, "test/support/crash.cjs")];

export const argumentsFor = (key) => ["run", "job", "--at", AT, "--key", key, "--input", `name=-${key}`];

/** Recovers, asks for the key again as a scheduler would, and checks every promise. */
export async function recoverAndCheck({ repo, remote, model, hook }, key, before, checkWork) {
  const page = `briefs/2027-01-04-${key}.md`;
  const wasStarted = (await repo.json("runs", "--limit", "1")).runs.find((run) => run.key === key);
  const wasAnswered = wasStarted?.usage.input_tokens > 0;
  assert.is.not(wasStarted?.outcome, "running");

  const recovered = await repo.json("recover");
  assert.is(recovered.exit, 0, JSON.stringify(recovered));
  if (wasStarted)
    assert.is(
      repo.git("log", "--format=%H", "--", page).split("\n").filter(Boolean).length,
      1,
      "recover alone finishes the run",
    );
  const again = await repo.json(...argumentsFor(key));
  assert.is(again.outcome, "completed", JSON.stringify(again));

  assert.is(repo.git("log", "--format=%H", `${before.head}..main`), again.commit, "one commit");
  if (remote) assert.is(remote.head, again.commit);
  assert.is(repo.read(page), "All quiet\nR1 open\n");
  const events = hook.requests.slice(before.events);
  assert.is(new Set(events.map(({ text }) => text)).size, 1, "one event, with one body");
  assert.equal(
    [events[0].json.id, events[0].json.data.commit, events[0].json.data.result],
    [again.event.id, again.commit, { path: page }],
  );
  assert.ok(model.requests.length - before.calls <= (wasAnswered ? 1 : 2), "no second payment for a recorded answer");
  assert.equal(repo.locks, []);
  checkWork();
}

export const noteBefore = ({ repo, model, hook }) => ({
  head: repo.head,
  calls: model.requests.length,
  events: hook.requests.length,
});
