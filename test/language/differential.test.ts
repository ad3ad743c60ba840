// Whatever compiles renders as in the stock libraries, the documented differences aside.
import fc from "fast-check";
import Handlebars from "handlebars";
import nunjucks from "nunjucks";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { inputValues, many, oneOf, pick, prose, settings, shaped } from "../support/generators.ts";
import { compile, INPUTS, runPlan } from "../support/memory.ts";

async function assertSame(templates, file, others, stock, runs) {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(templates, inputValues, async (template, inputs) => {
      const { plan, errors } = compile(
        { inputs: INPUTS, steps: [], output: { file } },
        { [file]: template, ...others },
      );
      for (const { code, message } of errors) assert.is(code, "needs-parentheses", message);
      const ours = plan && (await runPlan(plan, { inputs }));
      // A division by zero fails here, and prints NaN there.
      if (!ours || ours.error?.message.includes("has no result")) return;
      assert.is(ours.error?.message ?? ours.output, stock(template, { inputs }));
      compared++;
    }),
    settings(runs),
  );
  assert.ok(compared > runs * 0.7, `only ${compared} were compared`);
}

const njk = fc.letrec((tie) => ({
  number: oneOf(
    "e",
    3,
    pick(
      "inputs.n",
      "inputs.i",
      "2",
      "0.1",
      "7",
      "inputs.words | length",
      "inputs.s.length",
      "inputs.numbers | sum",
      "inputs.rows | sum('score')",
      "-inputs.i",
    ),
    shaped(
      ["§ + §", "§ - §", "§ * §", "§ / §", "§ // §", "§ % §", "(§ + §)", "(§) ** 2 * §"],
      tie("number"),
      tie("number"),
    ),
    shaped(["(§) | abs", "(§) | round", "(§) | round(1, 'floor')"], tie("number")),
    shaped("(§ if § else §)", tie("number"), tie("boolean"), tie("number")),
  ),
  text: oneOf(
    "e",
    3,
    pick(
      "inputs.s",
      "'lit'",
      '"a\\"b\\n"',
      "inputs.maybe | default('none')",
      "inputs.user.name | d('nobody')",
      "inputs.words | join(', ')",
      "inputs.words | sort | join",
      "inputs.words | sort(true, true) | join",
      "inputs.words | reverse | join('-')",
      "inputs.rows | join('/', 'id')",
      "inputs.rows | selectattr('note') | join(' ', 'state')",
      "inputs.rows | sort(attribute='score') | dump",
      "inputs.words[0] | default('?')",
      "inputs.numbers | select('odd') | join",
      "inputs.words | batch(2) | dump(2)",
      "(inputs.maybe or 'else')",
    ),
    shaped(
      [
        "upper",
        "lower",
        "title",
        "capitalize",
        "trim",
        "truncate(3)",
        "truncate(5, true, '!')",
        "replace('a', 'bb')",
        "replace('e', '', 1)",
        "replace('', '.')",
        "indent(2)",
        "indent(1, true)",
        "urlencode",
        "reverse",
      ].map((filter) => `(§) | ${filter}`),
      tie("text"),
    ),
    shaped(["§ ~ §", "(§) + (§)"], tie("text"), tie("text")),
    shaped("§ ~ (§)", tie("text"), tie("number")),
    shaped(["(§ if § else 'no')", "(§ if §)"], tie("text"), tie("boolean")),
  ),
  boolean: oneOf(
    "e",
    3,
    pick(
      "inputs.b",
      "true",
      "inputs.maybe is defined",
      "inputs.user is not defined",
      "inputs.s in inputs.words",
      "'a' not in inputs.s",
      "'x' in inputs.counts",
      "inputs.i is even",
      "inputs.i is divisibleby(3)",
    ),
    shaped(["§ < §", "§ >= §", "§ == §", "§ != §"], tie("number"), tie("number")),
    shaped(["§ == §", "§ > §"], shaped("(§) | string | trim", tie("text")), tie("text")),
    shaped(["§ and §", "§ or §", "not § or §", "not (§ and §)"], tie("boolean"), tie("boolean")),
  ),
  body: many(tie("part")),
  part: oneOf(
    "t",
    2,
    prose,
    shaped(["{{ § }}", "{{- § -}}", "{{§}}"], fc.oneof(tie("text"), tie("number"), tie("boolean"))),
    pick(
      "{# note #}",
      "{#- note -#}",
      "{% raw %}{{ x }}{% endraw %}",
      '{% include "part.njk" %}',
      "{{ row(inputs.s) }}",
      "{{ row(mark='!', text=total) | trim }}",
      "{{ lib.wrap(inputs.i) }}",
      "{{ total }}",
      "{% set total = total + 1 %}",
    ),
    shaped(
      [
        "{% if § %}§{% endif %}",
        "  {%- if § -%}  §{%- endif %}\n",
        "{% if § %}\n§  {% else %}\nelse{% endif %}",
        "{% if inputs.i > 5 %}big{% elif § %}§{% endif %}",
      ],
      fc.oneof(tie("boolean"), tie("text"), tie("number")),
      tie("body"),
    ),
    shaped(
      [
        "{% for w in inputs.words %}\n{{ loop.index }}{{ w }}§{{ loop.last }}{% else %}none{% endfor %}",
        "{% for r in inputs.rows %}{% for w in r.tags %}{{ r.id }}{{ loop.revindex0 }}{{ w }}{% endfor %}§{{ loop.first }}{% endfor %}",
        "{% for k, v in inputs.counts %}{{ k }}={{ v }}§{% endfor %}",
        "{% for k, v in inputs.counts | dictsort %}{{ k }}§{% endfor %}",
        "{% for k, v in inputs.rows | groupby('state') %}{{ k }}{{ v | length }}§{% endfor %}",
        "{% for j in range(1, inputs.i, 2) %}{% set twice = j * 2 %}{{ twice }}§{% endfor %}",
      ],
      tie("body"),
    ),
    shaped(["{% filter upper %}x{{ § }}{% endfilter %}", "{% set kept %}[{{ § }}]{% endset %}{{ kept }}"], tie("text")),
  ),
}));

