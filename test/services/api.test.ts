import { Validator } from "@seriousme/openapi-schema-validator";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUpFleets, fleet, holdModel, onEachStore, tokenOf } from "../support/fleet.ts";
import { Folder, PROJECT, scratch, until } from "../support/rig.ts";

cleanUpFleets();
const RUNS = "/v1/tenants/acme/runs";
const ended = async (api, run, outcome = "completed") => {
  await until(async () => (await api("GET", `${RUNS}/${run}`)).outcome === outcome, `${run} to be ${outcome}`);
  return api("GET", `${RUNS}/${run}`);
};

onEachStore("a run is started, listed and read, and its key gives one commit", async (state) => {
  const { repos, model, worker } = await fleet(state);
  const release = holdModel(model);
  const { api, queue } = await worker();
  const [first, second] = [await queue("acme", "one"), await queue("acme", "two")];
  assert.is((await api("GET", `${RUNS}/${second.run}`)).outcome, "queued");
  assert.is((await queue("acme", "one")).run, first.run);
  release();

  assert.equal((await ended(api, second.run)).commit, repos.acme.head);
  assert.is(repos.acme.runCommits().length, 2);
  const listed = async (query) => (await api("GET", RUNS + query)).runs.map(({ run }) => run);
  assert.equal([await listed(""), await listed("?limit=1")], [[second.run, first.run], [second.run]]);
  assert.equal(await listed("?blueprint=other"), []);
  assert.match((await api("GET", "/metrics")).text, 'blueplan_runs_total{tenant="acme",outcome="completed"}');
});

onEachStore("an approval names the digest of the diff", async (state) => {
  const { repos, worker } = await fleet(state, { job: { approval: {} } });
  const { api, queue } = await worker();
  const { run } = await queue("acme", "one");
  const { digest } = (await ended(api, run, "pending")).approval;
  assert.is((await api("POST", `${RUNS}/${run}/approve`, {})).status, 400);
  assert.is((await api("POST", `${RUNS}/${run}/approve`, { digest: "sha256:00000000" })).status, 409);
  assert.is(repos.acme.runCommits().length, 0);
  assert.is((await api("POST", `${RUNS}/${run}/approve`, { digest }, tokenOf("acme"))).status, 202);
  await ended(api, run);

  const other = (await queue("acme", "two")).run;
  await ended(api, other, "pending");
  await api("POST", `${RUNS}/${other}/reject`, { reason: "Not now" });
  assert.is((await ended(api, other, "failed")).error.code, "approval-rejected");
  assert.is(repos.acme.runCommits().length, 1);
});

onEachStore("a pause holds until the same scope is resumed", async (state) => {
  const { operator, worker } = await fleet(state, { tenants: { acme: {}, other: {} } });
  const { api, queue } = await worker();
  const statuses = async () => [(await queue("acme", "one")).status, (await queue("other", "one")).status];
  await api("POST", "/v1/tenants/acme/pause", { blueprint: "job", reason: "Moving" }, tokenOf("acme"));
  assert.equal(await statuses(), [409, 202]);
  assert.match((await operator.cli("status")).stdout, /job +paused.*Moving/);
  await operator.cli("pause", "--all");
  assert.is((await api("POST", "/v1/tenants/acme/resume", { blueprint: "job" })).paused, true);
  assert.equal(await statuses(), [409, 409]);
  await api("POST", "/v1/resume");
  assert.equal(await statuses(), [202, 202]);
});

