import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  cleanUpFleets,
  fleet,
  holdModel,
  onEachStore,
  onPostgres,
  sharedPostgres,
  startWorker,
} from "../support/fleet.ts";
import { scratch, until } from "../support/rig.ts";

cleanUpFleets();
const subjects = (repo) => repo.git("log", "--reverse", "--format=%s", "--grep=^Blueplan-Run: ", "main").split("\n");
const eventIds = (hook) => new Set(hook.requests.map(({ json }) => json.id));

onEachStore("a tenant's runs go in order, and a slow tenant holds up nobody else", async (state) => {
  const { repos, model, hook, worker } = await fleet(state, { tenants: { slow: {}, quick: {} } });
  const release = holdModel(model, /^s/);
  const { queue } = await worker(["--concurrency", "2"]);
  for (const title of ["s1", "s2", "s3", "s4"]) await queue("slow", title);
  for (const title of ["q1", "q2", "q3", "q1"]) await queue("quick", title);

  await until(() => hook.requests.length === 3);
  assert.equal(subjects(repos.quick), ["Note q1", "Note q2", "Note q3"]);
  assert.is(repos.slow.runCommits().length, 0);
  release();
  await until(() => hook.requests.length === 7);
  assert.equal(subjects(repos.slow), ["Note s1", "Note s2", "Note s3", "Note s4"]);
  assert.equal([repos.slow.status, repos.quick.status, model.requests.length], ["", "", 7]);
});

onEachStore("SIGTERM finishes the run under way and leaves the next for another worker", async (state) => {
  const { repos, model, hook, worker } = await fleet(state);
  const release = holdModel(model);
  const first = await worker();
  for (const title of ["one", "two"]) await first.queue("acme", title);
  await until(() => model.requests.length === 1);
  first.child.kill("SIGTERM");
  await until(async () => (await first.api("GET", "/readyz")).status === 503);
  release();

  assert.is((await first.done).code, 0);
  assert.equal([subjects(repos.acme), hook.requests.length], [["Note one"], 1]);
  await worker();
  await until(() => hook.requests.length === 2);
  assert.equal(subjects(repos.acme), ["Note one", "Note two"]);
});

onEachStore("a run that outlasts the drain is finished by the next worker", async (state) => {
  const { repos, model, hook, worker } = await fleet(state);
  const release = holdModel(model);
  const first = await worker(["--drain", "1"]);
  await first.queue("acme", "one");
  await until(() => model.requests.length === 1);
  first.child.kill("SIGTERM");
  assert.is((await first.done).code, 0);
  release();
  await worker();
  await until(() => hook.requests.length === 1);
  assert.equal(subjects(repos.acme), ["Note one"]);
});

onEachStore("a killed worker's run resumes on another within 30 s", async (state) => {
  const { operator, repos, model, hook, worker } = await fleet(state);
  const release = holdModel(model);
  const first = await worker();
  for (const title of ["one", "two"]) await first.queue("acme", title);
  await until(() => model.requests.length === 1);
  await worker();
  first.child.kill("SIGKILL");
  const killed = Date.now();
  release();

  await until(() => eventIds(hook).size === 2);
  assert.ok(Date.now() - killed < 30_000);
  assert.equal(subjects(repos.acme), ["Note one", "Note two"]);
  assert.is((await operator.cli("ledger", "verify")).code, 0);
});

onEachStore("a local checkout stays with its lane, and a URL runs anywhere", async (state) => {
  const tenants = { east: { lane: "east" }, roaming: { remote: true } };
  const { repos, hook, worker } = await fleet(state, { tenants });
  const { queue } = await worker(["--lane", "west"]);
  for (const tenant of ["east", "roaming"]) assert.is((await queue(tenant, "one")).status, 202);
  await until(() => hook.requests.length === 1);
  await sleep(500);
  assert.equal([repos.east.runCommits().length, repos.roaming.runCommits().length], [0, 1]);
  await worker(["--lane", "east"]);
  await until(() => repos.east.runCommits().length === 1);
});

