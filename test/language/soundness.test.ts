import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { conform } from "../../runtime/core/conform.ts";
import { inputValues, many, oneOf, pick, settings, shaped } from "../support/generators.ts";
import { compile, INPUTS, runPlan } from "../support/memory.ts";
import { Folder, PROJECT } from "../support/rig.ts";

const FILTERS =
  "length;first;last;upper;join(',');sum;abs;round;int;float;string;reverse;sort;unique;min;max;flatten;batch(2);head(1);tail(2);keys;values;items;dump;split('a');extract('a');select;reject('none');map('length');map(attribute='note');map(attribute='tags');selectattr('note');selectattr('score', '>', 1);find('state', 'open');find('note');groupby('state');sort(attribute='note');max(attribute='score')";
const FIELDS = ["name", "age", "note", "score", "tags", "id", "x", "open", "length", "key", "value"];

/** Made with no regard for types, so that it is the checker which decides what is sound. */
const grammar = fc.letrec((tie) => ({
  name: pick(
    ...Object.keys(INPUTS).map((name) => `inputs.${name}`),
    "inputs.user.name",
    "inputs.user.age",
    "inputs.rows[0]",
    "x",
    "x",
    "y",
  ),
  any: oneOf(
    "e",
    3,
    tie("name"),
    tie("name"),
    pick("0", "1", "2.5", "'a'", "'open'", "true", "none", "[]", "[1, 2]", "{name: 'n'}"),
    {
      weight: 3,
      arbitrary: shaped(
        FILTERS.split(";").map((filter) => `(§ | ${filter})`),
        tie("any"),
      ),
    },
    shaped(
      [...FIELDS.map((field) => `(§).${field}`), "(§)[0]", "(§)[1]", "(not §)", "(§ is defined)", "[§]", "{name: § }"],
      tie("any"),
    ),
    shaped(
      [
        ...["+", "-", "*", "~", "==", "!=", "<", "and", "or", "in"].map((operator) => `(§ ${operator} §)`),
        "(§ | default(§))",
        "(§)[§]",
        "[§, §]",
        "(§ | concat(§))",
      ],
      tie("any"),
      tie("any"),
    ),
    shaped("(§ if § else §)", tie("any"), tie("any"), tie("any")),
    fc
      .tuple(
        tie("any"),
        pick("§", "§ is defined", "§ != none", "§ | length > 0", "§ | length > 1", "not §", "§ == none"),
        pick("§", "§ | upper", "§.name", "§[0]", "§[1]", "§ | first", "§ + 1"),
      )
      .map(([subject, guard, use]) => `(${use} if ${guard} else 'z')`.replaceAll("§", `(${subject})`)),
  ),
  body: many(tie("part"), 2),
  part: oneOf(
    "t",
    2,
    shaped(["{{ § }}", "{% set x = § %}", "{% set y = § %}"], tie("any")),
    shaped(
      ["{% if § %}§{% else %}§{% endif %}", "{% for y in § %}§{% else %}§{% endfor %}"],
      tie("any"),
      tie("body"),
      tie("body"),
    ),
  ),
}));

async function assertSound(blueprints, runs, least) {
  let compiled = 0;
  await fc.assert(
    fc.asyncProperty(blueprints, fc.array(inputValues, { minLength: 4, maxLength: 4 }), async (rest, worlds) => {
      const { plan, result } = compile({ inputs: INPUTS, steps: [], ...rest });
      if (plan) compiled++;
      for (const inputs of plan ? worlds : []) {
        const { error, event } = await runPlan(plan, { inputs });
        if (error) assert.match(error.code, /^(bad-value|assertion-failed)$/, error.message);
        else if (result)
          assert.equal(conform(event.result, withAbsentFields(result)).misfits, [], JSON.stringify(event.result));
      }
    }),
    settings(runs),
  );
  assert.ok(compiled > least, `only ${compiled} compiled`);
}

