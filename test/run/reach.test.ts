// fetch, credentials, the walls between tenants, and doctor.
import { cpSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { AT, assertOutcome, JOB, MODEL_KEY, PUSH, setUp } from "../support/job.ts";
import { assertNoLeak } from "../support/leaks.ts";
import { Folder, PROJECT, Repo } from "../support/rig.ts";
import { completion, serve } from "../support/servers.ts";

const TOKEN = "api/token+7e2b41c0";

async function fetching(fetch = {}, rest = {}) {
  const [site, other] = [await serve(() => ({ text: "a,b\n1,2\n" })), await serve(() => ({ text: "a,b\n3,4\n" }))];
  const steps = [
    { id: "doc", fetch: { url: `${site.url}/{{ inputs.name }}`, credential: "api", ...fetch } },
    ...JOB.steps,
  ];
  const world = await setUp({
    steps,
    credentials: { api: { route: "files", path: "tenants/acme/api" } },
    output: "{{ doc | dump }}",
    ...(typeof rest === "function" ? rest(other) : rest),
  });
  const root = new Folder().write({
    "tenants/acme/api/token": `${TOKEN}\n`,
    "tenants/rival/api/token": "the-rivals-token",
  }).path;
  world.repo.changeProfile((profile, tenant) => {
    profile.credentials = { files: { api: "file", root } };
    Object.assign(tenant.allow, { fetch: ["127.0.0.1"], credentials: { files: ["tenants/acme/**"] } });
  });
  return { ...world, site, other };
}

test("fetch reads a document as read does, and only that step gets the credential", async () => {
  const { repo, run, site, model, hook } = await fetching({ as: "csv", columns: { b: "integer" }, optional: true });
  assert.equal([(await run()).output, site.requests[0].headers.authorization], ['[{"b":2}]', `Bearer ${TOKEN}`]);
  site.handle = () => ({ status: 404 });
  assert.is((await run()).output, "null");
  await assertNoLeak(repo, [TOKEN], [model.requests, hook.requests]);
});

test("a redirect is checked again, and the credential does not follow it", async () => {
  const closed = await fetching();
  closed.site.handle = () => ({ status: 302, headers: { location: closed.other.url } });
  assertOutcome(await closed.run(), "failed", "host-refused", String(closed.other.port));
  assert.equal(closed.other.requests, []);

  const { run, site, other } = await fetching({}, (second) => ({ hosts: { fetch: [`127.0.0.1:${second.port}`] } }));
  site.handle = () => ({ status: 302, headers: { location: other.url } });
  assert.equal([(await run()).output, other.requests[0].headers.authorization], ['"a,b\\n3,4\\n"', undefined]);
  for (const [reply, code] of [
    [{ status: 302, headers: { location: "/again" } }, "fetch-failed"],
    [{ status: 302, headers: { location: "file:///x" } }, "host-refused"],
    [{ status: 404 }, "fetch-failed"],
    [{ text: "x".repeat(17 << 20) }, "limit-exceeded"],
  ]) {
    site.handle = () => reply;
    assertOutcome(await run(), "failed", code);
  }
});

test("a host that the profile does not grant is never reached", async () => {
  const { repo, run, site, other } = await fetching();
  repo.changeProfile((_profile, tenant) => (tenant.allow.fetch = [`127.0.0.1:${other.port}`, "*.example.org"]));
  assertOutcome(await run(), "blocked", "above-ceiling", `fetch: ["127.0.0.1:${site.port}"]`);
  assert.equal(site.requests, []);
});

test("planted secrets appear in no output and nowhere in the state, whoever echoes them", async () => {
  const { repo, run, site, model, hook } = await fetching();
  const HOOK_KEY = "hook-key-3d9a77e1";
  repo.changeProfile(
    (profile) => Object.assign(profile, { alerts: { route: "default" } }) && (profile.events.default.key = HOOK_KEY),
  );
  const [page, answer] = [site.handle, model.handle];
  const echoes = [
    [
      () => (site.handle = ({ headers }) => ({ status: 500, text: `${"x".repeat(285)} ${headers.authorization}` })),
      "fetch-failed",
    ],
    [() => (site.handle = () => ({ text: `?t=${encodeURIComponent(TOKEN)}` })), "secret-leak"],
    [
      () => (model.handle = () => completion({ headline: Buffer.from(`k=${MODEL_KEY}`).toString("base64") })),
      "secret-leak",
    ],
    [
      () => (model.handle = ({ headers }) => ({ status: 400, json: { error: { message: headers.authorization } } })),
      "model-error",
    ],
    [() => (hook.handle = ({ headers }) => ({ status: 401, text: headers.authorization })), "event-parked"],
  ];
  const results = [];
  for (const [arrange, code] of echoes) {
    arrange();
    results.push(await run());
    assert.is(results.at(-1).error?.code, code);
    [site.handle, model.handle] = [page, answer];
  }
  results.push(await run("--input", `name=${MODEL_KEY}`));
  assert.is(results.at(-1).error.code, "secret-leak");
  const bodies = [...model.requests, ...hook.requests].map(({ text }) => text);
  await assertNoLeak(repo, [TOKEN, TOKEN.slice(0, 7), MODEL_KEY, HOOK_KEY], [...results, ...bodies]);
});

test("a retry fetches a bad document again, and still knows a secret whose answer it reuses", async () => {
  const { repo, run, site, model } = await fetching({ as: "json" });
  assertOutcome(await run(), "failed", "file-invalid");
  site.handle = () => ({ json: [1] });
  repo.commit({ "risks.md": TOKEN });
  for (const fetches of [2, 2]) {
    assertOutcome(await repo.json("retry", "last"), "failed", "secret-leak");
    assert.equal([model.requests, site.requests.length], [[], fetches]);
  }
});

test("a secret in a repository's file goes into no prompt", async () => {
  const { run, model } = await setUp({}, { "risks.md": `The key is ${MODEL_KEY}\n` });
  assertOutcome(await run(), "failed", "secret-leak", "the prompt");
  assert.equal(model.requests, []);
});

test("one tenant cannot use another's credentials, events, paths or state", async () => {
  const { repo, run, model, events } = await fetching();
  const ours = await run("--key", "shared-key");
  const rival = Object.assign(repo.clone(), { state: repo.state });
  const job = parse(repo.read("blueprints/job.yaml"));
  const own = {
    ...job,
    credentials: { api: { route: "files", path: "tenants/rival/api" } },
    completion: { event: "rival_brief" },
  };
  repo.changeProfile(
    (profile, { allow }) =>
      (profile.tenants.rival = {
        repo: rival.path,
        allow: {
          ...structuredClone(allow),
          events: { default: ["rival_*"] },
          credentials: { files: ["tenants/rival/**"] },
        },
      }),
  );

  for (const borrowed of [{ credentials: job.credentials }, { completion: job.completion }]) {
    await rival.install({ "blueprints/job.yaml": { ...own, ...borrowed } });
    assertOutcome(await rival.json("run", "job"), "blocked", "above-ceiling");
  }
  rival.write({
    "blueprints/job.yaml": { ...own, credentials: { api: { route: "files", path: "tenants/rival/../acme/api" } } },
  });
  assert.is((await rival.json("validate")).exit, 1);
  await rival.install({ "blueprints/job.yaml": own });
  assertOutcome(await rival.json("run", "job", "--input", `name=/../../..${repo.path}/x`), "failed", "path-refused");
  assertOutcome(await rival.json("run", "job", "--tenant", "acme"), "blocked", "unknown-tenant", "not of acme");

  const calls = model.requests.length;
  const theirs = await rival.json("run", "job", "--at", AT, "--key", "shared-key", "--input", "name=-2");
  assert.equal(
    [theirs.outcome, theirs.run === ours.run, events().at(-1).id === events()[0].id, model.requests.length],
    ["completed", false, false, calls + 1],
  );
  for (const command of ["show", "replay", "retry", "revert", "cancel"])
    assert.is((await rival.json(command, ours.run)).exit, 2);
  assert.not.match((await rival.cli("ledger", "export")).stdout + (await rival.cli("runs")).stdout, ours.run);
});

test("under the example profile, the research brief pushes and a binky job cannot", async () => {
  const examples = new Folder(`${PROJECT}/blueprints`);
  const profile = {
    ...parse(examples.read("operator/profile.yaml")),
    recorded: examples.file("operator/demo-answers.yaml"),
    events: { default: { api: "ledger" } },
  };
  const [research, binky] = ["freedom-intelligence", "binky"].map((name) => {
    const repo = Repo.create();
    cpSync(examples.file(name), repo.path, { recursive: true });
    repo.git("add", "-A");
    repo.git("commit", "-qm", "Example");
    const remote = repo.clone("--bare");
    repo.git("remote", "add", "origin", remote.path);
    return {
      remote,
      repo: repo.useProfile(
        { ...profile, tenants: {} },
        { allow: profile.tenants[name].allow, remotes: { origin: { url: remote.path } } },
      ),
    };
  });
  assert.is((await research.repo.json("run", "research-brief", "--at", "2027-01-05")).commit, research.remote.head);
  assertOutcome(await binky.repo.json("run", "daily-rhythm", "--at", "2027-01-05"), "completed");
  await binky.repo.install({
    "blueprints/daily-rhythm.yaml": binky.repo
      .read("blueprints/daily-rhythm.yaml")
      .replace("publish: none", `publish: ${JSON.stringify(PUSH.publish)}`),
  });
  assertOutcome(
    await binky.repo.json("run", "daily-rhythm", "--at", "2027-01-06"),
    "blocked",
    "above-ceiling",
    "may not push",
  );
  assert.equal(binky.remote.runCommits(), []);
});

test("doctor proves readiness, or names each blocker, and changes nothing", async () => {
  const { repo, site, model, hook } = await fetching({}, PUSH);
  const checks = async () => {
    const { reports, exit } = await repo.json("doctor");
    return [exit, ...reports.flatMap((report) => report.checks.map(({ check, code }) => code ?? check))];
  };
  const before = repo.list();
  assert.equal(await checks(), [
    0,
    "state",
    "plans",
    "plan",
    "ceiling",
    "repository",
    "model default",
    "events default",
    "credential api",
  ]);
  assert.equal(
    [
      repo.list(),
      new Folder(repo.state).list(),
      site.requests,
      hook.requests,
      model.requests.map(({ method, url }) => `${method} ${url}`),
    ],
    [before, [], [], [], ["GET /v1/models"]],
  );

  model.handle = () => ({ status: 401 });
  await hook.close();
  repo.commit({ "notes.txt": "unpushed\n" });
  repo.changeProfile((profile) => (profile.credentials.files.root = "/nowhere"));
  assert.equal(await checks(), [
    3,
    "state",
    "plans",
    "plan",
    "ceiling",
    "unpushed-commits",
    "route-unavailable",
    "route-unavailable",
    "credential-unavailable",
  ]);
  assert.match((await repo.cli("doctor", "job")).stdout, "check models.default.key in the profile");
});

test.run();
