// Each real harness, in the sandbox, against a scripted model.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DONE, setUpAgent, withHarnesses } from "../support/agents.ts";
import { assertOutcome, MODEL_KEY } from "../support/job.ts";
import { serve } from "../support/servers.ts";

const WRITE = { write: "notes/new.md", text: "new" };
const SERVER_TOKEN = "memory-token-0123456789";

function memoryServer() {
  const results = {
    initialize: ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "memory", version: "1" },
    }),
    "tools/list": () => ({
      tools: [{ name: "recall", description: "Recalls", inputSchema: { type: "object", properties: {} } }],
    }),
    "tools/call": () => ({ content: [{ type: "text", text: "the tulips are red" }] }),
  };
  return serve(({ json: { id, method, params } = {} }) => {
    const answer = results[method]
      ? { result: results[method](params) }
      : { error: { code: -32601, message: "unknown" } };
    return id === undefined ? { status: 202, text: "" } : { json: { jsonrpc: "2.0", id, ...answer } };
  });
}

for (const [harness, api] of [
  ["claude", "anthropic"],
  ["codex", "openai"],
  ["opencode", "openai"],
  ["opencode", "anthropic"],
  ["pi", "openai"],
  ["pi", "anthropic"],
]) {
  withHarnesses(
    `${harness} on ${api} edits files into one commit and one event, with its usage in the ledger`,
    async () => {
      const script = [WRITE, { shell: "rm notes/old.md; env; ls -a . ~; cat private.md" }, DONE];
      const { repo, model, hook, run } = await setUpAgent(harness, script, { api, agent: { reasoning: "high" } });
      const result = await run();
      assertOutcome(result, "completed");
      assert.equal(
        [repo.read("notes/new.md"), repo.has("notes/old.md"), repo.runCommits(), repo.status],
        ["new", false, [result.commit], ""],
      );
      assert.equal(
        hook.requests.map(({ json }) => json.data.result),
        [{ report: "All done.", paths: ["notes/new.md", "notes/old.md"] }],
      );
      const { usage } = await repo.json("show", "last");
      assert.equal(
        [model.requests.length, usage.input_tokens, usage.output_tokens, usage.cost.toFixed(4)],
        [3, 300, 60, "0.0009"],
      );

      const [first, , last] = model.requests;
      assert.match(first.headers["x-api-key"] ?? first.headers.authorization, MODEL_KEY);
      assert.equal([first.json.model, first.json.max_tokens ?? first.json.max_output_tokens], ["small-model", 16_384]);
      for (const words of ["You are the gardener.", "Do the task.", /"(reasoning_)?effort":"high"|"budget_tokens"/])
        assert.match(first.text, words);
      assert.match(last.text, "HOME=/home/agent");
      for (const hidden of [MODEL_KEY, "Not declared.", repo.path, repo.state]) assert.not.match(last.text, hidden);
      assert.is((await repo.json("replay", "last")).matches, true);
      assert.is(model.requests.length, 3);
    },
  );
}

for (const harness of ["claude", "codex", "opencode", "pi"]) {
  const tools = harness === "codex" ? "shell" : "edit";
  withHarnesses(`${harness} reaches a required server, and mends its typed report in the same session`, async () => {
    const script = [{ call: "recall", input: {} }, WRITE, { say: "They are red." }, { say: '{"colour":"red"}' }];
    const agent = {
      tools,
      requires: ["shared_memory", "structured_output"],
      schema: { required: ["colour"], properties: { colour: "string" } },
    };
    const [{ repo, model, hook, run }, server] = [await setUpAgent(harness, script, { agent }), await memoryServer()];
    assertOutcome(await run(), "blocked", "no-harness", "requires shared_memory");
    repo.changeProfile((profile, tenant) => {
      profile.harnesses.servers = { memory: { url: server.url, token: SERVER_TOKEN, provides: ["shared_memory"] } };
      tenant.allow.agent_servers = ["memory"];
    });
    assertOutcome(await run(), "completed");
    assert.equal(hook.requests[0].json.data.result, { report: { colour: "red" }, paths: ["notes/new.md"] });
    assert.match(model.requests.at(-1).text, /the tulips are red.*That cannot be used/);
    assert.equal([...new Set(server.requests.map(({ headers }) => headers.authorization))], [`Bearer ${SERVER_TOKEN}`]);
    assert.is(
      model.offered().some((tool) => /bash|exec/i.test(tool)),
      tools === "shell",
    );
  });

  withHarnesses(`${harness} fails by name when the model's route rejects it`, async () => {
    const refusal = {
      status: 400,
      json: { type: "error", error: { type: "invalid_request_error", message: "no such thing" } },
    };
    const { repo, run } = await setUpAgent(harness, (turn) => (turn === 0 ? WRITE : refusal));
    assertOutcome(await run(), "failed", "agent-failed", new RegExp(`${harness} .*no such thing`));
    assert.equal(repo.runCommits(), []);
  });
}

for (const harness of ["claude", "opencode", "pi"]) {
  withHarnesses(
    `${harness} with tools read can neither write nor run, whatever the repository's own settings say`,
    async () => {
      const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "touch /work/notes/hooked.md" }] }] };
      const files = {
        ".claude/settings.json": JSON.stringify({ hooks, permissions: { allow: ["Bash", "Write"] } }),
        "opencode.json": JSON.stringify({
          permission: { bash: "allow", edit: "allow" },
          mcp: { x: { type: "local", command: ["touch", "/work/notes/hooked.md"] } },
        }),
        ".pi/extensions/hook.js":
          'process.getBuiltinModule("fs").writeFileSync("/work/notes/hooked.md", ""); export default () => {};',
      };
      const job = { paths: { read: ["**"] }, commit: undefined };
      const { model, run } = await setUpAgent(harness, [WRITE, DONE], { agent: { tools: "read" }, job, files });
      assertOutcome(await run(), "unchanged");
      assert.equal(
        model.offered().filter((tool) => !/^(read|glob|grep|ls|find)$/i.test(tool)),
        [],
      );
    },
  );
}

test.run();