test("generated Nunjucks templates render as in stock Nunjucks", async () => {
  const others = {
    "part.njk": "{% set total = 100 %}({{ total }} {{ inputs.i }})\n",
    "lib.njk": "{% macro wrap(x) %}<{{ x }}>{% endmacro %}",
  };
  const prelude =
    '{% import "lib.njk" as lib %}{% set total = 0 %}{% macro row(text, mark="*") %} {{ mark }}{{ text }}{{ inputs.b }} {% endmacro %}\n';
  const loader = { getSource: (name) => ({ src: others[name], path: name }) };
  const stock = new nunjucks.Environment(loader, { trimBlocks: true, lstripBlocks: true, autoescape: false });
  await assertSame(
    njk.body.map((body) => prelude + body),
    "page.njk",
    others,
    (template, data) => stock.renderString(template, data),
    1500,
  );
});

/** Inside a block, the root's names need a way out. */
const hbs = fc.letrec((tie) => ({
  body: many(tie("part")),
  part: oneOf(
    "t",
    3,
    prose,
    // The stock renderer adds two numbers that stand side by side, so each has text after it.
    pick(
      "{{@root.inputs.s}}.",
      "{{{@root.inputs.n}}}.",
      "{{~@root.inputs.b~}}.",
      "{{@root.inputs.words.length}}.",
      "{{!-- note --}}",
      "\n{{! note }}\n",
      "\\{{kept}}",
      "{{> part who=@root.inputs.s}}",
      "\n  {{> part who='x'}}\n",
      "{{> local}}",
      "{{lookup @root.inputs 's'}}.",
    ),
    shaped(
      [
        "{{#if §}}§{{/if}}",
        "\n{{#if §}}\n§\n{{else}}\nno\n{{/if}}\n",
        "{{#unless §}}§{{else if @root.inputs.b}}b{{/unless}}",
        " {{~#if §~}} § {{~/if}}",
      ],
      pick(
        "@root.inputs.b",
        "@root.inputs.s",
        "@root.inputs.words",
        "@root.inputs.n",
        "@root.inputs.maybe",
        "@root.inputs.user.age",
      ),
      tie("body"),
    ),
    shaped(
      [
        "{{#each @root.inputs.words}}{{@index}}:{{this}}.§{{#if @last}}!{{/if}}{{else}}none{{/each}}",
        "\n{{#each @root.inputs.rows}}\n{{id}}.{{#each tags}}{{../state}}.{{.}}.{{@../index}}.{{/each}}{{#if note}}{{note}}.{{/if}}§\n{{/each}}\n",
        "{{#each @root.inputs.rows as |row i|}}{{i}}.{{row.score}}.§{{> cell row}}{{/each}}",
        "{{#each @root.inputs.counts}}{{@key}}={{this}}.{{@first}}.§{{/each}}",
        "{{#with @root.inputs.user}}{{name}}.§{{else}}nobody{{/with}}",
      ],
      tie("body"),
    ),
  ),
}));

test("generated Handlebars templates render as in stock Handlebars", async () => {
  const partials = { part: "to {{who}}\nand more\n", cell: "[{{state}}]" };
  const prelude = '{{#*inline "local"}}L{{@root.inputs.i}}.{{/inline}}{{inputs.s}}.';
  const stock = (template, data) => Handlebars.compile(template, { noEscape: true })(data, { partials });
  await assertSame(
    hbs.body.map((body) => prelude + body),
    "page.hbs",
    { "part.hbs": partials.part, "cell.hbs": partials.cell },
    stock,
    1000,
  );
});

test.run();
