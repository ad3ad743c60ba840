// What the checker accepts, what it refuses, and in how many words.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { toTypeScript } from "../../compiler/declarations.ts";
import { compile, INPUTS, run, VALUES } from "../support/memory.ts";

const blueprint = (file) => ({ inputs: INPUTS, steps: [], output: { file } });
const messages = (rest, sources) => compile(rest, sources).errors.map(({ message }) => message);
const errorsOf = (template) => messages(blueprint("t.njk"), { "t.njk": template });
const render = async (template, file = "t.njk") =>
  (await run(blueprint(file), { inputs: VALUES }, { [file]: template })).output;
const saysOnce = (found, words) => assert.ok(found.length === 1 && found[0].includes(words), `${words}: ${found}`);

test("a constant that cannot work is refused", () => {
  saysOnce(errorsOf("{{ 3.19 | round(1, 'flor') }}"), 'did you mean "floor"');
  saysOnce(errorsOf("{{ 'soon' | add_days(1) }}"), '"soon" is not a date');
  saysOnce(errorsOf("{{ run.date | days_between('2027-02-30') }}"), "is not a date");
  saysOnce(errorsOf("{{ run.week | date }}"), "not a whole date");
  saysOnce(errorsOf("{{ run.month == '1' }}"), 'never "1"');
  saysOnce(errorsOf("{{ run.day in ['01', '2'] }}"), 'never "2"');
  assert.equal(errorsOf("{{ 3.19 | round(1, 'ceil') }}{{ '2027-01-04' | add_days(1) }}{{ run.month == '01' }}"), []);
  const log = (since) => messages({ steps: [{ id: "log", git_log: { since } }] });
  saysOnce(log("last tusday"), "7 days ago");
  assert.equal(log("7 days ago"), []);
  const mail = { host: "a.example", credential: "c", since: "soon" };
  saysOnce(messages({ credentials: { c: { route: "r", path: "p" } }, steps: [{ id: "m", mail }] }), "is not a date");
});

test("a module's path is checked with the inputs that its caller writes out", () => {
  const call = (p, rest) =>
    messages(
      { paths: { write: ["out/*.md"] }, commit: { message: "m" }, steps: [{ use: { module: "m.yaml", with: { p } } }] },
      {
        "m.yaml": {
          module: 1,
          id: "m",
          version: 1,
          inputs: { p: "string" },
          steps: [{ ...rest, write: { path: "{{ inputs.p }}", text: "x" } }],
        },
      },
    );
  saysOnce(call("elsewhere/x.txt"), '"elsewhere/x.txt" is not covered');
  assert.equal([call("out/x.md"), call("{{ run.id }}"), call("", { if: "inputs.p" })], [[], [], []]);
});

test("a variable that starts as [] or none takes its type from the loop", async () => {
  const loop = (start, body, end) => `${start}{% for r in inputs.rows %}${body}{% endfor %}${end}`;
  const [list, best] = ["{% set l = [] %}", "{% set best = none %}"];
  assert.is(await render(loop(list, "{% set l = l | concat([r.id]) %}", "{{ l | join }}")), "R1R2R3");
  const tags = "{% for t in r.tags %}{% set l = l | concat([t]) %}{% endfor %}";
  assert.is(await render(loop(list, tags, "{{ l | join }}")), "abb");
  const keep = "{% if not best or r.score > best.score %}{% set best = r %}{{ best.id }}{% endif %}";
  assert.is(await render(loop(best, keep, "{{ best.id | default('') }}")), "R1R2R2");
  saysOnce(errorsOf(loop(best, keep, "{{ best.id }}")), "may be absent");
  saysOnce(errorsOf(loop(best, "{{ best | default(0) * 2 }}{% set best = r.id %}", "")), "needs a number");
  saysOnce(errorsOf(loop(list, "{% set l = r.id %}", "")), "keeps its type");
  saysOnce(errorsOf(loop(list, "{% set l = [l] %}", "")), "keeps its type");
});

test("lengths and membership show that a value is there", async () => {
  assert.is(await render("{% if inputs.words.length %}{{ inputs.words[0] }}{% endif %}"), "pear");
  assert.is(await render("{% if 1 < inputs.words | length %}{{ inputs.words[1] }}{% endif %}"), "Apple");
  assert.is(await render("{% if inputs.words.length >= 2 %}{{ inputs.words[1] }}{% endif %}"), "Apple");
  assert.is(
    await render("{% if 'x' in inputs.counts %}{{ inputs.counts.x }}{{ inputs.counts['x'] }}{% endif %}"),
    "11",
  );
  assert.is(await render("{% set k = 'y' %}{% if k in inputs.counts %}{{ inputs.counts[k] }}{% endif %}"), "2");
  assert.is(await render("{{#if inputs.words}}{{inputs.words.[0]}}{{/if}}", "t.hbs"), "pear");
  for (const unsafe of [
    "{% if inputs.words.length %}{{ inputs.words[1] }}{% endif %}",
    "{% if 2 > inputs.words | length %}{{ inputs.words[0] }}{% endif %}",
    "{% if 'x' in inputs.counts %}{% else %}{{ inputs.counts.x }}{% endif %}",
  ])
    saysOnce(errorsOf(unsafe), "may be absent");
});

test("one mistake gets one message, which names what the author wrote", () => {
  saysOnce(errorsOf("{% for x in [1] %}{% macro m() %}{{ x }}{% endmacro %}{{ m() }}{% endfor %}"), "as an argument");
  saysOnce(errorsOf("{% macro m(x) %}{{ x.zz }}{% endmacro %}{{ m({a: 1}) }}{{ m({b: 1}) }}"), 'no field "zz"');
  saysOnce(errorsOf("{% set a, b = 1 %}{{ a }}{{ b }}"), "set one name");
  saysOnce(errorsOf("{{ inputs.rows | sum('id') }}"), 'the field "id" of an item of inputs.rows is text');
  const module = "module: 1\nid: m\nversion: 1.10\nsteps: []\n";
  saysOnce(messages({ steps: [{ use: { module: "m.yaml" } }] }, { "m.yaml": module }), 'in quotes: "1.10"');
});

test("long white space, many variables and deep loops take no undue time", async () => {
  assert.is(await render("a \n{{- 1 }} b {%- if true %} c {#- x -#} d {#-#} e{% endif %}"), "a1 b cde");
  for (const template of [
    `a${" ".repeat(200_000)}b {{- run.date }}`,
    Array.from({ length: 15_000 }, (_unset, i) => `{% set v${i} = ${i} %}\n`).join(""),
    `${"{% set x = none %}{% for i in [1] %}".repeat(25)}{% set x = none %}${"{% endfor %}".repeat(25)}`,
  ]) {
    const before = process.cpuUsage();
    assert.equal(errorsOf(template), []);
    assert.ok(process.cpuUsage(before).user < 3e6, template.slice(0, 20));
  }
});

test("a declaration keeps additionalProperties beside properties", () => {
  const { plan } = compile({
    steps: [],
    inputs: { m: { properties: { a: "string" }, additionalProperties: "number" } },
  });
  assert.is(
    toTypeScript(plan.inputs.properties.m),
    "{\n  a?: string;\n  [key: string]: number | string | undefined;\n}",
  );
});

test.run();
