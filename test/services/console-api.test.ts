// What the console stands on: who is shown what, where requests may come from, and the command that serves it alone.
import { once } from "node:events";
import { get } from "node:http";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { killConsoles, startConsole } from "../support/console.ts";
import { cleanUpFleets, fleet, holdModel, NOTE, OPERATOR_TOKEN, onEachStore, tokenOf } from "../support/fleet.ts";
import { blueprint, PROJECT, Repo, scratch, start, until } from "../support/rig.ts";
import { completion } from "../support/servers.ts";

cleanUpFleets();
test.after.each(killConsoles);

const runsOf = (tenant) => `/v1/tenants/${tenant}/runs`;
const queue = async ({ api }, title, tenant = "acme") =>
  `${runsOf(tenant)}/${(await api("POST", runsOf(tenant), { blueprint: "job", inputs: { title } })).run}`;
async function reaching({ api }, path, wanted) {
  const has = ({ outcome, error }) => (error?.code ?? outcome) === wanted;
  await until(async () => has(await api("GET", path)), `${path} to be ${wanted}`);
  return path;
}

test("a tenant's token gets no path, route, lock or other tenant, in any answer", async () => {
  const state = scratch();
  const { operator, repos, model, hook, worker } = await fleet(state, {
    tenants: { acme: {}, rival: {} },
    profile: { alerts: { route: "default" } },
  });
  hook.handle = () => ({ status: 400, json: { message: `refused by ${hook.url}` } });
  const running = await worker();
  const paths = [await reaching(running, await queue(running, "parked"), "event-parked")];
  repos.acme.write({ "notes/dirty.md": "mine\n" });
  paths.push(await reaching(running, await queue(running, "dirty"), "dirty-target"));
  paths.push(await reaching(running, await queue(running, "../out"), "path-refused"));
  model.handle = () => ({ status: 400, json: { message: `no credit at ${model.url}` } });
  paths.push(await reaching(running, await queue(running, "broken"), "model-error"));
  await operator.cli("pause", "--all", "--reason", "Moving rival");

  async function everything(token) {
    const lists = ["/v1/me", "/v1/status", "/v1/overview", runsOf("acme"), "/v1/tenants/acme/blueprints/job"];
    const answers = await Promise.all([...lists, ...paths].map((path) => running.api("GET", path, undefined, token)));
    assert.ok(answers.every(({ status }) => status === 200));
    const refusal = await running.api("POST", runsOf("acme"), { blueprint: "job" }, token);
    return JSON.stringify([answers, refusal]);
  }
  const [operators, tenants] = [await everything(OPERATOR_TOKEN), await everything(tokenOf("acme"))];
  for (const detail of [repos.acme.path, model.url, hook.url, "rival", '"lease"']) {
    assert.match(operators, detail);
    assert.not.match(tenants, detail);
  }
  assert.not.match(tenants, state);
  for (const own of ["../out", "has uncommitted work", "step note: The model's route rejected", '"by":"operator"'])
    assert.match(tenants, own);
});

test("a browser is served only from the console's own origin, under a name that it knows", async () => {
  const { worker } = await fleet(scratch());
  const { url } = await worker([], { env: { BLUEPLAN_CONSOLE_HOSTS: "console.example.org" } });
  async function ask(path, headers) {
    const authorization = `Bearer ${OPERATOR_TOKEN}`;
    const [response] = await once(get(url + path, { headers: { authorization, ...headers } }), "response");
    return response.resume();
  }
  const rebound = { host: "rebound.example.org", origin: "http://rebound.example.org" };
  for (const [path, headers, status] of [
    ["/v1/me", { origin: url, "sec-fetch-site": "same-origin" }, 200],
    ["/v1/me", { origin: "http://other.example.org" }, 403],
    ["/v1/me", { origin: "http://127.0.0.1:1" }, 403],
    ["/v1/me", { origin: "null" }, 403],
    ["/v1/me", { "sec-fetch-site": "same-site" }, 403],
    ["/healthz", { "sec-fetch-site": "cross-site" }, 403],
    ["/v1/me", rebound, 403],
    ["/", { host: rebound.host }, 403],
    ["/", { "sec-fetch-site": "cross-site" }, 200],
    ["/", { host: "console.example.org" }, 200],
    ["/v1/me", { origin: "https://console.example.org", "sec-fetch-site": "same-origin" }, 200],
    // A program behind a proxy, under whatever name.
    ["/v1/me", { host: "api.example.org" }, 200],
  ])
    assert.is((await ask(path, headers)).statusCode, status, `${path} ${JSON.stringify(headers)}`);
  assert.match((await ask("/", {})).headers["content-security-policy"], "default-src 'none'");
});