/** There is one absent value, so a field that may be null may also be left out, and the other way round. */
function withAbsentFields(type) {
  const fields = Object.entries(type.properties ?? {}).map(([name, field]) => [
    name,
    withAbsentFields(type.required?.includes(name) ? field : { ...field, nullable: true }),
  ]);
  const required = fields.filter(([, field]) => !field.nullable).map(([name]) => name);
  return {
    ...type,
    ...(type.items && { items: withAbsentFields(type.items) }),
    ...(type.rest && { rest: withAbsentFields(type.rest) }),
    ...(type.properties && { properties: Object.fromEntries(fields), required }),
  };
}

test("an expression that compiles never meets a type error, and its value has its inferred type", () => {
  const blueprints = fc.tuple(grammar.name, grammar.any).map(([x, y]) => ({
    steps: [{ id: "c", compute: { x: x.replace(/^[xy]$/, "inputs.maybe"), y: "inputs.rows | first", z: y } }],
    completion: { event: "e", data: "{{ c.z }}" },
  }));
  return assertSound(blueprints, 2500, 700);
});

test("a template that compiles never meets a type error", () => {
  const blueprints = grammar.body.map((body) => ({
    output: `{% set x = inputs.maybe %}{% set y = inputs.words %}${body}`,
  }));
  return assertSound(blueprints, 2500, 700);
});

test("steps that compile never meet a type error, through if, for_each, assert and query", () => {
  const condition = pick(
    "inputs.maybe",
    "inputs.user",
    "inputs.b",
    "inputs.rows",
    "not inputs.user",
    "inputs.user and inputs.b",
  );
  const use = pick(
    "inputs.maybe | upper",
    "inputs.user.name",
    "(inputs.rows | first).id",
    "a.v",
    "a.v | default(1)",
    "q | map(attribute='note') | join",
    "each",
    "1",
  );
  const step = fc.record(
    {
      if: condition,
      for_each: fc.record({ in: pick("inputs.words", "q"), max: fc.constant(9) }),
      compute: fc.record({ v: use }),
    },
    { requiredKeys: ["compute"] },
  );
  const blueprints = fc
    .tuple(condition, pick("item.note", "item.score > 1", "not item.note"), step, step)
    .map(([that, where, a, b]) => ({
      steps: [
        { assert: { that } },
        { id: "q", query: { from: "inputs.rows", where } },
        { id: "a", ...a },
        { id: "b", ...b },
      ],
      completion: { event: "e", data: "{{ b }}" },
    }));
  return assertSound(blueprints, 1000, 50);
});

