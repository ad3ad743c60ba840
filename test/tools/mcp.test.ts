import { cpSync, symlinkSync } from "node:fs";
import { basename } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { LIMITS } from "../../runtime/core/limits.ts";
import { JOB, MODEL_KEY, PUSH, setUp } from "../support/job.ts";
import { fingerprint, withAssistant } from "../support/mcp.ts";
import { blueprint, Folder, PROJECT, Repo, scratch } from "../support/rig.ts";
import { serve } from "../support/servers.ts";

const path = "blueprints/draft.yaml";
const draft = (rest, files) => ({ path, text: stringify(blueprint({ id: "draft", ...rest })), files });
const writing = (file) => ({
  paths: { write: ["briefs/a.md"] },
  steps: [{ write: { path: "briefs/a.md", text: { file } } }],
  commit: { message: "Write" },
});
const MODULE = {
  module: 1,
  id: "recent",
  version: "1.2.0",
  inputs: { days: { type: "integer", default: 7 } },
  steps: [{ id: "log", git_log: { since: "{{ inputs.days }} days ago" } }],
  outputs: { count: "{{ log | length }}" },
};
const AUTHOR_TOOLS = ["validate_draft", "resolve_modules", "explain_plan", "verify_readiness"];
const OPERATOR = ["--scope", "operator"];
const names = (list) => list.map(({ name }) => name);
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const blockers = ({ blueprints }) => blueprints.flatMap(({ checks }) => checks.flatMap(({ code }) => code ?? []));

test("an operator's client uses everything, and nothing is changed or contacted", async () => {
  const { repo, remote, model, hook, run } = await setUp(PUSH, { "blueprints/modules/recent/module.yaml": MODULE });
  repo.git("push", "-q", remote.path, "main");
  const done = await run();
  await repo.cli("pause", "job", "--reason", "holiday");
  const look = () => [fingerprint(repo.path, repo.state, remote.path), model.requests.length, hook.requests.length];
  const [printed, explained] = [await repo.json("status"), await repo.json("explain", "job")];
  const before = look();
  let connections = 0;
  for (const { listener } of [model, hook]) listener.on("connection", () => connections++);

  await withAssistant(repo, OPERATOR, async ({ client, tools, call, refusal }) => {
    assert.equal(names(tools), [...AUTHOR_TOOLS, "run_status"]);
    for (const { annotations, inputSchema, outputSchema } of tools) {
      assert.equal([annotations.readOnlyHint, annotations.openWorldHint], [true, false]);
      assert.ok(inputSchema.properties.repository && outputSchema.required.length > 0);
    }
    const saved = { path: "blueprints/job.yaml" };
    assert.equal(await call("validate_draft", saved), { valid: true, diagnostics: [], not_checked: [] });
    const { digest, sections, mermaid } = await call("explain_plan", { ...saved, mermaid: true });
    assert.equal([digest, sections, mermaid], [explained.digest, explained.sections, explained.mermaid]);
    assert.is((await call("resolve_modules", saved)).available[0].module, "recent@1.2.0");

    const readiness = await call("verify_readiness", { blueprint: "job" });
    assert.equal(
      [readiness.ready, readiness.blueprints[0].checks.map(({ check }) => check)],
      [true, ["plan", "ceiling", "repository", "model default", "events default"]],
    );
    assert.match(readiness.not_checked.join(), /remote origin.*model route.*event route.*models.default.key.*state/);

    const { runs, not_checked, ...status } = await call("run_status");
    assert.equal([status], printed.tenants);
    assert.equal([runs[0].run, runs[0].commit, status.blueprints[0].pause.reason], [done.run, done.commit, "holiday"]);
    assert.match(not_checked[0], "not fetched");
    assert.not.match(JSON.stringify([status, runs, readiness]), new RegExp(`All quiet|R1 open|${MODEL_KEY}`));
    assert.equal((await call("run_status", { blueprint: "job", runs: 0 })).runs, []);
    assert.match(await refusal("run_status", { blueprint: "jbo" }), 'did you mean "job"');

    const { resources } = await client.listResources();
    for (const { uri, name } of resources) {
      const { contents } = await client.readResource({ uri });
      assert.is(contents[0].text, new Folder(PROJECT).read(name.replace(/^examples/, "blueprints")));
    }
    const { prompts } = await client.listPrompts();
    assert.equal(names(prompts), ["new_blueprint", "review_status"]);
    const texts = [
      await client.getPrompt({ name: "new_blueprint", arguments: { goal: "a weekly digest" } }),
      await client.getPrompt({ name: "review_status", arguments: {} }),
    ].map(({ messages }) => messages[0].content.text);
    assert.match(texts[0], /validate_draft.*a weekly digest/s);
    assert.match(texts[1], "run_status");
    for (const [uri] of JSON.stringify([texts, tools, client.getInstructions()]).matchAll(/blueplan:[\w/.-]+\w/g))
      assert.ok(
        resources.some((each) => each.uri === uri),
        uri,
      );
  });
  assert.equal([look(), connections], [before, 0]);

  // An author learns the same about readiness whether or not anything has run.
  const seen = [];
  for (const state of [repo.state, `${scratch()}/none`])
    await withAssistant(repo, ["--state", state], async ({ client, tools, call, refusal }) => {
      assert.equal([names(tools), names((await client.listPrompts()).prompts)], [AUTHOR_TOOLS, ["new_blueprint"]]);
      assert.match(await refusal("run_status"), "not found");
      assert.match(await client.getPrompt({ name: "review_status" }).catch(String), "not found");
      seen.push(await call("verify_readiness", { blueprint: "job" }));
    });
  assert.equal([seen[0], look()], [seen[1], before]);
});

