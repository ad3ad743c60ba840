import { statSync } from "node:fs";
import { Ajv } from "ajv";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { planDigest } from "../../runtime/core/plan.ts";
import { AT, assertOutcome, JOB, leaveWork, PAGE, setUp } from "../support/job.ts";
import { blueprint, COMMAND, Folder, PROJECT, Repo, start } from "../support/rig.ts";
import { completion, serve } from "../support/servers.ts";

const DAILY_BRIEF = `blueprint: 1
id: daily-brief
owner: ops@example.org
schedule: { cron: "23 8 * * 1-5", timezone: Europe/Berlin, misfire: skip }
definitions: [acme-daily-rhythm]
inputs:
  focus: { type: string, default: "" }
paths:
  read: [RiskRegister.md, "briefs/*.md"]
  write: ["briefs/*-daily-brief.md"]
model: { route: default, name: small-model, max_tokens: 2000 }
skip_if_exists: "briefs/{{ run.date }}-daily-brief.md"
steps:
  - id: risks
    read:
      path: RiskRegister.md
      as: table
      columns: { id: string, status: { enum: [open, closed] }, score: number }
  - id: log
    git_log: { limit: 20 }
  - id: open
    query:
      from: risks
      where: item.status == 'open'
      sort: item.score
      descending: true
  - id: state
    compute:
      level: "'escalate' if open | length > 3 else 'clear'"
  - id: brief
    generate:
      prompt: { file: templates/daily.prompt.hbs }
      schema:
        type: object
        required: [headline, items]
        properties:
          headline: { type: string }
          items: { type: array, items: { type: string } }
  - id: page
    write:
      path: "briefs/{{ run.date }}-daily-brief.md"
      text: { file: templates/daily.md.njk }
commit: { message: "Daily brief for {{ run.date }}" }
publish: none
completion:
  route: default
  event: acme_daily_brief
  data: { path: "{{ page.path }}", items: "{{ brief.items | length }}" }
rollback: Pause the blueprint and revert its last run.
`;

test("a daily brief gives one commit and one event, and is skipped for the rest of the day", async () => {
  const { repo, model, events } = await setUp();
  model.handle = () => completion({ headline: "Two open", items: ["R3", "R1"] });
  await repo.install({
    "RiskRegister.md":
      "| ID | Status | Score |\n|---|---|---|\n| R1 | open | 3 |\n| R2 | closed | 9 |\n| R3 | open | 5 |\n",
    "blueprints/daily-brief.yaml": DAILY_BRIEF,
    "blueprints/templates/daily.prompt.hbs":
      "{{inputs.focus}}: {{#each open}}{{id}} {{/each}}after {{#each log}}{{subject}};{{/each}}",
    "blueprints/templates/daily.md.njk":
      "# {{ brief.headline }} ({{ state.level }})\n{% for item in brief.items %}\n- {{ item }}\n{% endfor %}\n",
  });
  const checkWork = leaveWork(repo);
  const page = "briefs/2027-01-04-daily-brief.md";

  const first = await repo.json("run", "daily-brief", "--at", "2027-01-03T23:30:00Z", "--input", "focus=a=b");
  assert.equal(
    [first.outcome, first.exit, first.commit, first.paths, first.error],
    ["completed", 0, repo.head, [page], null],
  );
  assert.equal(
    [repo.read(page), repo.git("show", "--name-only", "--format=%s")],
    ["# Two open (clear)\n- R3\n- R1\n", `Daily brief for 2027-01-04\n\n${page}`],
  );
  assert.is(model.requests[0].json.messages.at(-1).content, "a=b: R3 R1 after Add blueprints;Add blueprints;Start;");
  const plan = JSON.parse(repo.read("blueprints/generated/daily-brief.plan.json")).digest;
  assert.equal(events()[0].data, {
    run: first.run,
    slot: "2027-01-03T23:30:00.000Z",
    outcome: "completed",
    plan,
    commit: first.commit,
    paths: [page],
    published: null,
    result: { path: page, items: 2 },
  });
  assert.ok(
    new Ajv({ strict: false }).validate(JSON.parse(new Folder(PROJECT).read("schemas/event.schema.json")), events()[0]),
  );

  assertOutcome(await repo.json("run", "daily-brief", "--at", "2027-01-04T15:00:00Z"), "skipped");
  assert.equal([repo.runCommits().length, model.requests.length, events().length], [1, 1, 1]);
  checkWork();
});

test("a skipped run sends an event only for a file that never had one", async () => {
  const { run, events } = await setUp({ skip_if_exists: "briefs/{{ run.date }}.md" }, { [PAGE]: "by hand\n" });
  await run();
  await run();
  assert.equal(
    events().map(({ data }) => [data.outcome, data.paths, "result" in data]),
    [["skipped", [PAGE], false]],
  );
});