onEachStore("workers for different tenants share a state without taking each other's jobs", async (state) => {
  const { operator, repos, worker } = await fleet(state, { tenants: { acme: {}, other: {} } });
  const workers = [await worker(["--tenant", "acme"]), await worker(["--tenant", "other"])];
  for (const title of ["one", "two", "three"]) await workers[1].queue("other", title);
  await until(() => repos.other.runCommits().length === 3);
  assert.equal(workers[0].log("run"), []);
  assert.match((await operator.cli("worker", "--lane", "nrth")).stderr, "no tenant is in the lane nrth");
});

onEachStore("an event that is owed is sent once its receiver is back", async (state) => {
  const { operator, hook, worker } = await fleet(state);
  hook.handle = (_request, count) => ({ status: count === 1 ? 503 : 200 });
  await (await worker()).queue("acme", "one");
  await until(async () => hook.requests.length === 2 && (await operator.cli("status")).code === 0);
  assert.is(eventIds(hook).size, 1);
});

onPostgres("a worker outlives a crash of the database in mid-run", async (state) => {
  const { repos, model, hook, worker } = await fleet(state);
  const [release, postgres] = [holdModel(model), await sharedPostgres()];
  const running = await worker();
  for (const title of ["one", "two"]) await running.queue("acme", title);
  await until(() => model.requests.length === 1);
  await postgres.down();
  release();
  assert.is((await running.api("GET", "/readyz")).status, 503);
  assert.is((await running.queue("acme", "refused")).status, 503);
  await postgres.up();

  await until(() => eventIds(hook).size === 2);
  assert.equal(subjects(repos.acme), ["Note one", "Note two"]);
});

onPostgres("a worker that wakes after its lease has run out changes nothing, and holds nothing up", async (state) => {
  const { repos, model, hook, worker } = await fleet(state, { tenants: { acme: { remote: true } } });
  const wakeFirst = holdModel(model);
  const first = await worker();
  for (const title of ["one", "two"]) await first.queue("acme", title);
  await until(() => model.requests.length === 1);
  const wakeSecond = holdModel(model);
  await worker([], { env: { XDG_STATE_HOME: scratch() } });
  first.child.kill("SIGSTOP");
  const paused = Date.now();
  await until(() => model.requests.length === 2);
  assert.ok(Date.now() - paused < 30_000);

  first.child.kill("SIGCONT");
  wakeFirst();
  await until(() => first.log("run").length > 0);
  assert.is(first.log("run")[0].error.code, "lease-lost");
  await sleep(500);
  wakeSecond();
  await until(() => eventIds(hook).size === 2);
  assert.equal(subjects(repos.acme), ["Note one", "Note two"]);
});

onPostgres("a worker that starts in a tenant's checkout loads no code from it", async (state) => {
  const { repos } = await fleet(state);
  repos.acme.write({ "graphile-worker.config.cjs": 'require("node:fs").writeFileSync(`${__dirname}/loaded`, "");' });
  await startWorker(repos.acme).ready;
  assert.not.ok(repos.acme.has("loaded"));
});

onPostgres("the ledger refuses changes", async (state) => {
  const [{ repos }, { query }] = [await fleet(state), await sharedPostgres()];
  assert.is((await repos.acme.json("run", "job")).outcome, "completed");
  for (const sql of ["DELETE FROM blueplan.records", "UPDATE blueplan.records SET kind = 'x'"])
    assert.match((await query(sql, state).catch((error) => error)).message, "append-only");
});

onPostgres("a run whose connection breaks for a moment is not given up", async (state) => {
  const [{ repos, model, hook, worker }, { query }] = [await fleet(state), await sharedPostgres()];
  const release = holdModel(model);
  await (await worker()).queue("acme", "one");
  await until(() => model.requests.length === 1);
  // The one write that records the model's answer fails.
  await query(
    `CREATE SEQUENCE writes;
    CREATE FUNCTION drop_once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF nextval('writes') = 1 THEN PERFORM pg_terminate_backend(pg_backend_pid()); END IF; RETURN NEW; END $$;
    CREATE TRIGGER once BEFORE INSERT ON blueplan.records FOR EACH ROW EXECUTE FUNCTION drop_once()`,
    state,
  );
  release();
  await until(() => hook.requests.length === 1);
  assert.equal([subjects(repos.acme), model.requests.length], [["Note one"], 2]);
});

test.run();
