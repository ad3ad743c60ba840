import { HTTP } from "cloudevents";
import { Webhook } from "standardwebhooks";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { AT, assertOutcome, PAGE, setUp } from "../support/job.ts";
import { Folder } from "../support/rig.ts";
import { never } from "../support/servers.ts";

const route = (repo, changes) => repo.changeProfile((profile) => Object.assign(profile.events.default, changes));

/** Runs a command as if so many hours had passed. */
function later(repo, hours, ...args) {
  const shift = new Folder().write({
    "shift.cjs": `const now = Date.now; Date.now = () => now() + ${hours * 3_600_000};`,
  });
  return repo.start([...args, "--json"], { node: ["--require", shift.file("shift.cjs")] }).done;
}

test("a webhook is a CloudEvent with a Standard Webhooks signature, sent only after the commit", async () => {
  const { repo, run, hook } = await setUp();
  const secret = `whsec_${Buffer.from("a signing secret of some length").toString("base64")}`;
  route(repo, { secret });
  let seen;
  hook.handle = () => void (seen = [repo.runCommits().length, repo.has(PAGE)]);
  const { event } = await run();
  const [{ text, headers }] = hook.requests;
  assert.is(new Webhook(secret).verify(text, headers).id, event.id);
  const received = HTTP.toEvent({ headers, body: text });
  assert.equal(
    [received.validate(), received.type, received.source, seen],
    [true, "acme_brief", "/blueplan/acme/job", [1, true]],
  );
});

test("a receiver that is down for days gets the same bytes in the end, and holds up no other run", async () => {
  const { repo, run, hook } = await setUp();
  hook.handle = () => ({ status: 503 });
  const first = await run();
  assertOutcome(first, "pending", "event-owed", "HTTP 503");
  assert.is(first.commit, repo.head);
  await repo.json("recover", "--due");
  assert.is(hook.requests.length, 1, "the backoff has not passed");

  await hook.close();
  for (const day of [1, 2, 3, 40]) assert.is((await later(repo, day * 24, "recover", "--due")).code, 4);
  const {
    tenants: [{ events }],
    exit,
  } = await repo.json("status");
  assert.equal([exit, events.map(({ state, attempts }) => [state, attempts])], [4, [["owed", 5]]]);

  await hook.open();
  hook.handle = () => ({});
  assertOutcome(await run("--input", "name=-next"), "completed");
  assert.is((await repo.json("recover")).exit, 0);
  assert.equal(
    [hook.requests.length, hook.requests[2].text, hook.requests[2].json.data.slot],
    [3, hook.requests[0].text, new Date(AT).toISOString()],
  );
  assert.equal(
    [(await repo.json("status")).exit, (await repo.json("runs")).runs.map(({ outcome }) => outcome)],
    [0, ["completed", "completed"]],
  );
});

test("time-outs, 408 and 429 are owed; other 4xx are parked until they are sent again under the same id", async () => {
  const { repo, run, hook, events } = await setUp();
  route(repo, { timeout: "500ms" });
  for (const handle of [never, () => ({ status: 408 }), () => ({ status: 429 })]) {
    hook.handle = handle;
    assertOutcome(await run("--key", "k"), "pending", "event-owed");
  }
  hook.handle = () => ({ status: 400, json: { message: "unknown type" } });
  const parked = await run("--key", "k");
  assertOutcome(parked, "pending", "event-parked", "HTTP 400 unknown type");
  hook.handle = () => ({});
  assert.equal([(await repo.json("recover")).exit, events().length], [4, 4]);
  assert.match((await repo.cli("status")).stdout, "event-parked");
  assertOutcome(await repo.json("retry", parked.run), "completed");
  assert.equal([new Set(events().map(({ id }) => id)).size, events().length, repo.runCommits().length], [1, 5, 1]);
});

test("the ceiling is checked again before delivery", async () => {
  const { repo, run, hook } = await setUp();
  hook.handle = () => ({ status: 500 });
  await run();
  repo.changeProfile((_profile, tenant) => (tenant.allow.events.default = []));
  assert.equal([(await repo.json("recover")).runs[0].error.code, hook.requests.length], ["event-parked", 1]);
});

test("State Hub gets a progress entry under an idempotency key, and a relay's queueing is no delivery", async () => {
  const { repo, run, hook } = await setUp();
  route(repo, { api: "state-hub", url: hook.url });
  hook.handle = () => ({ json: { status: "queued" } });
  const { event, commit } = await run();
  assert.is(event.state, "owed");
  hook.handle = () => ({ status: 201 });
  assert.is((await repo.json("recover")).exit, 0);
  const [first, { url, headers, json, text }] = hook.requests;
  assert.equal([url, headers["idempotency-key"], text], ["/progress/", event.id, first.text]);
  assert.equal(
    [json.event_type, json.author, json.detail.commit, json.detail.result],
    ["acme_brief", "blueplan", commit, { path: PAGE }],
  );
});

test("--no-hub keeps the event in the ledger, and says so", async () => {
  const { repo, events } = await setUp();
  assert.match((await repo.cli("run", "job", "--no-hub")).stdout, "acme_brief, kept in the ledger");
  assert.equal(events(), []);
});

test("failed and blocked runs go to the alerts route, and never as a completion", async () => {
  const { repo, run, model, hook, events } = await setUp();
  repo.changeProfile((profile) => (profile.alerts = { route: "default" }));
  model.handle = () => ({ status: 400 });
  hook.handle = () => ({ status: 500 });
  assertOutcome(await run(), "failed", "model-error");
  hook.handle = () => ({});
  assert.is((await repo.json("recover")).exit, 0);
  assertOutcome(await run("--input", "colour=red"), "blocked", "input-invalid");
  assert.equal(
    events()
      .slice(1)
      .map(({ type, data }) => [type, data.error.code]),
    [
      ["blueplan.run.failed", "model-error"],
      ["blueplan.run.blocked", "input-invalid"],
    ],
  );
});

test("recorded answers expire, and the chain still verifies", async () => {
  const { repo, run } = await setUp();
  const { run: id } = await run();
  await later(repo, 29 * 24, "recover");
  assert.is((await repo.json("replay", id)).matches, true);
  await later(repo, 31 * 24, "recover");
  assert.match((await repo.json("replay", id)).error.message, "have expired");
  const { expired, answers } = await repo.json("show", id);
  assert.equal([expired, answers, (await repo.json("ledger", "verify")).ok], [true, [], true]);
  const state = new Folder(repo.state);
  for (const file of state.list().filter((name) => name.startsWith("state.db")))
    assert.not.match(state.read(file), "All quiet");
});

test.run();