test("a draft is checked with its unsaved files, the other blueprints and the ceiling", async () => {
  const { repo } = await setUp();
  const vault = await serve(() => ({}));
  repo.changeProfile((profile, tenant) => {
    profile.credentials = { bao: { api: "vault", url: vault.url, token: { file: "/no/such/token" } } };
    Object.assign(tenant.allow, { credentials: { bao: ["acme/*"] }, fetch: ["example.org"] });
  });
  await withAssistant(repo, [], async ({ call }) => {
    const template = (text) => draft(writing("a.njk"), [{ path: "blueprints/a.njk", text }]);
    const [{ message, ...place }] = (await call("validate_draft", template("Title\n{{ run.dat }}"))).diagnostics;
    assert.equal(Object.values(place), ["blueprints/a.njk", 2, 8, 2, 11, "error", "unknown-field"]);
    assert.match(message, 'did you mean "date"');
    assert.is((await call("validate_draft", template("{{ run.date }}"))).valid, true);
    assert.is((await call("explain_plan", template("{{ x }}"))).digest, null);
    assert.equal(blockers(await call("verify_readiness", template("{{ x }}"))), ["plan-missing"]);
    assert.equal(codes(await call("validate_draft", draft(JOB))), ["duplicate-id"]);
    const greedy = draft({ ...JOB, id: "draft", model: { name: "large-model" } });
    assert.equal(codes(await call("validate_draft", greedy)), ["above-ceiling"]);
    assert.equal(blockers(await call("verify_readiness", greedy)), ["above-ceiling"]);
    const pushing = draft({ ...JOB, ...PUSH, id: "draft" });
    assert.equal(blockers(await call("verify_readiness", pushing)), ["route-unavailable"]);

    const fetching = draft({
      credentials: { api: { route: "bao", path: "acme/api" } },
      steps: [{ id: "page", fetch: { url: "https://example.org/a", credential: "api" } }],
      output: "{{ page }}",
    });
    repo.changeProfile((_profile, tenant) => (tenant.plan_approval = { owners: ["ops"] }));
    const { ready, not_checked } = await call("verify_readiness", fetching);
    assert.equal([ready, vault.requests], [true, []]);
    assert.match(not_checked.join(), /approved the plan.*credential acme\/api.*credentials.bao.token/);

    const module = { path: "blueprints/modules/recent.yaml", text: stringify(MODULE) };
    assert.is((await call("validate_draft", module)).valid, true);
    const use = { module: "modules/recent.yaml" };
    const steps = [
      { id: "week", use },
      { id: "never", use: { ...use, when: "blueprint.scheduled" } },
    ];
    const { uses, modules } = await call("resolve_modules", draft({ steps }, [module]));
    assert.equal(uses, [
      { step: "week", module: "recent@1.2.0" },
      { step: "never", module: "recent@1.2.0", omitted: "its condition (blueprint.scheduled) is false" },
    ]);
    const { inputs } = MODULE;
    assert.equal(modules, [
      { module: "recent@1.2.0", path: module.path, inputs, credentials: [], outputs: ["count"], pinned: false },
    ]);

    await repo.cli("add", new Folder().write({ "module.yaml": MODULE }).path);
    assert.is((await call("resolve_modules", { path: "blueprints/job.yaml" })).available[0].pinned, true);

    assert.equal((await call("verify_readiness")).blueprints, [{ blueprint: "job", ready: true, checks: [] }]);
    repo.write({ ".git/MERGE_HEAD": repo.head });
    assert.equal(blockers(await call("verify_readiness")), ["branch-busy"]);
    repo.write({ "blueprints/job.yaml": { ...JOB, rollback: "Revert it." } });
    assert.equal(blockers(await call("verify_readiness")), ["plan-stale"]);
  });
});

