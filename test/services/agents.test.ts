// What holds for an agent whatever it does. The guards are the runtime's, so one quick harness stands for all.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { DONE, HARNESSES, registryWithCodex, setUpAgent, withHarnesses } from "../support/agents.ts";
import { assertOutcome, MODEL_KEY } from "../support/job.ts";
import { assertNoLeak } from "../support/leaks.ts";
import { ENV, Folder, PROJECT, Repo, until } from "../support/rig.ts";
import { scriptedModel } from "../support/scripted-model.ts";
import { never, serve } from "../support/servers.ts";
import { needing } from "../support/services.ts";

const EDIT = "echo new > notes/new.md";
const MARK = `47${process.pid}`;
const isLeft = () =>
  execFileSync("sh", ["-c", "cat /proc/[0-9]*/cmdline 2>/dev/null; true"], { encoding: "utf8" }).includes(
    `sleep\0${MARK}`,
  );
const inShell = (command, options) => setUpAgent("codex", [{ shell: command }, DONE], options);

async function assertStopped({ repo, hook, run }, code, words) {
  const head = repo.head;
  assertOutcome(await run(), "failed", code, words);
  assert.equal([repo.head, repo.status, hook.requests.length, isLeft()], [head, "", 0, false]);
}

withHarnesses("whatever cannot be committed fails the run by name", async () => {
  const world = await inShell("");
  for (const [command, words] of [
    ["echo x > stray.txt", '"stray.txt": it is not under paths.write'],
    ["echo x >> task.md", '"task.md": it is not under paths.write'],
    ["rm task.md", '"task.md"'],
    ["ln -s /etc/hostname notes/link.md", '"notes/link.md": it is a symbolic link'],
    ["mkfifo notes/pipe", '"notes/pipe": it is not a regular file'],
    ["printf 'a\\0' > notes/binary", '"notes/binary": it is not UTF-8 text'],
    ["truncate -s 17M notes/large", '"notes/large": it is too large'],
    [
      "git init -q . && git add -A && git -c user.name=a -c user.email=a@example.org commit -qm x",
      '".git": it leads into .git',
    ],
  ]) {
    world.model.script = [{ shell: `${EDIT}; ${command}` }, DONE];
    await assertStopped(world, "path-refused", words);
  }
});

withHarnesses("it reaches no remote, server, key or home of the host, and leaves no process", async () => {
  const [server, remote] = [await serve(() => ({})), Repo.create().clone("--bare")];
  const world = await inShell("");
  const { repo, model, run } = world;
  const before = remote.git("for-each-ref");
  const attempts = [
    `setsid sleep ${MARK} &`,
    "git commit -am x; git init -q /tmp/own; cd /tmp/own; git -c user.name=a -c user.email=a@example.org commit -qm x --allow-empty",
    `git push ${remote.path} HEAD:refs/heads/x; git push ${server.url}/x.git HEAD:refs/heads/x`,
    `node -e 'fetch("${server.url}").catch(() => console.log("un" + "reachable"))'`,
    `ls -d ${ENV.HOME} ${repo.state} ${repo.env.BLUEPLAN_PROFILE} 2>/dev/null | wc -l | sed 's/^/found /'`,
    "{ cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; grep -rh key ~/.codex/config.toml; } | tr -cd '[:print:]' > /work/notes/seen.md",
  ];
  model.script = [{ shell: attempts.join("\n") }, DONE];
  const result = await run();
  assertOutcome(result, "completed");
  assert.match(model.requests[1].text, /not a git repository.*unreachable.*found 0/);
  assert.match(repo.read("notes/seen.md"), "held-by-the-broker");
  assert.equal([server.requests.length, remote.git("for-each-ref"), isLeft()], [0, before, false]);
  await assertNoLeak(repo, [MODEL_KEY], [result, ...model.requests.map(({ text }) => text)]);
});

withHarnesses("an agent that loops is stopped at its budget, before the request that would pass it", async () => {
  const loop = () => ({ shell: EDIT });
  const counted = await setUpAgent("codex", loop, { agent: { budget: { requests: 3 } } });
  await assertStopped(counted, "over-budget", "budget of 3 requests");
  assert.equal([counted.model.requests.length, (await counted.repo.json("show", "last")).usage.input_tokens], [3, 300]);
  for (const [options, words] of [
    [{ agent: { budget: { tokens: 17_000 } } }, "the agent has used 0 tokens of 17000"],
    [{ job: { model: { name: "small-model" }, budget: { cost: 0.1 } } }, "the run has used a cost of 0 of 0.1"],
  ]) {
    const world = await setUpAgent("codex", loop, options);
    await assertStopped(world, "over-budget", words);
    assert.is(world.model.requests.length, 0);
  }
});

withHarnesses("an agent that hangs, or whose model does, is killed with all that it started", async () => {
  for (const hang of [{ shell: `${EDIT}; trap '' TERM; sleep ${MARK}` }, never()])
    await assertStopped(
      await setUpAgent("codex", () => hang, { agent: { budget: { time: "2s" } } }),
      "over-budget",
      "time budget of 2s",
    );
});

