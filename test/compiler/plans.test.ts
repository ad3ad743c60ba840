import { cpSync, statSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { planDigest } from "../../runtime/core/plan.ts";
import { compile } from "../support/memory.ts";
import { blueprint, PROJECT, Repo } from "../support/rig.ts";

const PLAN = "blueprints/generated/job.plan.json";
const FILES = {
  "blueprints/job.yaml": blueprint({ steps: [], output: { file: "t/page.njk" } }),
  "blueprints/t/page.njk": "One\n{{ run.date }}\n",
};
const codes = async (repo, ...args) => (await repo.json(...args)).diagnostics.map(({ code }) => code);

test("the same sources give the same bytes in another folder, time zone and locale", async () => {
  const repo = new Repo();
  cpSync(`${PROJECT}/blueprints/binky`, repo.path, { recursive: true });
  const before = repo.read("blueprints/generated/weekly-review.plan.json");
  repo.write({ "blueprints/generated": null }).env = { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" };
  await repo.cli("compile");
  assert.is(repo.read("blueprints/generated/weekly-review.plan.json"), before);
});

test("--check and run are not upset by how a checkout was made", async () => {
  const repo = await Repo.create().install(FILES);
  for (const copy of [
    repo.clone("-c", "core.autocrlf=true"),
    repo.clone("--depth=1"),
    repo.clone("-c", "core.symlinks=false", "-c", "core.fileMode=false"),
  ]) {
    assert.equal(
      [
        await codes(copy, "compile", "--check"),
        (await copy.json("compile")).written,
        (await copy.json("run", "job")).outcome,
      ],
      [[], [], "unchanged"],
    );
  }
  assert.equal(await codes(repo.clone().write({ ".git": null }), "compile", "--check"), [], "an exported tree");
});

test("--check trusts no claim of the committed plan, and the cache hides no edit", async () => {
  const repo = await Repo.create().install(FILES);
  await sleep(50);
  assert.equal(await codes(repo, "compile", "--check"), []);
  const forged = JSON.parse(repo.read(PLAN).replace("One", "Two"));
  repo.write({ [PLAN]: repo.read(PLAN).replace("One", "Two").replace(forged.digest, planDigest(forged)) });
  assert.equal(await codes(repo, "compile", "--check"), ["plan-edited"]);

  await repo.cli("compile");
  const { atime, mtime } = statSync(repo.file("blueprints/t/page.njk"));
  repo.write({ "blueprints/t/page.njk": "Six\n{{ run.date }}\n" });
  utimesSync(repo.file("blueprints/t/page.njk"), atime, mtime);
  assert.equal(await codes(repo, "compile", "--check"), ["plan-stale"]);
  repo.write({ [PLAN]: '{ "plan": 2 }' });
  assert.match((await repo.json("compile", "--check")).diagnostics[0].message, "it has format 2");
});

test("compile writes only what changed, removes orphans, and keeps the plan of a blueprint with errors", async () => {
  const repo = await Repo.create().install({ ...FILES, "blueprints/other.yml": blueprint({ id: "other", steps: [] }) });
  repo.write({ "blueprints/other.yml": "id: [" });
  assert.equal([(await repo.json("compile")).removed, repo.list("blueprints/generated").length], [[], 2]);
  const { written, removed, exit } = await repo.write({ "blueprints/other.yml": null }).json("compile");
  assert.equal([written, removed, exit], [[], ["blueprints/generated/other.plan.json"], 0]);
});

test("a plan does not depend on the profile", async () => {
  const repo = await Repo.create().install(FILES);
  assert.equal(await codes(repo.useProfile({}, {}), "compile", "--check"), []);
});

test("positions lead into plain, quoted, folded and block scalars", () => {
  const scalars = [
    "x {{ nope }}",
    '"tab\\t\\u00e9 \\"q\\" \\U0001F600 {{ nope }}"',
    "'it''s ''so'' {{ nope }}'",
    '"one\n  two \\\n  three {{ nope }}"',
    ">-  # comment\n  one\n  two\n\n    three {{ nope }}\n",
    "|\n  {{ 'a\n  b' }}\n    {% if 1 %}{{ nope }}{% endif %}\n",
    "one\n  two {{ nope }}",
  ];
  for (const scalar of scalars) {
    for (const lineEnd of ["\n", "\r\n"]) {
      const source = `blueprint: 1\nid: job\nowner: ops\nsteps: []\noutput: ${scalar}\n`;
      const [{ line, column, endColumn }] = compile(source.replaceAll("\n", lineEnd)).errors;
      assert.is(source.split("\n")[line - 1].slice(column - 1, endColumn - 1), "nope", scalar);
    }
  }
});

test("all independent mistakes are reported, each once, and none of their consequences", () => {
  const source = `blueprint: 1
id: job
owner: ops
pahts: { read: [a.md] }
inputs: { n: numbr, s: string }
steps:
  - id: a
    read: { path: a.md, as: tabel }
  - id: b
    compute: { x: a | length + inputs.n, y: inputs.s + 1, z: y.deep }
  - id: c
    for_each: { in: b.z, max: 3 }
    compute: { v: each.name | uper }
output: { file: t.njk }
`;
  const { errors } = compile(source, {
    "t.njk": "{% macro m() %}{{ b.w }}{% endmacro %}{{ m() }}{{ m() }}\n{{ b.x }}{{ run.dat }}",
  });
  assert.equal(
    errors.map(({ file, line, code }) => `${file.slice(11)}:${line} ${code}`),
    [
      "job.yaml:4 unknown-key",
      "job.yaml:5 wrong-value",
      "job.yaml:8 wrong-value",
      "job.yaml:10 type-mismatch",
      "job.yaml:13 unknown-function",
      "t.njk:1 unknown-field",
      "t.njk:2 unknown-field",
    ],
  );
});

test("a Handlebars name that needs a way out of its block says so", () => {
  const { errors } = compile(
    { steps: [{ id: "log", git_log: null }], output: { file: "t.hbs" } },
    { "t.hbs": "{{#each log}}\n{{#if subjcet}}{{inputs}}{{/if}}{{/each}}" },
  );
  assert.equal(
    errors.map(({ line, column, message }) => `${line}:${column} ${message}`),
    [
      '2:7 this has no field "subjcet"; did you mean "subject"?',
      '2:18 this has no field "inputs"; inside a block, write @root.inputs',
    ],
  );
});

test("--format github and sarif carry the same places", async () => {
  const repo = Repo.create().write({
    "blueprints/a,b.yaml": 'blueprint: 1\nid: job\nowner: ops\nsteps: []\n"x\\n::error::%": 1\n',
  });
  const [annotation] = (await repo.cli("validate", "--format", "github")).stdout.split("\n");
  assert.match(
    annotation,
    /^::error file=blueprints\/a%2Cb.yaml,line=5,col=1,endColumn=16,title=unknown-key::the file has no key "x\\n::error::%25"/,
  );
  const [{ tool, results }] = JSON.parse((await repo.cli("validate", "--format", "sarif")).stdout).runs;
  assert.equal(
    [tool.driver.rules[0].id, results[0].level, results[0].locations[0].physicalLocation.region],
    ["unknown-key", "error", { startLine: 5, startColumn: 1, endLine: 5, endColumn: 16 }],
  );
});

test.run();
