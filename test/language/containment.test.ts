// Nothing that a tenant writes can run JavaScript, reach a prototype, or take unbounded time or memory.
import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { minimatch } from "minimatch";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { globs } from "../../runtime/core/glob.ts";
import { many, pick, settings } from "../support/generators.ts";
import { compile, run, runPlan } from "../support/memory.ts";
import { blueprint, Folder, Repo } from "../support/rig.ts";

const printing = (file) => ({
  inputs: { k: "string", o: { type: "object", additionalProperties: "string" } },
  steps: [],
  output: { file },
});

test("the known ways into JavaScript do not compile", () => {
  const attempts = {
    njk: [
      '{{ range.constructor("return process")() }}',
      "{{ inputs.constructor }}",
      "{{ inputs.k.__proto__ }}",
      "{{ inputs['__proto__'] }}",
      "{{ constructor }}",
      '{{ a";process.exit();" }}',
      "{{ inputs.k | constructor }}",
      "{{ inputs.k is toString }}",
      "{% set a.b = 1 %}",
      "{{ r/a/ }}",
      '{% include "/etc/hostname" %}',
      '{% include "../../x" %}',
      '{% include "../.git/config" %}',
      "{% include inputs.k %}",
    ],
    hbs: [
      "{{constructor}}",
      "{{inputs.__proto__}}",
      '{{lookup inputs "constructor"}}',
      "{{#with inputs.k}}{{constructor.name}}{{/with}}",
      "{{toString inputs}}",
      "{{> (lookup inputs 'k')}}",
      "{{> ../../x}}",
      "{{@constructor}}",
      "{{* decorator}}",
    ],
  };
  for (const [extension, templates] of Object.entries(attempts)) {
    for (const template of templates)
      assert.is(compile(printing(`t.${extension}`), { [`t.${extension}`]: template }).plan, undefined, template);
  }
  for (const schema of [{ $ref: "/etc/hostname" }, { tsType: "any" }])
    assert.is(compile({ inputs: { v: schema }, steps: [] }).plan, undefined);
});

test("a name that comes at run time finds no prototype, and sets none", async () => {
  const template =
    "{{ inputs.o[inputs.k] | default('absent') }} {{ [{k: inputs.k}] | groupby('k') | dump }} {{ inputs.k in inputs.o }}";
  for (const k of ["__proto__", "constructor", "toString"]) {
    assert.is(
      (await run(printing("t.njk"), { inputs: { k, o: {} } }, { "t.njk": template })).output,
      `absent {"${k}":[{"k":"${k}"}]} false`,
    );
  }
  assert.is(
    (
      await run(
        printing("t.njk"),
        { inputs: JSON.parse('{ "k": "__proto__", "o": { "__proto__": "own" } }') },
        { "t.njk": "{{ inputs.o[inputs.k] | default('') }}" },
      )
    ).output,
    "own",
  );
});

test("a plan edited by hand can call nothing but the function table", async () => {
  const { plan } = compile({ steps: [], output: "x" });
  for (const output of [
    { call: "constructor", args: [] },
    { var: "run.id.constructor" },
    { var: "process" },
    { call: "upper", args: [{ value: 1 }] },
    { apply: "toString", to: { list: [] }, as: "x", by: { value: 1 } },
  ]) {
    assert.is((await runPlan({ ...plan, output })).error.code, "type-error", JSON.stringify(output));
  }
});

test("no source is read through a symbolic link", async () => {
  const repo = Repo.create().write({
    "blueprints/job.yaml": blueprint({ steps: [], output: { file: "linked/private.njk" } }),
  });
  symlinkSync(new Folder().write({ "private.njk": "private" }).path, repo.file("blueprints/linked"));
  const { diagnostics } = await repo.json("compile");
  assert.equal([diagnostics.map(({ code }) => code), repo.has("blueprints/generated")], [["unreadable-source"], false]);
});

const levels = (count, make) => Array.from({ length: count }, (_unset, i) => make(i + 1));
const HEAD = "blueprint: 1\nid: job\nowner: ops\nsteps: []\n";
const template = (text, file = "t.njk") => ({
  "blueprints/job.yaml": `${HEAD}output: { file: ${file} }\n`,
  [`blueprints/${file}`]: text,
});
const computing = (first, next) => ({
  "blueprints/job.yaml": blueprint({
    steps: [
      {
        id: "c",
        compute: Object.fromEntries([
          ["v0", first],
          ...levels(200, (i) => [`v${i}`, next.replaceAll("§", `v${i - 1}`)]),
        ]),
      },
    ],
    output: "{{ c.v200 | dump }}",
  }),
});