test("every operation needs a token, and a tenant's sees that tenant alone", async () => {
  const { worker } = await fleet(scratch(), { tenants: { acme: {}, other: {} } });
  const { api, url, queue } = await worker();
  assert.match(url, "http://127.0.0.1:");
  const { run } = await queue("acme", "one");
  await ended(api, run);
  const { status, ...description } = await api("GET", "/openapi.json", undefined, "");
  assert.equal([status, await new Validator().validate(description)], [200, { valid: true }]);

  const seen = {};
  for (const [template, methods] of Object.entries(description.paths)) {
    for (const method of Object.keys(methods)) {
      const path = template.replace("{tenant}", "acme").replace("{run}", run).replace(/{\w+}/, "job");
      const body =
        method === "post" ? (path === "/v1/tasks" ? { target_repo: "acme", blueprint: "job" } : {}) : undefined;
      const as = async (token) => (await api(method.toUpperCase(), path, body, token)).status;
      const answers = [await as(""), await as("not-a-token-of-the-profile"), await as(tokenOf("other"))];
      (seen[answers.join()] ??= []).push(template.replace(/^\/v1\/tenants.*/, "a tenant's"));
    }
  }
  assert.equal(Object.fromEntries(Object.entries(seen).map(([key, paths]) => [key, [...new Set(paths)]])), {
    "200,200,200": ["/healthz", "/readyz"],
    "401,401,403": [
      "/metrics",
      "/v1/pause",
      "/v1/resume",
      "/v1/harnesses",
      "/v1/harnesses/{harness}",
      "/v1/harnesses/{harness}/install",
    ],
    "401,401,200": ["/v1/status", "/v1/me", "/v1/overview"],
    "401,401,404": ["a tenant's"],
    "401,401,422": ["/v1/tasks"],
  });
  const { tenants } = await api("GET", "/v1/status", undefined, tokenOf("other"));
  assert.equal(
    tenants.map(({ tenant }) => tenant),
    ["other"],
  );
  assert.is((await api("GET", `/v1/tenants/other/runs/${run}`, undefined, tokenOf("other"))).status, 404);
});

onEachStore("a bad request is answered with its cause, and odd text is kept", async (state) => {
  const { repos, worker } = await fleet(state);
  const { api } = await worker();
  const cases = [
    ["{", 400, "not JSON"],
    [{}, 400, '"blueprint"'],
    [{ blueprint: "jb" }, 404, "jb"],
    [{ blueprint: "job", inputs: { title: 1 } }, 400, "title"],
    [{ blueprint: "job", at: "tomorrow" }, 400, "ISO time"],
    [{ blueprint: "job", digest: "x" }, 400, "takes no"],
    [`${"[".repeat(5000)}${"]".repeat(5000)}`, 400, "nested"],
    [{ blueprint: "job", key: "x".repeat(5_000_000) }, 413, "too large"],
  ];
  for (const [body, status, words] of cases) {
    const answer = await api("POST", RUNS, body);
    assert.is(answer.status, status, words);
    assert.match(answer.error.message, words);
  }
  assert.is(repos.acme.runCommits().length, 0);
  await ended(api, (await api("POST", RUNS, { blueprint: "job", key: "a\0'; --\ud800" })).run);
});

test("without a token in the profile, nothing listens", async () => {
  const { operator } = await fleet(scratch(), { profile: { tokens: {} } });
  const { code, stderr } = await operator.cli("worker", "--listen", "0");
  assert.not.equal(code, 0);
  assert.match(stderr, "always needs a token");
});

test("an OpenTelemetry SDK that the operator loads gets a span for the run and each step", async () => {
  const sdk = new Folder().write({
    "sdk.cjs": `const load = require("node:module").createRequire(${JSON.stringify(`${PROJECT}/`)});
      const { BasicTracerProvider, SimpleSpanProcessor } = load("@opentelemetry/sdk-trace-base");
      const exporter = { export: (spans) => spans.forEach((span) => console.error(span.name, span.spanContext().traceId)) };
      load("@opentelemetry/api").trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));`,
  });
  const { worker } = await fleet(scratch());
  const running = await worker([], { node: ["--require", sdk.file("sdk.cjs")] });
  await running.queue("acme", "one");
  await until(() => running.result.stderr.includes("blueplan run"));
  assert.match(running.result.stderr, /^step note (\w+)\nstep page \1\nblueplan run \1\n$/);
});

test.run();