function editPlan(repo, change, resealed) {
  const plan = JSON.parse(repo.read("blueprints/generated/job.plan.json"));
  change(plan);
  repo.write({
    "blueprints/generated/job.plan.json": JSON.stringify(resealed ? { ...plan, digest: planDigest(plan) } : plan),
  });
}

test("a plan edited by hand is blocked, with its digest made to fit or not", async () => {
  const outside = (plan) => (plan.steps[2].path = { value: "src/evil.js" });
  const edits = [
    [(plan) => outside(plan) && plan.paths.write.push("src/*"), false, "above-ceiling"],
    [(plan) => outside(plan) && plan.paths.write.push("src/*"), true, "above-ceiling"],
    [outside, false, "plan-invalid"],
    [outside, true, "above-ceiling"],
    [(plan) => (plan.model.name = "large-model"), true, "above-ceiling"],
    [(plan) => (plan.completion.event = "other_event"), true, "above-ceiling"],
    [(plan) => (plan.steps[0].kind = "shell"), true, "plan-invalid"],
    [(plan) => (plan.plan = 2), true, "plan-invalid"],
  ];
  const { repo, run, model } = await setUp();
  for (const [change, resealed, code] of edits) {
    editPlan(repo, change, resealed);
    assertOutcome(await run(), "blocked", code);
    repo.git("checkout", "blueprints");
  }
  assert.equal([repo.runCommits(), model.requests.length, repo.status], [[], 0, ""]);
});

test("each everyday mistake gets a plain message and changes nothing", async () => {
  const { repo, model, events } = await setUp({ inputs: { ...JOB.inputs, count: "integer" } });
  const expect = async (args, exit, words, where = repo) => {
    const head = repo.head;
    const { code, stdout, stderr } = await where.cli("run", ...args);
    assert.equal(
      [code, stdout, repo.head, repo.status.replace(" M blueprints/job.yaml", ""), events()],
      [exit, "", head, "", []],
      stderr,
    );
    assert.match(stderr, words);
    assert.not.match(stderr, /\n\s+at /);
  };
  await expect(["job"], 3, "the input count is missing");
  await expect(["job", "--input", "count=many"], 3, 'count must be a whole number, not "many"');
  await expect(["job", "--input", "cuont=1"], 3, 'did you mean "count"');
  await expect(["job", "--input", "count"], 2, "name=value");
  await expect(["job", "--at", "tomorrow"], 2, "is not a date");
  await expect(["job", "--colour"], 2, "unknown option");
  await expect(["jbo"], 3, 'no plan for "jbo"');
  await expect(["job"], 3, "is not in a git repository", new Repo());
  await model.close();
  await expect(["job", "--input", "count=1"], 1, "the connection was refused");
  repo.commit({ "risks.md": null });
  await expect(["job", "--input", "count=1"], 1, "step risks: risks.md is not on the branch");
  repo.env.MODEL_KEY = "";
  await expect(["job", "--input", "count=1"], 3, "the variable MODEL_KEY, which is not set");
  repo.write({ "blueprints/job.yaml": `${repo.read("blueprints/job.yaml")}rollback: x\n` });
  await expect(["job"], 3, "plan-stale: blueprints/job.yaml has changed");
});

test("wrong usage with --json is still one JSON value", async () => {
  const { exit, error } = await Repo.create().json("run");
  assert.equal([exit, error.code], [2, "usage"]);
});

test("a dry run compiles in memory, shows the diff, and commits and sends nothing", async () => {
  const { repo, events } = await setUp();
  repo.write({ "blueprints/job.yaml": repo.read("blueprints/job.yaml").replace("Brief for", "Draft for") });
  const { stdout, code } = await repo.cli("run", "job", "--dry-run", "--at", AT);
  assert.match(stdout, `+++ b/${PAGE}\n@@ -0,0 +1,2 @@\n+All quiet\n+R1 open\n`);
  assert.match(stdout, "Draft for 2027-01-04");
  assert.equal(
    [code, repo.runCommits(), repo.has(PAGE), events(), (await repo.json("runs")).runs],
    [0, [], false, [], []],
  );
});

test("with no profile, a repository may write what it declares and ask the model that the environment names", async () => {
  const { repo, run, model, events } = await setUp();
  repo.env = {};
  assertOutcome(await run(), "blocked", "route-unavailable", "OPENAI_API_KEY");
  repo.env = { OPENAI_BASE_URL: `${model.url}/v1`, OPENAI_API_KEY: "sk-local-0123456789" };
  const { outcome, event } = await run();
  assert.equal(
    [outcome, event.state, events(), model.requests[0].headers.authorization],
    ["completed", "kept", [], "Bearer sk-local-0123456789"],
  );

  const refused = [
    [{ paths: { ...JOB.paths, write: ["briefs/**", ".config/*"] } }, 'write: [".config/*"]'],
    [{ publish: { push: { remote: "origin", branch: "main" } } }, 'publish: { origin: ["main"] }'],
    [{ model: { name: "m", max_tokens: 500_000 } }, "budget: { run: { tokens: 500000 } }"],
  ];
  for (const [change, grant] of refused) {
    await repo.install({ "blueprints/job.yaml": { ...JOB, ...change } });
    assertOutcome(await run(), "blocked", "above-ceiling", grant);
  }
});