const BOMBS = {
  "an alias bomb": {
    "blueprints/job.yaml": `${HEAD}x0: &x0 [a, a]\n${levels(60, (i) => `x${i}: &x${i} [*x${i - 1}, *x${i - 1}]\n`).join("")}`,
  },
  "an alias that holds itself": { "blueprints/job.yaml": `${HEAD}x: &x [*x]\n` },
  "deep flow YAML": { "blueprints/job.yaml": `${HEAD}x: ${"[".repeat(100_000)}${"]".repeat(100_000)}\n` },
  "deep block YAML": { "blueprints/job.yaml": `${HEAD}x:\n${"- ".repeat(100_000)}a\n` },
  "deep parentheses": template(`{{ ${"(".repeat(100_000)}1${")".repeat(100_000)} }}`),
  "a long chain": template(`{{ 1${" + 1".repeat(100_000)} }}`),
  "deep Nunjucks blocks": template("{% if 1 %}".repeat(20_000) + "{% endif %}".repeat(20_000)),
  "deep Handlebars blocks": template("{{#if run}}".repeat(20_000) + "{{/if}}".repeat(20_000), "t.hbs"),
  "doubling macros": template(
    `{% macro m0() %}x{% endmacro %}${levels(24, (i) => `{% macro m${i}() %}{{ m${i - 1}() }}{{ m${i - 1}() }}{% endmacro %}`).join("")}{{ m24() }}`,
  ),
  "doubling includes": {
    ...template('{% include "i25" %}'),
    "blueprints/i0": "",
    ...Object.fromEntries(levels(25, (i) => [`blueprints/i${i}`, `{% include "i${i - 1}" %}`.repeat(2)])),
  },
  "doubling modules": {
    "blueprints/job.yaml": blueprint({ steps: [{ use: { module: "m/25.yaml" } }] }),
    ...Object.fromEntries(
      [0, ...levels(25, Number)].map((i) => [
        `blueprints/m/${i}.yaml`,
        {
          module: 1,
          id: `m${i}`,
          version: 1,
          steps: i ? [0, 1].map(() => ({ use: { module: `${i - 1}.yaml` } })) : [],
        },
      ]),
    ),
  },
  "a doubling type": computing("1", "{a: §, b: §}"),
  "a doubling text": computing("'x'", "§ ~ §"),
  "a large source": template("x".repeat(2_000_000)),
  "a huge range": template("{{ range(1000000000) | length }}"),
  "runaway loops": template(
    "{% set r = range(1000) %}{% for a in r %}{% for b in r %}{% for c in r %}{% for d in r %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}",
  ),
  "runaway output": template(
    "{% for a in range(100000) %}{% for b in range(100000) %}xxxxxxxxxxxxxxxx{% endfor %}{% endfor %}",
  ),
  "a huge indent": template("{{ 'a\nb' | indent(2000000000) }}"),
  "a squaring replace": template("{% set s = range(50000) | join %}{{ s | replace('', s) }}"),
};
for (const [name, files] of Object.entries(BOMBS)) {
  test(`${name} is refused under a stated limit, in little memory`, async () => {
    const repo = Repo.create().write(files);
    const { all, code } = await repo.start(["run", "job", "--dry-run"], {
      node: ["--max-old-space-size=400"],
      timeout: 60_000,
    }).done;
    assert.is(code, 1, all.slice(-2000));
    assert.match(all, /limit-exceeded|unreadable-source/);
    assert.match(all, "the limit is");
  });
}

test("a pattern that backtracks without end elsewhere is quick here", async () => {
  assert.is((await run({ steps: [], output: `{{ '${"a".repeat(5000)}!' | match('^(a+)+$') }}` })).output, "false");
});

test("globs match as minimatch does, and one covers another only if it matches all that the other does", () => {
  const name = many(pick("a", "b", ".", "*", "?", "[a-b]", "[!a]", "{a,bb}"), 3).filter(
    (text) => !/^\.*$|\*\*/.test(text),
  );
  const glob = fc
    .array(fc.oneof(name, name, pick("**")), { minLength: 1, maxLength: 3 })
    .map((names) => names.join("/"));
  const paths = fc.array(
    fc.array(pick("a", "b", "bb", ".a", "ab", "c"), { minLength: 1, maxLength: 3 }).map((names) => names.join("/")),
    { minLength: 30, maxLength: 30 },
  );
  fc.assert(
    fc.property(glob, glob, paths, (one, other, candidates) => {
      const [a, b] = [globs([one]), globs([other])];
      for (const path of candidates) {
        assert.is(a.matches(path), minimatch(path, one, { dot: true }), path);
        if (b.matches(path)) assert.ok(a.matches(path) ? a.overlaps(b) : !a.covers(b), path);
      }
    }),
    settings(500),
  );
  assert.equal(
    [
      ["briefs/**", "briefs/*-daily.md"],
      ["**/*", "**"],
      ["a/*", "a/**"],
      ["*.md", "*"],
    ].map(([a, b]) => globs([a]).covers(globs([b]))),
    [true, true, false, false],
  );
});

test.run();
