import { once } from "node:events";
import { connect } from "node:net";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, JOB, MODEL_KEY, PAGE, setUp } from "../support/job.ts";
import { completion, never, serve } from "../support/servers.ts";

const ANSWER = { headline: "All quiet" };
const route = (repo, changes) => repo.changeProfile((profile) => Object.assign(profile.models.default, changes));
const withSchema = (schema) => ({
  steps: JOB.steps.with(1, { id: "brief", generate: { system: "Be brief.", prompt: "Risks", schema } }),
});
const RICH = {
  required: ["headline"],
  properties: { headline: { type: "string", maxLength: 20 }, level: { enum: ["low", "high"] } },
};

test("openai gets a strict subset of the schema, and the whole is checked here with one second ask", async () => {
  const { repo, run, model } = await setUp(withSchema(RICH));
  model.handle = (_request, count) =>
    completion(count === 1 ? { headline: "x".repeat(30), level: null } : { ...ANSWER, level: null });
  assertOutcome(await run(), "completed");
  const [{ url, headers, json }, second] = model.requests;
  assert.equal(
    [url, headers.authorization, json.model, json.max_tokens],
    ["/v1/chat/completions", `Bearer ${MODEL_KEY}`, "small-model", 4096],
  );
  assert.equal(json.response_format.json_schema.schema, {
    type: "object",
    properties: {
      headline: { type: "string" },
      level: { anyOf: [{ type: "string", enum: ["low", "high"] }, { type: "null" }] },
    },
    required: ["headline", "level"],
    additionalProperties: false,
  });
  assert.match(json.messages[0].content, /^Be brief.*"maxLength":20/s);
  assert.match(second.json.messages.at(-1).content, "headline must have at most 20 characters");
  assert.equal((await repo.json("runs")).runs[0].usage, { input_tokens: 200, output_tokens: 40, cost: null });
});

test("anthropic and llm-connect speak their own formats", async () => {
  const { repo, run, model } = await setUp(withSchema(RICH));
  route(repo, { api: "anthropic", url: model.url });
  model.handle = () => ({
    json: {
      content: [{ type: "thinking" }, { type: "text", text: JSON.stringify(ANSWER) }],
      stop_reason: "end_turn",
      usage: { input_tokens: 7, output_tokens: 3 },
    },
  });
  assertOutcome(await run(), "completed");
  const { url, headers, json } = model.requests[0];
  assert.equal(
    [url, headers["x-api-key"], headers["anthropic-version"], json.messages],
    ["/v1/messages", MODEL_KEY, "2023-06-01", [{ role: "user", content: "Risks" }]],
  );
  assert.equal(json.output_config.format.schema.required, ["headline"]);
  for (const [stop_reason, code] of [
    ["max_tokens", "model-truncated"],
    ["refusal", "model-refused"],
    ["schema_enforcement_failed", "model-error"],
  ]) {
    model.handle = () => ({ json: { content: [{ type: "text", text: JSON.stringify(ANSWER) }], stop_reason } });
    assertOutcome(await run(), "failed", code);
  }

  route(repo, { api: "llm-connect", key: undefined });
  model.handle = () => ({
    json: {
      content: JSON.stringify({ headline: "Via gateway" }),
      finish_reason: "stop",
      usage: { prompt_tokens: 5, completion_tokens: 2 },
    },
  });
  assertOutcome(await run(), "completed");
  assert.equal(
    [model.requests.at(-1).url, model.requests.at(-1).json.config],
    ["/execute", { model_name: "small-model", max_tokens: 4096 }],
  );
  assert.match(model.requests.at(-1).json.prompt, /^Be brief.*JSON Schema.*Risks$/s);
});

const FAILURES = [
  ["a cut-off answer, though it parses", completion(ANSWER, { finish_reason: "length" }), "model-truncated", 1],
  ["a refusal", completion("", { message: { content: null, refusal: "I cannot." } }), "model-refused", 1],
  ["a content filter", completion(ANSWER, { finish_reason: "content_filter" }), "model-refused", 1],
  ["an error inside HTTP 200", { json: { error: { code: 402, message: "No credits" } } }, "model-error", 1],
  [
    "a passing error inside HTTP 200",
    { json: { error: { code: 502, message: "Model down" } } },
    "model-unavailable",
    3,
  ],
  ["a refused key", { status: 401, json: { error: { message: `Bad key ${MODEL_KEY}` } } }, "model-error", 1],
  ["a page that is no reply", { text: "<html>" }, "model-error", 1],
  ["a server that stays down", { status: 503, headers: { "retry-after": "0" } }, "model-unavailable", 3],
  ["a wait that is too long", { status: 429, headers: { "retry-after": "3600" } }, "model-unavailable", 1],
  ["prose, twice", completion("Sorry, I cannot"), "answer-invalid", 2],
  ["broken JSON, which is not repaired", completion('{"headline": "x"'), "answer-invalid", 2],
];
test("each way for a model to fail has its own code and a bounded number of calls", async () => {
  const { repo, run, model, events } = await setUp();
  for (const [name, reply, code, calls] of FAILURES) {
    model.requests.length = 0;
    model.handle = () => reply;
    const result = await run();
    assertOutcome(result, "failed", code);
    assert.equal([model.requests.length, result.error.message.includes(MODEL_KEY)], [calls, false], name);
  }
  assert.equal([repo.runCommits(), events()], [[], []]);
});

