// A value stays a value, whatever it holds and wherever it is written.
import { execFileSync } from "node:child_process";
import { parse as parseCsv } from "csv-parse/sync";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse as parseYaml } from "yaml";
import { many, pick, settings } from "../support/generators.ts";
import { compile, run, runPlan, writing } from "../support/memory.ts";

const hostile = many(
  pick(
    "|",
    "\\",
    "\n",
    "\r\n",
    '"',
    "'",
    "<b>",
    "&",
    ": ",
    " #",
    "- ",
    "---",
    "{{ 7 * 7 }}",
    "=1+1",
    "true",
    "12",
    "a",
    " ",
    ",",
    "[",
    "*",
    "`",
    "Signed-off-by: x",
  ),
  6,
);

function forAnyValue(write, check, rest) {
  const { plan, errors } = compile(writing([{ write }], { inputs: { v: "string" }, ...rest }));
  assert.equal(errors, []);
  return fc.assert(
    fc.asyncProperty(hostile, async (v) => {
      const observed = await runPlan(plan, { inputs: { v } });
      check(observed.files[write.path], v, observed);
    }),
    settings(300),
  );
}

test("in a Markdown table it stays inside its cell", async () => {
  for (const text of ["| a | b |\n|---|---|\n|{{ inputs.v }}| end |\n", "a | b\n--- | ---\nx{{ inputs.v }} | end\n"]) {
    await forAnyValue({ path: "t.md", text }, (page) => {
      const cells = new MarkdownIt().parse(page, {}).filter(({ type }) => type === "inline");
      assert.equal([cells.length, cells[3].content], [4, "end"]);
    });
  }
});

test("in Markdown prose it is written as it is, and never rendered again", () =>
  forAnyValue({ path: "t.md", text: "a {{ inputs.v }}\n" }, (page, v) => assert.is(page, `a ${v}\n`)));

test("in HTML it is escaped once, unless the author vouches for it", async () => {
  const text =
    "{% macro b(x) %}<b>{{ x }}</b>{% endmacro %}{{ inputs.v }} {{ b(inputs.v) }} {{ inputs.v | e }} {{ inputs.v | safe }}";
  const { files } = await run(
    writing([{ write: { path: "p.html", text } }, { write: { path: "q.html", text: { file: "q.hbs" } } }], {
      inputs: { v: "string" },
    }),
    { inputs: { v: "<'&" } },
    { "q.hbs": "{{inputs.v}} {{{inputs.v}}}" },
  );
  assert.equal(files, {
    "p.html": "&lt;&#39;&amp; <b>&lt;&#39;&amp;</b> &lt;&#39;&amp; <'&",
    "q.html": "&lt;&#39;&amp; <'&",
  });
});

test("in front matter and YAML text it reads back as the same text", async () => {
  const text =
    'bare: {{ inputs.v }}\nquoted: "{{ inputs.v }}"\nlist:\n  - x {{ inputs.v }}\nflow: [{{ inputs.v }}]\nlast: 1\n';
  const expected = (v) => ({ bare: v, quoted: v, list: [`x ${v}`], flow: [v], last: 1 });
  await forAnyValue({ path: "t.yaml", text }, (page, v) => assert.equal(parseYaml(page), expected(v)));
  await forAnyValue({ path: "t.md", text: `---\n${text}---\nBody\n` }, (page, v) =>
    assert.equal(parseYaml(page.split(/^---$/m)[1]), expected(v)),
  );
  await forAnyValue({ path: "t.yaml", text: "block: |\n  x{{ inputs.v }}\nlast: 1\n" }, (page) =>
    assert.equal(Object.keys(parseYaml(page)), ["block", "last"]),
  );
});

async function written(path, text, v) {
  const { files, error } = await run(writing([{ write: { path, text } }], { inputs: { v: "string" } }), {
    inputs: { v },
  });
  return error?.message ?? files[path];
}

test("wherever it stands in YAML, it adds no structure and leaves the author's syntax alone", async () => {
  const text = `title: § # about §
url: &a §
again: *a
"k": §
tags: ['§', "§", a §]
lines: [
  §,
  { k: § },
]
keys:
  §: 1
json: {{ [inputs.v] | dump(2) }}
list:
  - note: |
      hi
    owner: §
  - text: |- # c
      §.
    folded: >-
      a
      b
    n: {{ 1 + 1 }}
`.replaceAll("§", "{{ inputs.v }}");
  const expected = (v) => ({
    title: v,
    url: v,
    again: v,
    k: v,
    tags: [v, v, `a ${v}`],
    lines: [v, { k: v }],
    keys: { [v]: 1 },
    json: [v],
    list: [
      { note: "hi\n", owner: v },
      { text: `${v.replaceAll("\r\n", "\n")}.`, folded: "a b", n: 2 },
    ],
  });
  await forAnyValue({ path: "t.yaml", text }, (page, v) => assert.equal(parseYaml(page), expected(v), page));
  await forAnyValue({ path: "t.md", text: `---\n${text}---\nBody\n`.replaceAll("\n", "\r\n") }, (page, v) =>
    assert.equal(parseYaml(page.split(/^---\r$/m)[1]), expected(v), page),
  );
  const kept = "a: § # c\nb: ['§']\nt: | # c\n  §\nempty:\n";
  assert.is(await written("t.yaml", kept.replaceAll("§", "{{ inputs.v }}"), "hello"), kept.replaceAll("§", "hello"));
  assert.is(await written("t.yaml", "t: |\n  {{ inputs.v }}\n", "a: b\nc"), "t: |\n  a: b\n  c\n");
  assert.is(await written("t.yaml", "t: |\n  {{ inputs.v }}\n", "a\u2028b: 1"), 't: "a\\u2028b: 1\\n"\n');
});

