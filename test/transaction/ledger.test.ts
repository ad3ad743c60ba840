import { cpSync } from "node:fs";
import Database from "libsql";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, setUp } from "../support/job.ts";
import { scratch } from "../support/rig.ts";

const { repo, run } = await setUp();
await run();
await run("--input", "name=-2");
const { head, records } = (await repo.json("ledger", "verify")).tenants[0];

function copyOfState(sql) {
  const state = scratch();
  cpSync(repo.state, state, { recursive: true });
  new Database(`${state}/state.db`).exec(sql);
  return state;
}

async function problemAfter(sql, ...options) {
  const state = copyOfState(`DROP TRIGGER records_stay; DROP TRIGGER records_remain; ${sql}`);
  const { exit, tenants } = await repo.json("ledger", "verify", "--state", state, ...options);
  return [exit, tenants[0].problem?.seq, tenants[0].problem?.kind];
}

test("records cannot be changed or deleted by accident", () => {
  assert.throws(() => copyOfState("UPDATE records SET kind = 'x'"), /append-only/);
  assert.throws(() => copyOfState("DELETE FROM records"), /append-only/);
});

test("verify names the first altered, missing or truncated record", async () => {
  assert.is(records, 10);
  assert.equal(await problemAfter(""), [0, undefined, undefined]);
  assert.equal(await problemAfter("UPDATE records SET time = '2020' WHERE seq IN (3, 7)"), [1, 3, "altered"]);
  assert.equal(await problemAfter("DELETE FROM records WHERE seq IN (4, 6)"), [1, 4, "missing"]);
  assert.equal(await problemAfter("DELETE FROM records WHERE seq > 8"), [1, 9, "truncated"]);
});

test("verify also covers what the records vouch for", async () => {
  assert.equal(await problemAfter("UPDATE payloads SET body = replace(body, 'quiet', 'loud')"), [1, 2, "altered"]);
  assert.equal(await problemAfter("UPDATE events SET data = replace(data, 'acme_brief', 'acme_other')"), [
    1,
    4,
    "altered",
  ]);
  assert.equal(await problemAfter("UPDATE runs SET data = replace(data, 'completed', 'failed')"), [1, 4, "altered"]);
  assert.equal(await problemAfter("UPDATE plans SET data = replace(data, 'ops@', 'else@')"), [1, 1, "altered"]);
});

test("an anchor shows a cut that was covered up", async () => {
  const cut = "DELETE FROM records WHERE seq = 10; UPDATE heads SET seq = 9";
  assert.equal(await problemAfter(cut), [0, undefined, undefined]);
  assert.equal(await problemAfter(cut, "--anchor", head), [1, 10, "truncated"]);
  assert.equal(await problemAfter("", "--anchor", head), [0, undefined, undefined]);
});

test("export gives one record a line, with no prompt or answer in it", async () => {
  const { stdout } = await repo.cli("ledger", "export");
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(
    lines.slice(0, 5).map(({ seq, kind }) => `${seq} ${kind}`),
    ["1 started", "2 answered", "3 committing", "4 finished", "5 delivery"],
  );
  assert.equal([lines.at(-1).hash, stdout.includes("All quiet")], [head, false]);
  assert.equal(JSON.parse((await repo.cli("ledger", "export", "--json")).stdout), lines);
});

test("a state from a newer release is refused, not damaged", async () => {
  assertOutcome(
    await run("--state", copyOfState("PRAGMA user_version = 2")),
    "blocked",
    "state-unavailable",
    "upgrade Blueplan",
  );
});

test.run();