onEachStore("runs are paged and retried, and the overview follows", async (state) => {
  const { operator, repos, model, hook, worker } = await fleet(state, { tenants: { acme: {}, other: {} } });
  const running = await worker();
  const { api } = running;
  const overview = (query = "") => api("GET", `/v1/overview${query}`);
  const first = await reaching(running, await queue(running, "one"), "completed");
  assert.is((await api("POST", `${first}/retry`)).status, 409);
  assert.equal((await overview()).counts, { approval: 0, failed: 0, blocked: 0, due: 0 });

  hook.handle = () => ({ status: 400 });
  const parked = await reaching(running, await queue(running, "two"), "event-parked");
  model.handle = () => ({ status: 400 });
  const failed = await reaching(running, await queue(running, "three"), "model-error");
  const { counts, spend, blueprints } = await overview();
  assert.equal(counts, { approval: 0, failed: 1, blocked: 1, due: 0 });
  assert.is(
    spend.reduce((sum, { tokens }) => sum + tokens, 0),
    240,
  );
  assert.equal(
    blueprints.map(({ history }) => history.map(({ outcome }) => outcome)),
    [["failed", "pending", "completed"], []],
  );
  assert.equal(
    (await overview("?concern=failed")).attention.map(({ code }) => code),
    ["model-error"],
  );
  assert.equal(
    (await overview("?search=OTH")).blueprints.map(({ tenant }) => tenant),
    ["other"],
  );
  for (const query of ["?page=0", "?concern=all"]) assert.is((await overview(query)).status, 400);

  const page = await api("GET", `${runsOf("acme")}?limit=2`);
  const rest = await api("GET", `${runsOf("acme")}?limit=2&before=${page.next}`);
  assert.equal(
    [...page.runs, ...rest.runs].map(({ run }) => `${runsOf("acme")}/${run}`),
    [failed, parked, first],
  );
  assert.is(rest.next, null);

  [hook.handle, model.handle] = [() => ({}), () => completion("All quiet")];
  await operator.cli("pause", "--all");
  assert.is((await overview()).blueprints[0].state, "paused");
  assert.is((await api("POST", `${failed}/retry`)).error.code, "paused");
  await operator.cli("resume", "--all");
  for (const path of [parked, failed]) {
    assert.is((await api("POST", `${path}/retry`, {}, tokenOf("acme"))).status, 202);
    const { records } = await api("GET", await reaching(running, path, "completed"));
    assert.is(records.find(({ kind }) => kind === "retry-requested").body.by, "acme");
  }
  assert.is(repos.acme.runCommits().length, 3);
  assert.equal((await overview()).counts, { approval: 0, failed: 0, blocked: 0, due: 0 });
});

onEachStore("alone, it does what it is asked and leaves the worker its whole role", async (state) => {
  const { operator, repos, worker } = await fleet(state, {
    tenants: { acme: {}, far: { lane: "east" } },
    files: { "blueprints/timed.yaml": { ...NOTE, id: "timed", definitions: [], schedule: { cron: "* * * * *" } } },
  });
  const alone = await startConsole(operator);
  const far = await queue(alone, "one", "far");
  await reaching(alone, await queue(alone, "one"), "completed");
  assert.is((await alone.api("GET", far)).outcome, "queued");
  assert.not.match((await operator.cli("ledger", "export")).stdout, '"scheduled"');

  await operator.cli("pause", "timed", "--tenant", "acme");
  const running = await worker(["--lane", "default", "--lane", "east"]);
  await reaching(alone, far, "completed");
  for (const path of await Promise.all([queue(alone, "two"), queue(running, "three")]))
    await reaching(alone, path, "completed");
  assert.is(repos.acme.runCommits().length, 3);
  assert.is((await operator.json("ledger", "verify")).exit, 0);
});

test("when it is stopped, it first finishes the runs that it accepted", async () => {
  const { operator, repos, model } = await fleet(scratch());
  const release = holdModel(model);
  const alone = await startConsole(operator);
  await reaching(alone, await queue(alone, "one"), "running");
  await queue(alone, "two");
  alone.child.kill("SIGTERM");
  await until(() => alone.result.stderr.includes("draining"));
  release();
  assert.is((await alone.done).code, 0);
  assert.is(repos.acme.runCommits().length, 2);
});

test("without a profile it makes a token of its own, and serves only this machine", async () => {
  const repo = await Repo.create().install({
    "blueprints/job.yaml": blueprint({ steps: [{ id: "sum", compute: { n: "1" } }], output: "{{ sum.n }}" }),
  });
  const [one, another] = [await startConsole(repo), await startConsole(repo)];
  const meAs = ({ link }) => one.api("GET", "/v1/me", undefined, link.split("#token=")[1]);
  assert.equal([(await meAs(one)).operator, (await meAs(another)).status], [true, 401]);
  for (const [address, words] of [
    ["0.0.0.0:0", "needs tokens in the profile"],
    [new URL(one.url).port, "cannot listen"],
    ["99999", "--listen takes"],
  ]) {
    const { code, stderr } = await repo.cli("console", "--listen", address);
    assert.not.equal(code, 0);
    assert.match(stderr, words);
  }
});

test("the demonstration has a history, a failure and a diff to approve", async () => {
  const args = ["--import", "tsx", "scripts/demo-console.ts", "--listen", "0"];
  const demo = start(process.execPath, args, { cwd: PROJECT });
  try {
    await until(() => demo.child.exitCode !== null || demo.result.stdout.includes("#token="));
    const [, url, token] = /(http:\S+)#token=(\S+)/.exec(demo.result.stdout) ?? assert.unreachable(demo.result.stderr);
    const response = await fetch(`${url}v1/overview`, { headers: { authorization: `Bearer ${token}` } });
    const { blueprints, spend } = await response.json();
    const marks = blueprints.flatMap(({ history }) => history);
    assert.ok(marks.filter(({ outcome }) => outcome === "completed").length > 30);
    for (const wanted of ["approval-needed", "model-unavailable"])
      assert.ok(
        marks.some(({ code }) => code === wanted),
        wanted,
      );
    assert.ok(spend.filter(({ cost }) => cost > 0).length > 15);
  } finally {
    demo.child.kill();
  }
  assert.is((await demo.done).code, 0);
});

test.run();