test("value checks agree with Ajv", () => {
  const ajv = addFormats(new Ajv({ strict: false, useDefaults: true }));
  const maybe = (keywords) => fc.record(keywords, { requiredKeys: ["type"], noNullPrototype: true });
  const typed = (name) => pick(name, name, [name, "null"]);
  const bound = fc.integer({ min: 0, max: 3 });
  const { schema } = fc.letrec((tie) => ({
    schema: oneOf(
      "s",
      2,
      maybe({ type: typed("string"), minLength: bound, maxLength: bound, pattern: pick("^a", "\\d$", "^.$", "b|c") }),
      maybe({ type: typed("string"), format: pick("date", "date-time", "email", "uri", "uuid") }),
      maybe({
        type: fc.oneof(typed("number"), typed("integer")),
        minimum: bound,
        maximum: bound,
        exclusiveMinimum: bound,
        exclusiveMaximum: bound,
      }),
      pick(
        { type: "boolean" },
        { enum: ["a", "b"] },
        { enum: [1, 2.5, null] },
        { const: "a" },
        { type: ["string", "null"], enum: ["a"] },
        {},
      ),
      maybe({ type: typed("array"), items: tie("schema"), minItems: bound, maxItems: bound }),
      fc.record({
        type: typed("object"),
        properties: fc.record({ a: tie("schema"), b: pick({ type: "integer", default: 1 }, { type: "string" }) }),
        required: fc.subarray(["a", "b"]),
        additionalProperties: fc.oneof(fc.boolean(), tie("schema")),
      }),
    ),
  }));
  const texts = [
    "",
    "a",
    "ab1",
    "😀",
    "2027-02-28",
    "2027-02-29",
    "2027-01-04T07:00:00Z",
    "2027-01-04T25:00:00Z",
    "2027-01-04T07:00:00",
    "a@example.org",
    "a@b",
    "https://example.org/a?b",
    "no uri",
    "123e4567-e89b-12d3-a456-426614174000",
  ];
  const { value } = fc.letrec((tie) => ({
    value: oneOf(
      "v",
      2,
      pick(null, true, 0, 1, 2.5, 3, -1),
      pick(...texts),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(pick("a", "b", "c"), tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const verdicts = { true: 0, false: 0 };
  fc.assert(
    fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (given, values) => {
      const type = compile({ inputs: { v: given }, steps: [] }).plan.inputs.properties.v;
      const validate = ajv.compile(JSON.parse(JSON.stringify(given)));
      for (const each of values) {
        const [ours, copy] = [conform(each, type), structuredClone(each)];
        assert.is(ours.misfits.length === 0, validate(copy), JSON.stringify(each));
        if (ours.misfits.length === 0) assert.equal(ours.value, copy, "the same defaults");
        verdicts[ours.misfits.length === 0]++;
      }
    }),
    settings(400),
  );
  assert.ok(verdicts.true > 500 && verdicts.false > 500, JSON.stringify(verdicts));
});

test("mutated blueprints, modules and templates give placed diagnostics, never a crash", () => {
  const tenants = ["binky", "platform", "starter"].map(
    (name) => new Folder(`${PROJECT}/blueprints/${name}/blueprints`),
  );
  const cases = tenants.flatMap((folder) => {
    const sources = Object.fromEntries(
      folder
        .list()
        .filter((path) => /\.(yaml|hbs|njk)$/.test(path))
        .map((path) => [path, folder.read(path)]),
    );
    return Object.keys(sources)
      .filter((path) => !path.includes("/"))
      .map((main) => {
        const all = { ...sources, "job.yaml": sources[main] };
        return {
          all,
          used: compile(sources[main], all)
            .dependencies.map((path) => path.slice("blueprints/".length))
            .filter((path) => all[path]),
        };
      });
  });
  const scraps = [
    "{{",
    "}}",
    "{%",
    "%}",
    "{#",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "|",
    ".",
    ",",
    ":",
    "'",
    '"',
    "\\",
    "\n",
    "  ",
    "- ",
    "*x",
    "&x ",
    "!",
    "#",
    "null",
    "[]",
    "{}",
    "1",
    "__proto__",
    "constructor",
    "\0",
    "../",
    "{{#each}}",
    "{{/if}}",
    "{{> x}}",
    " is ",
    " not ",
    "",
  ];
  const edit = fc.record({
    file: fc.nat(),
    at: fc.nat(),
    cut: pick(0, 0, 1, 3, 10, 40),
    scrap: pick(...scraps),
    toLineEnd: fc.boolean(),
  });
  let broken = 0;
  fc.assert(
    fc.property(pick(...cases), fc.array(edit, { minLength: 1, maxLength: 3 }), ({ all, used }, edits) => {
      const sources = { ...all };
      for (const { file, at, cut, scrap, toLineEnd } of edits) {
        const [path, text] = [used[file % used.length], sources[used[file % used.length]]];
        const start = toLineEnd ? text.indexOf(": ", at % text.length) + 2 : at % text.length;
        sources[path] = text.slice(0, start) + scrap + text.slice(toLineEnd ? text.indexOf("\n", start) : start + cut);
      }
      const { plan, errors } = compile(sources["job.yaml"], sources);
      assert.is(plan === undefined, errors.length > 0);
      for (const { file, line, column } of errors)
        assert.ok(
          column >= 1 && column <= sources[file.slice("blueprints/".length)].split("\n")[line - 1].length + 1,
          `${file}:${line}:${column}`,
        );
      if (!plan) broken++;
    }),
    settings(2500),
  );
  assert.ok(broken > 1000);
});

test.run();