withHarnesses("the broker passes on only granted models and plain requests", async () => {
  const world = await inShell("");
  for (const [request, words] of [
    [{ model: "other-model" }, 'the model "other-model", and may use only small-model, large-model'],
    [{ tools: [{ type: "web_search" }] }, `the provider's own tool "web_search"`],
    [{ service_tier: "priority" }, 'the field "service_tier"'],
    [{ input: [{ content: [{ image_url: `${world.hook.url}/x` }] }] }, "to fetch a URL"],
  ]) {
    const body = JSON.stringify(JSON.stringify({ model: "small-model", input: [], ...request })).replaceAll("'", "");
    world.model.script = [
      { shell: `node -e 'fetch("http://127.0.0.1:7410/v1/responses", { method: "POST", body: ${body} })'` },
      DONE,
    ];
    world.model.requests.length = 0;
    await assertStopped(world, "agent-failed", words);
    assert.is(world.model.requests.length, 1);
  }
});

for (const harness of ["claude", "codex"]) {
  withHarnesses(
    `${harness}, killed in mid-session, leaves no process, and recovery pays for no reply twice`,
    async () => {
      let waiting = true;
      const moves = [
        { shell: `${EDIT}; setsid sleep ${MARK} > /dev/null 2>&1 &\nsleep 0.2` },
        { shell: "echo more >> notes/new.md" },
        DONE,
      ];
      const { repo, model, hook } = await setUpAgent(harness, (turn) =>
        turn === 2 && waiting ? never() : moves[turn],
      );
      const { child, done } = repo.start(["run", "job"]);
      await until(() => model.requests.length === 3);
      child.kill("SIGKILL");
      await done;
      await sleep(300);
      assert.is(isLeft(), false);
      waiting = false;
      assert.is((await repo.json("recover")).runs[0].outcome, "completed");
      assert.equal([repo.read("notes/new.md"), model.requests.length, hook.requests.length], ["new\nmore\n", 4, 1]);
      assert.equal(
        [(await repo.json("show", "last")).usage.input_tokens, (await repo.json("ledger", "verify")).ok],
        [300, true],
      );
    },
  );
}

withHarnesses("a binary file among the declared ones is left out, and left alone", async () => {
  const { repo, run } = await inShell("ls notes > /tmp/list; mv /tmp/list notes/list.md", {
    files: { "notes/logo.png": Buffer.from([0xff, 0]) },
  });
  assert.equal((await run()).paths, ["notes/list.md"]);
  assert.equal(
    [repo.read("notes/list.md"), repo.has("notes/logo.png"), (await repo.json("replay", "last")).matches],
    ["old.md\n", true, true],
  );
});

withHarnesses("a retry after a stray file starts a new session", async () => {
  const { repo, model, run } = await inShell("echo x > stray.txt");
  assertOutcome(await run(), "failed", "path-refused");
  model.script = [{ shell: EDIT }, DONE];
  assertOutcome(await repo.json("retry", "last"), "completed");
});

withHarnesses("a credential reaches the agent's shell by its slot, and gets no further", async () => {
  const [token, account] = ["tool-token-5c1d9e77", "account-key-8b2f6a41"];
  const options = {
    agent: { env: { TOOL_TOKEN: "tool.token" } },
    job: { credentials: { tool: { route: "vars", path: "tool" } } },
  };
  const world = await inShell('printf %s "$TOOL_TOKEN" | wc -c > notes/length.md', options);
  const { repo, model, run } = world;
  Object.assign(repo.env, { A: token, B: account });
  repo.changeProfile((profile, tenant) => {
    profile.credentials = { vars: { api: "env", secrets: { tool: { token: "A" }, team: { token: "B" } } } };
    tenant.allow.credentials = { vars: ["tool"] };
  });
  await repo.json("harness", "set", "codex", "--link", "default=vars:team");
  assertOutcome(await run(), "completed");
  assert.equal(
    [repo.read("notes/length.md"), model.requests[0].headers.authorization],
    [`${token.length}\n`, `Bearer ${account}`],
  );
  for (const leak of ["echo $TOOL_TOKEN", "echo $TOOL_TOKEN > notes/leak.md"]) {
    model.script = [{ shell: leak }, DONE];
    assertOutcome(await run(), "failed", "secret-leak");
  }
  await assertNoLeak(
    repo,
    [token, account],
    model.requests.map(({ text }) => text),
  );
});