test("status creates no state, and follows a run that is under way and then killed", async () => {
  const { repo, model } = await setUp();
  const parent = scratch();
  repo.state = `${parent}/it's a ?state`;
  await withAssistant(repo, OPERATOR, async ({ call, refusal }) => {
    async function outcomes() {
      const before = fingerprint(repo.path, parent);
      const { runs } = await call("run_status");
      assert.equal(fingerprint(repo.path, parent), before);
      return runs.map(({ outcome, error }) => error?.code ?? outcome);
    }
    assert.equal([await outcomes(), new Folder(parent).list()], [[], []]);
    const asked = new Promise((resolve) => (model.handle = () => new Promise(resolve)));
    const running = repo.start(["run", "job"]);
    await asked;
    assert.equal(await outcomes(), ["running"]);
    running.child.kill("SIGKILL");
    await running.done;
    assert.equal(await outcomes(), ["interrupted"]);
    new Folder(repo.state).write({ "state.db-shm": null });
    assert.match(await refusal("run_status"), /^state-unavailable/);
    await repo.cli("runs");
    assert.equal(await outcomes(), ["interrupted"]);
  });
});

test("status fetches nothing, for a tenant whose repository is a URL or for a partial clone", async () => {
  const [{ repo }, forge] = [await setUp(), await serve(() => ({ status: 404 }))];
  repo.git("config", "uploadpack.allowFilter", "true");
  const partial = repo.clone("--filter=blob:none", "--no-checkout");
  partial.git("remote", "set-url", "origin", forge.url);
  repo.changeProfile((_profile, tenant) => (tenant.repo = `${forge.url}/acme.git`));
  const before = fingerprint(partial.path, partial.state);
  await withAssistant(partial, [...OPERATOR, "--tenant", "acme"], async ({ call }) => {
    assert.is((await call("run_status")).blueprints[0].state, "unreadable");
  });
  assert.equal([fingerprint(partial.path, partial.state), forge.requests], [before, []]);
});

test("nothing outside the named repositories is read", async () => {
  const outside = await Repo.create().install({
    "blueprints/private.yaml": blueprint({ id: "private", steps: [{ assert: { that: "true", message: "x" } }] }),
    "blueprints/modules/recent.yaml": MODULE,
    "page.njk": "Hello",
  });
  const [repo, linked] = [Repo.create(), Repo.create()];
  repo.write({ "blueprints/page.njk": "Hello", "inner/blueprints/a.yaml": "" });
  symlinkSync(outside.file("page.njk"), repo.file("blueprints/link.njk"));
  symlinkSync(outside.path, repo.file("blueprints/away"));
  for (const folder of ["blueprints/modules", "blueprints/generated"])
    symlinkSync(outside.file(folder), repo.file(folder));
  symlinkSync(outside.file("blueprints"), linked.file("blueprints"));

  const args = [...OPERATOR, ...[repo.path, linked.path, repo.file("inner")].flatMap((each) => ["--repo", each])];
  await withAssistant(new Folder(), args, async ({ client, call, refusal }) => {
    for (const [reference, expected] of [
      ["page.njk", []],
      [`../../${basename(outside.path)}/page.njk`, ["outside-repository"]],
      [outside.file("page.njk"), ["outside-repository"]],
      ["../.git/config", ["outside-repository"]],
      ["link.njk", ["unreadable-source"]],
      ["away/page.njk", ["unreadable-source"]],
    ])
      assert.equal(codes(await call("validate_draft", draft(writing(reference)))), expected, reference);
    const resolved = await call("resolve_modules", draft({ steps: [{ use: { module: "modules/recent.yaml" } }] }));
    assert.equal([codes(resolved), resolved.modules, resolved.available], [["unreadable-source"], [], []]);
    assert.match(await refusal("verify_readiness"), "symbolic link");
    for (const bad of [outside.file("blueprints/private.yaml"), "../a.yaml", ".git/a.yaml"]) {
      assert.match(await refusal("explain_plan", { path: bad }), "not a path inside");
      assert.match(await refusal("validate_draft", draft({}, [{ path: bad, text: "" }])), "not a path inside");
    }
    for (const name of [...AUTHOR_TOOLS, "run_status"]) {
      const input = { ...(name !== "run_status" && { path }), repository: outside.path };
      assert.match(await refusal(name, input), "was not named at start");
    }
    const second = { path: "blueprints/private.yaml", repository: basename(linked.path) };
    assert.equal(codes(await call("explain_plan", second)), ["unreadable-source"]);
    assert.match(await refusal("run_status", { repository: "inner" }), "not the top of a git repository");
    for (const uri of ["blueplan://docs/../package.json", `file://${outside.file("page.njk")}`])
      assert.match(await client.readResource({ uri }).catch(String), "not found");
  });
});

