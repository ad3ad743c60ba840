// init, test, explain and diff.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { AT, JOB, PAGE, PUSH, setUp } from "../support/job.ts";
import { Repo } from "../support/rig.ts";

test("init wires up the schema, can write a workflow, and overwrites nothing", async () => {
  const repo = Repo.create();
  await repo.cli("init", "--ci", "github");
  const [, schema] = /\$schema=(\S+)/.exec(repo.read("blueprints/activity-digest.yaml"));
  assert.is(JSON.parse(repo.read(`blueprints/${schema}`)).title, "Blueprint");
  assert.match(JSON.stringify(parse(repo.read(".github/workflows/blueprints.yml")).jobs), "blueplan compile --check");
  assert.equal([(await repo.json("validate")).diagnostics, (await repo.json("test")).passed], [[], 2]);
  repo.write({ "blueprints/activity-digest.yaml": "mine" });
  assert.equal([(await repo.json("init")).written, repo.read("blueprints/activity-digest.yaml")], [[], "mine"]);
});

const CASES = `# A comment that must survive.
test: 1
files: { risks.md: "R1 open\\n" }
cases:
  - name: writes
    clock: ${AT}
    answers: { brief: { headline: Calm } }
    expect:
      files: { ${PAGE}: { file: expected.md } }
      prompts: { brief: [R1 open] }
  - name: fails
    clock: ${AT}
    files: { risks.md: null }
    expect: { error: { code: file-missing, message: risks.md } }
`;

test("test runs cases offline, shows what differs, and --update rewrites it", async () => {
  const repo = Repo.create().write({
    "blueprints/job.yaml": JOB,
    "blueprints/tests/job.yaml": CASES,
    "blueprints/tests/expected.md": "Storm\nR1 open\n",
  });
  const { stdout, code } = await repo.cli("test");
  assert.match(stdout, /✗ job: writes.*-Storm\n\s+\+Calm.*✓ job: fails\n1 passed, 1 failed/s);
  assert.is(code, 1);
  await repo.cli("test", "--update");
  assert.equal(
    [(await repo.json("test", "job")).exit, repo.read("blueprints/tests/expected.md")],
    [0, "Calm\nR1 open\n"],
  );
  assert.match(repo.read("blueprints/tests/job.yaml"), /^# A comment that must survive.*R1 open.*prompts/s);
});

test("a case cannot pass by accident", async () => {
  const repo = Repo.create().write({ "blueprints/job.yaml": JOB, "blueprints/tests/expected.md": "Calm\nR1 open\n" });
  const spoilt = [
    ["headline: Calm", "headline: 7", "answer-invalid"],
    ["answers: { brief", "answers: { breif", "answer-missing"],
    ["[R1 open]", "[R2]", 'lacks "R2"'],
    [`{ ${PAGE}: { file: expected.md } }`, "{}", "changes, which is not expected"],
    ["code: file-missing", "code: file-invalid", 'the error is "file-missing"'],
    [/ {4}expect: \{.*\n/, "", "file-missing"],
    ["prompts:", "promts:", "unknown-key"],
    ["test: 1", "test: 1\nblueprint: other", 'no blueprint "other"'],
  ];
  for (const [from, to, words] of spoilt) {
    const { stdout, code } = await repo.write({ "blueprints/tests/job.yaml": CASES.replace(from, to) }).cli("test");
    assert.equal([code, stdout.includes(words)], [1, true], stdout);
  }
});

test("a real run can be saved as a case, with its history and earlier files", async () => {
  const steps = [
    { id: "log", git_log: { limit: 5 } },
    { id: "own", git_log: { paths: ["risks.md"] } },
    { id: "old", read: { path: "risks.md", at: "2020-01-01", optional: true } },
    ...JOB.steps,
  ];
  const { repo, run, model } = await setUp({
    steps,
    output: "{{ log | join(',', 'sha') }} {{ own | length }} {{ old | default('-') }}",
  });
  await run();
  await model.close();
  assert.is((await repo.json("test", "--save", "last")).file, "blueprints/tests/job.yaml");
  assert.is((await repo.json("test")).passed, 1);
  repo.write({ "blueprints/job.yaml": repo.read("blueprints/job.yaml").replace("Brief for", "Other for") });
  assert.is((await repo.json("test")).failed, 1);
});

test("explain says what is read, sent, written, published and emitted", async () => {
  const repo = Repo.create().write({
    "blueprints/job.yaml": {
      ...JOB,
      ...PUSH,
      steps: [{ id: "log", git_log: null }, ...JOB.steps],
      output: "{{ log | length }}",
    },
  });
  const { stdout } = await repo.cli("explain", "job");
  for (const sentence of [
    "It may read risks.md.",
    "small-model, on route default",
    "Step brief sends text from risks.md.",
    "It writes briefs/<run.date><inputs.name>.md.",
    "It may push to main on origin.",
    "acme_brief, with path, on route default.",
  ])
    assert.match(stdout, sentence);
  assert.match(
    (await repo.cli("explain", "job", "--mermaid")).stdout,
    /^flowchart TD.*s2 --> s3.*s4 --> commit\n {2}commit --> push --> event/s,
  );
});

test("diff shows how authority changed, and can fail on widening alone", async () => {
  const repo = await Repo.create().install({ "blueprints/job.yaml": { ...JOB, approval: true } });
  const diff = async (changes) => {
    const { blueprints, exit } = await repo
      .write({ "blueprints/job.yaml": { ...JOB, approval: true, ...changes } })
      .json("diff", "HEAD", "--fail-on-widening");
    return [exit, ...blueprints.flatMap((each) => each.changes.map(({ message }) => message))];
  };
  assert.equal(await diff({}), [0]);
  assert.equal(await diff({ rollback: "x" }), [0, "its steps or texts changed; its authority did not"]);
  assert.equal(await diff({ paths: { read: ["risks.md"], write: ["briefs/*.md"] } }), [
    0,
    "may no longer write briefs/**",
  ]);
  assert.equal(await diff({ paths: { read: ["*.md"], write: ["briefs/**"] }, approval: false }), [
    1,
    "may now read *.md",
    "may now commit without approval",
  ]);
  assert.equal(await diff(PUSH), [1, "may now push to main on origin"]);
  assert.match(
    (await repo.cli("diff", "HEAD", "--format", "markdown")).stdout,
    "### job (changed)\n\n- **Wider:** may now push to main on origin",
  );

  repo.git("checkout", "blueprints");
  repo.write({
    "blueprints/generated/job.plan.json": repo.read("blueprints/generated/job.plan.json").replace("briefs/**", "**"),
  });
  assert.is((await repo.json("diff", "HEAD")).widened, true, "a plan edited by hand");
  assert.is((await repo.json("diff", "nowhere")).exit, 2);
});

test.run();