test("JSON in a code fence is accepted", async () => {
  const { repo, run, model } = await setUp();
  model.handle = () => completion('Here it is:\n```json\n{"headline": "Use ```x```."}\n```\n');
  await run();
  assert.equal([repo.read(PAGE), model.requests.length], ["Use ```x```.\nR1 open\n", 1]);
});

test("Retry-After is honoured", async () => {
  const { run, model } = await setUp();
  const times = [];
  model.handle = () =>
    times.push(Date.now()) === 1 ? { status: 429, headers: { "retry-after": "1" } } : completion(ANSWER);
  assertOutcome(await run(), "completed");
  assert.ok(times[1] - times[0] >= 990);
});

test("a silent model times out, and a fallback inside the ceiling takes over", async () => {
  const { repo, run, model } = await setUp({ model: { name: "small-model", fallback: ["spare-model"] } });
  assertOutcome(await run(), "blocked", "above-ceiling", "spare-model");
  repo.changeProfile((_profile, tenant) => tenant.allow.models.default.push("spare-*"));
  route(repo, { timeout: "1s", retries: 0 });
  model.handle = ({ json }) => (json.model === "small-model" ? never() : completion(ANSWER));
  const result = await run();
  assertOutcome(result, "completed");
  assert.match(result.stderr, "no answer within 1 s; trying spare-model");
});

test("a proxy is used, unless NO_PROXY says otherwise", async () => {
  const { repo, run, model } = await setUp();
  const [proxy, tunnels] = [await serve(() => ({ status: 500 })), []];
  proxy.listener.on("connect", async (request, client) => {
    tunnels.push(request.url);
    const upstream = connect(Number(request.url.split(":")[1]), "127.0.0.1");
    await once(upstream, "connect");
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on("error", () => {}).pipe(to);
  });
  Object.assign(repo.env, { HTTP_PROXY: proxy.url, NO_PROXY: "example.org" });
  assertOutcome(await run(), "completed");
  assert.is(tunnels[0], `127.0.0.1:${model.port}`);
  repo.env.NO_PROXY = "example.org, 127.0.0.1";
  await run();
  assert.is(tunnels.length, 2, "the first run's model and event only");
});

test("budgets are checked before each call, and cost is recorded", async () => {
  const steps = [
    { id: "all", for_each: { in: "range(5)", max: 5 }, generate: { prompt: "Number {{ each }}" } },
    { write: { path: PAGE, text: "{{ all | join }}" } },
  ];
  const { repo, run, model } = await setUp({
    steps,
    completion: undefined,
    paths: { write: ["briefs/**"] },
    model: { name: "small-model", max_tokens: 100 },
    budget: { tokens: 400, cost: 1 },
  });
  assertOutcome(await run(), "blocked", "route-unavailable", "needs the price of small-model");
  route(repo, { prices: { "small-model": { input: 1000, output: 5000 } } });
  assertOutcome(await run(), "failed", "over-budget", "has used 360 tokens of 400");
  assert.equal([model.requests.length, (await repo.json("runs")).runs[0].usage.cost.toFixed(2)], [3, "0.60"]);
  assert.match((await repo.cli("runs")).stdout, /360\s+0\.6000\s+over-budget/);

  repo.changeProfile((_profile, tenant) => (tenant.allow.budget = { day: { cost: 1.2 } }));
  assertOutcome(await run(), "blocked", "budget-spent", "acme today");
  assert.is(model.requests.length, 4);
  repo.changeProfile((_profile, tenant) => (tenant.allow.budget = { run: { tokens: 300 } }));
  assertOutcome(await run(), "blocked", "above-ceiling", "the ceiling is 300");
});

test("the time budget stops a call in flight", async () => {
  const { run, model } = await setUp({ budget: { time: "500ms" } });
  model.handle = never;
  assertOutcome(await run(), "failed", "over-budget", "time budget");
});

test.run();
