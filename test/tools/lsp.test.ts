import { test } from "uvu";
import * as assert from "uvu/assert";
import { openEditor } from "../support/lsp.ts";
import { Repo } from "../support/rig.ts";

const [JOB, PAGE, PROMPT] = ["blueprints/job.yaml", "blueprints/t/page.njk", "blueprints/t/prompt.hbs"];
const source = (where = "item.state == 'open'") => `blueprint: 1
id: job
owner: ops
paths: { read: [risks.md] }
model: { name: m }
steps:
  - id: risks
    read: { path: risks.md, as: table, columns: { state: { enum: [open, closed] }, score: number? } }
  - id: open
    query:
      from: risks
      where: ${where}
  - id: brief
    generate: { prompt: { file: t/prompt.hbs }, schema: { properties: { headline: { type: string, description: One line. } } } }
output: { file: t/page.njk }
`;
const repo = Repo.create().write({
  [JOB]: source(),
  [PAGE]: "{{ brief.headline | default('') }}",
  [PROMPT]: "{{#each open}}{{state}}{{/each}}",
});
const editor = await openEditor(repo);
const labels = async (path, marked) => (await editor.ask("completion", path, marked)).map(({ label }) => label);

test("diagnostics follow unsaved edits, across files", async () => {
  const [{ code, range }] = await editor.type(JOB, source("item.stat"));
  assert.equal(
    [code, range],
    ["unknown-field", { start: { line: 11, character: 18 }, end: { line: 11, character: 22 } }],
  );
  assert.equal(await editor.type(JOB, source()), []);
  assert.match((await editor.type(JOB, source().replace("headline", "title"), PAGE))[0].message, 'no field "headline"');
  assert.equal(await editor.type(JOB, source(), PAGE), []);
});

test("hover gives types, narrowed where they are, and what a filter does", async () => {
  const hover = async (path, marked) => (await editor.ask("hover", path, marked)).contents.value;
  assert.match(await hover(JOB, source("item.st§ate == 'open'")), '"open" | "closed"');
  assert.match(
    await hover(PAGE, "{% if brief.head§line %}{{ brief.headline }}{% endif %}"),
    /string \| null.*One line/s,
  );
  assert.match(await hover(PAGE, "{% if brief.headline %}{{ brief.head§line }}{% endif %}"), "string\n");
  assert.match(await hover(PAGE, "{{ run.id | up§per }}"), "In capitals");
});

test("an id that is taken is reported, and a file that was never saved is cleared on closing", async () => {
  await editor.discard(PAGE);
  await editor.type(JOB, source());
  const copy = "blueprints/copy.yaml";
  const [{ code, message }] = await editor.type(copy, source());
  assert.equal([code, message], ["duplicate-id", `the id "job" is already taken by ${JOB}`]);
  assert.equal(await editor.discard(copy), []);
});

test("a module that nothing uses is checked and completed, with its templates", async () => {
  const [path, template] = ["blueprints/modules/m/module.yaml", "blueprints/modules/m/t.njk"];
  const module = (value) =>
    `module: 1\nid: m\nversion: 1\ninputs: { name: string }\nsteps:\n  - write: { path: x, text: { file: t.njk } }\noutputs: { a: "{{ ${value} }}" }\n`;
  repo.write({ [template]: "" });
  assert.match((await editor.type(path, module("inputs.nme")))[0].message, 'no field "nme"');
  assert.equal(await labels(path, module("inputs.§")), ["name"]);
  assert.equal(await labels(template, "{{ inputs.§"), ["name"]);
});

test("completion works in blocks and tags that are not closed yet", async () => {
  for (const marked of [
    "{% if open %}{{ brief.§ }}",
    "{% set x = brief.§",
    "{% if brief.§",
    "{% if open %}{% for r in open %}{{ brief.§ }}{% endfor %}",
  ])
    assert.equal(await labels(PAGE, marked), ["headline"], marked);
  assert.equal(await labels(PROMPT, "{{#each open}}{{#if s§"), ["state", "score"]);
  await editor.discard(PROMPT);
});

test("completion offers names, fields, filters and enum values, in unfinished text too", async () => {
  assert.equal(await labels(JOB, source("item.§")), ["state", "score"]);
  assert.equal(await labels(JOB, source("item.state == '§'")), ["open", "closed"]);
  await editor.type(JOB, source());
  assert.equal(await labels(PAGE, "{% for risk in open %}{{ r§ }}{% endfor %}"), [
    "inputs",
    "run",
    "risks",
    "open",
    "brief",
    "risk",
  ]);
  assert.equal(await labels(PAGE, "Title: {{ brief.§"), ["headline"]);
  assert.ok((await labels(PAGE, "{{ open | § }}")).includes("selectattr"));
  assert.equal(await labels(PROMPT, "{{#each open}}{{s§}}{{/each}}"), ["state", "score"]);
  assert.is(await editor.close(), 0);
});

test.run();