test("a profile pin is matched exactly", async () => {
  const { repo, run } = await setUp({ profile: "standard@2" });
  assertOutcome(await run(), "blocked", "above-ceiling", "accepts standard@1");
  repo.changeProfile((profile) => Object.assign(profile, { version: 3, accepts: [2] }));
  assertOutcome(await run(), "completed");
});

test("a mistyped profile setting is an error with its place, and a stranger's repository is no tenant", async () => {
  const { repo, run } = await setUp();
  assertOutcome(await repo.clone().json("run", "job"), "blocked", "unknown-tenant", "--tenant");
  repo.changeProfile((_profile, tenant) => (tenant.allow.models = { defualt: ["small-model"] }));
  assertOutcome(await run(), "blocked", "profile-invalid", /profile.yaml:\d+:\d+: .*did you mean "default"/);
  repo.changeProfile((_profile, tenant) => (tenant.alow = {}));
  assertOutcome(await run(), "blocked", "profile-invalid", /profile.yaml:\d+:\d+: .*did you mean "allow"/);
});

test("output alone goes to stdout, and a blueprint that writes nothing runs on a detached HEAD", async () => {
  const repo = await Repo.create().install({
    "blueprints/job.yaml": blueprint({ steps: [{ id: "log", git_log: null }], output: "{{ log | length }} commits" }),
  });
  repo.git("switch", "-q", "--detach");
  const { stdout, code } = await repo.cli("run", "job");
  assert.equal([stdout, code], ["2 commits\n", 0]);
});

test("history and earlier files come from real git", async () => {
  const repo = new Repo();
  repo.git("init", "-q", "-b", "main");
  repo.commit({ "a.txt": "first" }, "One", "2027-01-01T12:00:00Z");
  repo.git("tag", "v1");
  repo.commit({ "docs/b.txt": "b" }, "Two\n\nIts body.", "2027-01-02T23:30:00Z");
  repo.commit({ "a.txt": "second" }, "Three", "2027-01-04T06:00:00Z");
  const logs = {
    since: { since: "2027-01-03", until: "2027-01-03" },
    ago: { since: "2 days ago", paths: ["a.txt", "docs"] },
    range: { range: "v1..HEAD~1" },
    glob: { paths: ["**/b.*"] },
  };
  const steps = [
    ...Object.entries(logs).map(([id, git_log]) => ({ id, git_log })),
    { id: "then", read: { path: "a.txt", at: "2027-01-04" } },
    { id: "never", read: { path: "a.txt", at: "2020-01-01", optional: true } },
  ];
  const output = `${Object.keys(logs)
    .map((id) => `{{ ${id} | join(',', 'subject') }}`)
    .join(" ")} {{ then }} {{ never | default('-') }} {{ glob | join('', 'body') }}`;
  repo.write({
    "blueprints/job.yaml": blueprint({
      schedule: { cron: "0 8 * * *", timezone: "Europe/Berlin" },
      paths: { read: ["a.txt"] },
      steps,
      output,
    }),
  });
  assert.is((await repo.json("run", "job", "--dry-run", "--at", AT)).output, "Two Three,Two Two Two first - Its body.");
});

test("the state is private to its user, and never inside the repository", async () => {
  const { repo, run } = await setUp();
  repo.state += "/new";
  await run();
  assert.equal(
    [repo.state, `${repo.state}/state.db`].map((path) => statSync(path).mode & 0o077),
    [0, 0],
  );
  assertOutcome(await run("--state", repo.file("state")), "blocked", "state-unavailable", "outside the repository");
});

test("a terminal shows each step, and no escape sequence of a model's", async () => {
  const { repo } = await setUp();
  const model = await serve(() => completion({ headline: "\u001B[2Jhidden" }));
  repo.changeProfile((profile) => (profile.models.default.url = model.url));
  const { stdout } = await start("script", ["-qec", `${process.execPath} ${COMMAND} run job --dry-run`, "/dev/null"], {
    cwd: repo.path,
    env: { ...repo.env, BLUEPLAN_STATE: repo.state, NO_COLOR: "1" },
  }).done;
  assert.match(stdout, /✓ risks read, \d+ ms.*✓ brief generate.*✓ page write.*␛\[2Jhidden/s);
});

test.run();