test("oversized and mistaken input is refused, and the session goes on", async () => {
  const repo = Repo.create();
  await withAssistant(repo, [], async ({ client, call, refusal }) => {
    const many = Array.from({ length: LIMITS.unsavedFiles.most + 1 }, (_unset, i) => ({ path: `${i}`, text: "" }));
    for (const [name, input, words] of [
      ["validate_draft", { path, text: "é".repeat(LIMITS.sourceBytes.most / 2 + 1) }, "1,048,576 bytes"],
      ["validate_draft", draft({}, many), "500 unsaved files"],
      ["validate_draft", draft({}, [{ path, text: "" }]), "given twice"],
      ["validate_draft", { path }, "is not saved"],
      ["validate_draft", { path, txet: "" }, "txet"],
      ["explain_plan", { path: "draft.yaml", text: "" }, "is no blueprint"],
      ["verify_readiness", { text: "" }, "needs its path"],
      ["verify_readiness", {}, "no compiled plan"],
    ])
      assert.match(await refusal(name, input), words);
    const huge = { name: "validate_draft", arguments: { path, text: "x".repeat(4 * LIMITS.mcpBytes.most) } };
    assert.match(await client.callTool(huge).catch(String), "4,194,304 bytes in a message");
    assert.match((await call("validate_draft", draft({}))).not_checked[0], "without a profile");
  });

  const { child, done } = repo.start(["mcp"]);
  const ping = (id, params) => JSON.stringify({ jsonrpc: "2.0", id, method: "ping", params });
  child.stdin.end(`nonsense\n{}\n${ping("a", { id: 1, text: "x".repeat(LIMITS.mcpBytes.most) })}\n${ping(2)}\n`);
  const { code, stdout, stderr } = await done;
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(
    [code, replies.map(({ id, error }) => [id, error?.code])],
    [
      0,
      [
        ["a", -32600],
        [2, undefined],
      ],
    ],
  );
  assert.is(stderr, "note: ignored a line that is no JSON-RPC message\n".repeat(2));

  const [nowhere, unknown] = [await repo.cli("mcp", "--repo", scratch()), await repo.cli("mcp", "--scope", "admin")];
  assert.equal([nowhere.code, nowhere.stdout, unknown.code, unknown.stdout], [3, "", 2, ""]);
});

test("the published files alone give the resources, and every example among them is valid", async () => {
  const [project, installed] = [new Folder(PROJECT), new Folder()];
  for (const name of ["package.json", ...JSON.parse(project.read("package.json")).files])
    cpSync(project.file(name), installed.file(name), { recursive: true });
  symlinkSync(project.file("node_modules"), installed.file("node_modules"));
  const work = async ({ client, call }) => {
    const listed = names((await client.listResources()).resources);
    for (const name of ["schemas/blueprint.schema.json", "docs/reference/functions.md"])
      assert.ok(listed.includes(name));
    const files = [];
    for (const name of listed.filter((each) => each.startsWith("examples/"))) {
      const { contents } = await client.readResource({ uri: `blueplan://${name}` });
      files.push({ path: name.split("/").slice(2).join("/"), text: contents[0].text });
    }
    const blueprints = files.filter((file) => /^blueprints\/[^/]+\.yaml$/.test(file.path));
    assert.ok(blueprints.length > 1);
    for (const each of blueprints) assert.equal(codes(await call("validate_draft", { path: each.path, files })), []);
  };
  await withAssistant(Repo.create(), [], work, installed.file("dist/blueplan.cjs"));
});

test.run();