test("a place in YAML that cannot hold a value is refused", async () => {
  assert.match(await written("t.yaml", "a: 1\n{{ inputs.v }}\nb: 2\n", "c: 3"), 'not YAML at "{{ … }}"');
  assert.match(await written("t.yaml", "a: &{{ inputs.v }} 1\n", "x y"), "cannot be part of a YAML anchor");
});

test("escaped text, a macro's markup and JSON stay what they are through variables and conditions", async () => {
  const cases = [
    ["{{ v | e | e }}", "&lt;"],
    ["{% set s = v | e %}{{ s }}{{ s | trim }}{{ s | default('') }}", "&lt;&lt;&lt;"],
    ["{{ (v | e) if v else '' }}{{ '' or v | e }}", "&lt;&lt;"],
    ["{% set r = m(v) %}{{ r }}{{ m(r) }}", "<b>&lt;</b><b><b>&lt;</b></b>"],
    ["{% set s = v | e %}{% set s = v %}{{ s }}", "&lt;"],
    ["{{ v | e | replace('&lt;', v) }}", "&lt;"],
    ["{% filter e %}<i>{% endfilter %}", "&lt;i&gt;"],
  ];
  const prelude = "{% set v = inputs.v %}{% macro m(x) %}<b>{{ x }}</b>{% endmacro %}";
  for (const [text, page] of cases) assert.is(await written("p.html", prelude + text, "<"), page, text);
  assert.is(await written("t.json", '{% set d = [1, 2] | dump %}{"a": {{ d }}}', ""), '{"a": [1,2]}');
});

test("text is never cut inside a character", async () => {
  const text = "{{ inputs.v | head(2) }} {{ inputs.v | tail(2) }} {{ inputs.v | truncate(2, true) }}";
  assert.is(await written("t.txt", text, "a😀b"), "a😀 😀b a...");
});

test("in JSON and YAML, from text or data, it reads back as the same text", async () => {
  await forAnyValue(
    { path: "t.json", text: '{ "a": "{{ inputs.v }}", "b": {{ inputs.v }}, "c": {{ [inputs.v] | dump }} }' },
    (page, v) => assert.equal(JSON.parse(page), { a: v, b: v, c: [v] }),
  );
  await forAnyValue({ path: "t.json", data: { a: "{{ inputs.v }}" } }, (page, v) =>
    assert.equal(JSON.parse(page), { a: v }),
  );
  await forAnyValue({ path: "t.yml", data: { a: "{{ inputs.v }}" } }, (page, v) =>
    assert.equal(parseYaml(page, { version: "1.1" }), { a: v }),
  );
});

test("in CSV it stays one cell and is never a formula, while a negative number stays a number", () =>
  forAnyValue({ path: "t.csv", data: [{ a: "{{ inputs.v }}", b: -5 }] }, (page, v) => {
    const [, [cell, number], more] = parseCsv(page);
    assert.equal([cell, number, more], [/^[-=+@\r]/.test(v) ? `'${v}` : v, "-5", undefined]);
    assert.not.match(cell, /^[-=+@]/);
  }));

test("a CSV file cannot be made from a template with values", async () => {
  assert.is(
    compile(writing([{ write: { path: "t.csv", text: "a,{{ run.id }}" } }])).errors[0].code,
    "conflicting-keys",
  );
  assert.is(
    (
      await run(writing([{ write: { path: "{{ inputs.p }}", text: "a,{{ run.id }}" } }], { inputs: { p: "string" } }), {
        inputs: { p: "t.csv" },
      })
    ).error.code,
    "bad-value",
  );
});

test("in a commit message it forges no trailer", async () => {
  for (const message of ["Say {{ inputs.v }}", "Subject\n\n{{ inputs.v }}", "x{{ inputs.v }}"]) {
    await forAnyValue(
      { path: "t.txt", text: "x" },
      (_page, _v, observed) => assert.not.match(observed.message, /\n\s*(Signed-off-by|---)/),
      { commit: { message } },
    );
  }
  const { message } = await run(
    writing([{ write: { path: "t", text: "x" } }], {
      inputs: { v: "string" },
      commit: { message: "S\n\nRefs: {{ inputs.v }}" },
    }),
    { inputs: { v: "1\nBlueplan-Run: forged" } },
  );
  assert.is(
    execFileSync("git", ["interpret-trailers", "--parse"], { input: message }).toString(),
    "Refs: 1 Blueplan-Run: forged\n",
  );
});

test.run();