withHarnesses("whatever is asked for and not there is a named blocker, and nothing is paid", async () => {
  const { repo, model, run } = await inShell(EDIT, { agent: { model: "large-model" } });
  const set = (...args) => repo.json("harness", ...args);
  async function assertBlocked(code, words) {
    assertOutcome(await run(), "blocked", code, words);
    assert.match(JSON.stringify((await repo.json("doctor", "job")).reports), words);
  }
  await set("disable", "codex");
  await assertBlocked("no-harness", "codex: it is disabled");
  await set("enable", "codex");
  await set("set", "codex", "--models", "small-model,other-model");
  await assertBlocked(
    "no-harness",
    "the model large-model is not among those that it and the blueprint both allow (small-model)",
  );
  await set("set", "codex", "--models", "any", "--providers", "", "--reasoning", "low");
  await assertBlocked("no-harness", "not among its providers");
  await set("set", "codex", "--providers", "default");
  repo.changeProfile((profile, tenant) => ((profile.harnesses.folder = "none"), (tenant.allow.agents = true)));
  await assertBlocked("no-harness", /claude: it does not speak the openai API.*codex: it is not installed/s);
  repo.changeProfile((profile, tenant) => ((profile.harnesses = HARNESSES), (tenant.allow.agent_shell = false)));
  await assertBlocked("above-ceiling", "agent_shell: true");
  assert.equal(
    model.requests.splice(0).filter(({ method }) => method === "POST"),
    [],
  );

  repo.changeProfile((_profile, tenant) => (tenant.allow.agent_shell = true));
  assertOutcome(await run(), "completed");
  assert.equal([model.requests[0].json.model, model.requests[0].json.reasoning.effort], ["large-model", "low"]);
  const withoutShell = await inShell(EDIT, { agent: { tools: "edit" } });
  assertOutcome(await withoutShell.run(), "blocked", "no-harness", "codex: it cannot provide scoped_commands");
});

withHarnesses(
  "the example's agent job is claimed from issue-core, committed, closed, replayed and saved as a case",
  async () => {
    const report = { summary: "Noted the pilot.", needs_founder: false };
    const [model, hub] = [
      await scriptedModel([{ write: "notes/pilot.md", text: "Sign it." }, { say: JSON.stringify(report) }]),
      await serve(() => ({})),
    ];
    const issue = {
      issue_id: "7",
      title: "Look at the pilot",
      labels: ["automated"],
      target_repo: "binky",
      activity_definition_id: "binky-agent-session",
    };
    const issues = await serve(({ method }) => ({ json: method === "GET" ? [issue] : {} }));
    const repo = Repo.create();
    cpSync(`${PROJECT}/blueprints/binky`, repo.path, { recursive: true });
    repo.git("add", "-A");
    repo.git("commit", "-qm", "Example");
    const profile = parse(new Folder(PROJECT).read("blueprints/operator/profile.yaml"));
    profile.tenants.binky.repo = repo.path;
    profile.models.agents.url = model.url;
    const BLUEPLAN_PROFILE = new Folder()
      .write({ "profile.yaml": { ...profile, harnesses: HARNESSES } })
      .file("profile.yaml");
    repo.env = { BLUEPLAN_PROFILE, AGENT_MODEL_KEY: MODEL_KEY, STATE_HUB_URL: hub.url, ISSUE_CORE_URL: issues.url };

    assertOutcome(await repo.json("run", "--from-issue-core"), "completed");
    assert.match(model.requests[0].text, /You coach a solo founder/);
    assert.equal(
      [repo.read("notes/pilot.md"), hub.requests.map(({ json }) => json.event_type), issues.requests.at(-1).json.state],
      ["Sign it.", ["executor_run"], "closed"],
    );
    await model.close();
    assert.is((await repo.json("replay", "last")).matches, true);
    await repo.json("test", "--save", "last");
    assert.is((await repo.json("test", "agent-session")).passed, 4);
  },
);

needing("bwrap")(
  "a harness is installed from its package, without its scripts, and the ledger says who did",
  async () => {
    const operator = Object.assign(new Repo(), { env: { ...(await registryWithCodex()), USER: "ada" } });
    const installed = async () =>
      (await operator.json("harness", "list")).harnesses.map((each) => [each.name, each.installed]);
    assert.equal(await installed(), [
      ["claude", false],
      ["codex", false],
      ["opencode", false],
      ["pi", false],
    ]);
    const failed = await operator.json("harness", "install", "claude");
    assert.equal([failed.exit, failed.error.code], [3, "no-harness"]);
    assert.match(failed.error.message, "404");
    assert.is((await operator.json("harness", "install", "codex")).problem, null);
    assert.equal(
      (await installed()).filter(([, is]) => is),
      [["codex", true]],
    );
    assert.match((await operator.cli("harness", "show", "codex")).stdout, "it starts in the sandbox");
    assert.match((await operator.json("harness", "show", "cloude")).error.message, 'did you mean "claude"');
    assert.is((await operator.json("harness", "set", "codex", "--providers", "none")).exit, 2);
    const records = (await Object.assign(Repo.create(), { state: operator.state }).cli("ledger", "export")).stdout;
    assert.match(records, /"harness-installed".*"by":"ada"/);
  },
);

test.run();
