import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUpFleets, fleet, holdModel, onEachStore } from "../support/fleet.ts";
import { Folder, scratch, until } from "../support/rig.ts";
import { serve } from "../support/servers.ts";

cleanUpFleets();
const task = (rest) => ({ target_repo: "acme", activity_definition_id: "daily-note", labels: ["automated"], ...rest });

/** issue-core as its documentation describes it. A claim is not atomic: the last one wins. */
async function withIssues(state, tasks, options) {
  const issues = tasks.map((each, i) => ({ issue_id: `i${i + 1}`, state: "open", ...task(each) }));
  const core = await serve(({ method, url, headers, json }) => {
    if (headers.authorization !== "Bearer issue-core-key") return { status: 401 };
    if (method === "GET") return { json: issues.filter((issue) => issue.state === "open") };
    return {
      json: Object.assign(
        issues.find(({ issue_id }) => url === `/issues/${issue_id}`),
        json,
      ),
    };
  });
  const made = await fleet(state, options);
  Object.assign(made.operator.env, { ISSUE_CORE_URL: core.url, ISSUE_CORE_API_KEY: "issue-core-key" });
  return { ...made, core, issues, next: (...args) => made.operator.json("run", "--from-issue-core", ...args) };
}

test("poll claims one issue that carries every label, and --no-claim only looks", async () => {
  const tasks = [{}, { labels: ["automated", "ours"] }, { labels: ["ours", "automated"] }];
  const { operator, issues, repos } = await withIssues(scratch(), tasks);
  operator.env.AGENT_HARNESS_INTAKE_LABELS = "automated, ours";
  assert.equal(
    (await operator.json("poll", "--no-claim")).issues.map(({ id }) => id),
    ["i2", "i3"],
  );
  assert.equal(
    issues.map(({ state }) => state),
    ["open", "open", "open"],
  );
  await operator.cli("poll");
  assert.equal(
    issues.map(({ state }) => state),
    ["open", "in_progress", "open"],
  );
  assert.equal([issues[1].assignee, repos.acme.runCommits()], ["blueplan", []]);
});

onEachStore("an issue is claimed, run and closed", async (state) => {
  const { next, issues, repos, hook } = await withIssues(state, [{ title: "hello" }]);
  assert.is((await next("--no-hub")).outcome, "completed");
  assert.equal([issues[0].state, repos.acme.has("notes/hello.md"), hook.requests], ["closed", true, []]);
  assert.equal([(await next()).outcome, repos.acme.runCommits().length], ["skipped", 1]);
});

onEachStore("a failure worth retrying reopens up to the limit, and a final one does not", async (state) => {
  const { next, issues, model } = await withIssues(state, [{}, { title: "../out" }]);
  const answer = model.handle;
  model.handle = () => ({ status: 503, headers: { "retry-after": "0" } });
  const states = [];
  for (let attempt = 0; attempt < 3; attempt++) states.push([(await next()).outcome, issues[0].state]);
  assert.equal(states, [
    ["failed", "open"],
    ["failed", "open"],
    ["failed", "in_progress"],
  ]);
  model.handle = answer;
  assert.equal([(await next()).outcome, issues[1].state], ["failed", "in_progress"]);
});

onEachStore("a pending run stays claimed, and the worker closes it after the approval", async (state) => {
  const { next, issues, operator, worker } = await withIssues(state, [{}], { job: { approval: {} } });
  const { run, outcome } = await next();
  await next();
  assert.equal([outcome, issues[0].state], ["pending", "in_progress"]);
  assert.is((await operator.json("approve", run, "--tenant", "acme")).outcome, "completed");
  await worker();
  await until(() => issues[0].state === "closed");
});

onEachStore("two pollers that both claim an issue give one commit", async (state) => {
  const { next, issues, core, repos, model, hook } = await withIssues(state, [{}]);
  const [handle, stale] = [core.handle, structuredClone(issues)];
  core.handle = (request) => (request.method === "GET" ? { json: stale } : handle(request));
  const release = holdModel(model);
  const both = Promise.all([next(), next()]);
  await until(() => model.requests.length > 0);
  await until(() => core.requests.filter(({ json }) => json?.state === "in_progress").length > 0);
  release();
  await both;
  await next();
  assert.ok(core.requests.filter(({ json }) => json?.state === "in_progress").length >= 2);
  assert.equal([repos.acme.runCommits().length, hook.requests.length, issues[0].state], [1, 1, "closed"]);
});

onEachStore("the worker takes issues by itself, and leaves a refused one claimed", async (state) => {
  const { issues, repos, worker } = await withIssues(state, [{ activity_definition_id: "daily" }, {}]);
  const running = await worker();
  await until(() => issues[1].state === "closed");
  assert.equal([issues[0].state, repos.acme.runCommits().length], ["in_progress", 1]);
  assert.match(running.log("task refused")[0].error.message, "no blueprint");
});

test("a task selects exactly, by file and by HTTP", async () => {
  const { operator, repos, worker } = await fleet(scratch(), { tenants: { acme: { aliases: ["acme-ops"] } } });
  const byFile = (rest) =>
    operator.json("run", "--task-file", new Folder().write({ t: `\ufeff${JSON.stringify(task(rest))}\r\n` }).file("t"));
  const refusals = [
    [{ target_repo: "acm" }, "no tenant"],
    [{ target_repo: undefined }, "target_repo"],
    [{ activity_definition_id: "daily-note-2" }, "no blueprint"],
    [{ activity_definition_id: null }, "names no"],
    [{ blueprint: "other" }, "no blueprint"],
    [{ harness_profile_ref: "standard@2" }, "standard@1"],
  ];
  for (const [rest, words] of refusals) assert.match((await byFile(rest)).error.message, words);
  assert.is(repos.acme.runCommits().length, 0);

  const accepted = [
    { id: 1, target_repo: "acme-ops", harness_profile_ref: "standard@1" },
    { id: 2, target_repo: repos.acme.path, activity_definition_id: null, blueprint: "job" },
  ];
  for (const rest of accepted) assert.is((await byFile(rest)).outcome, "completed");
  const { api } = await worker();
  for (const id of [1, 3]) assert.is((await api("POST", "/v1/tasks", task({ id }))).status, 202);
  await until(() => repos.acme.runCommits().length === 3);
  assert.is((await api("GET", "/v1/tenants/acme/runs")).runs.length, 3);
});

test("a blueprint that its schedule starts takes no task", async () => {
  const options = { job: { schedule: { cron: "0 7 * * *" } }, tenants: { acme: { trigger: "schedule" } } };
  const { next } = await withIssues(scratch(), [{}], options);
  assert.match((await next()).error.message, "trigger: queue");
});

test.run();
