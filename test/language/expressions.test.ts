import { test } from "uvu";
import * as assert from "uvu/assert";
import { compile, INPUTS, run, VALUES } from "../support/memory.ts";

const NAMES = Object.fromEntries(Object.keys(INPUTS).map((name) => [name, `inputs.${name}`]));
const computing = (expression) => ({
  inputs: INPUTS,
  schedule: { cron: "0 8 * * *", timezone: "Europe/Berlin" },
  steps: [{ id: "c", compute: { ...NAMES, value: expression } }],
  completion: { event: "e", data: "{{ c.value }}" },
});

const RESULTS = [
  ["'some' if [] else 'none'", "none"],
  ["[1, {a: {b: 2}}] == [1, {a: {b: 2}}]", true],
  ["none | default('z')", "z"],
  ["user.name | default('nobody')", "nobody"],
  ["user and user.name", null],
  ["rows | map(attribute='id')", ["R1", "R2", "R3"]],
  ["words | map('upper') | unique", ["PEAR", "APPLE", "FIG"]],
  ["rows | selectattr('state', 'equalto', 'open') | sum('score')", 8],
  ["rows | rejectattr('score', 'lt', 5) | map(attribute='id') | list", ["R2", "R3"]],
  ["rows | selectattr('note') | map(attribute='note') | join", "soon"],
  ["rows | sort(attribute='note', reverse=true) | map(attribute='id') | first", "R1"],
  ["(rows | find('id', 'R3')).score | default(0)", 5],
  ["rows | find('score', '>', 100)", null],
  ["(rows | max(attribute='score')).id if rows else ''", "R2"],
  ["[numbers | min, max(1, i, n)]", [1, 7]],
  ["rows | map(attribute='tags') | flatten", ["a", "b", "b"]],
  ["rows[0].id if rows | length > 0 else ''", "R1"],
  ["rows | map(attribute='state') | map('length')", [4, 6, 4]],
  ["{open: 1, closed: 2}[rows[0].state] + 1 if rows else 0", 2],
  ["[counts | keys, counts | values, counts.x, counts.q]", [["x", "y"], [1, 2], 1, null]],
  ["[s | head(5), numbers | tail(1), numbers | tail(0), s | split(' ') | length]", ["Hello", [2], [], 3]],
  [
    "[s | match('^Hel+o'), s is match('x'), s | extract('(w\\\\w+)'), s is startswith('He')]",
    [true, false, "wide", true],
  ],
  ["['12px' | int, 'x' | int, 'x' | float(0), n | int]", [12, null, 0, 2]],
  ["'Crème Brûlée, 2/3!' | slug", "creme-brulee-2-3"],
  [
    "[run.date, run.week, run.year, run.month, run.day, run.time]",
    ["2027-01-04", "2027-W01", "2027", "01", "04", "2027-01-04T07:00:00.000Z"],
  ],
  [
    "['2027-01-03' | date('%G-W%V %a'), '2026-12-31T23:30:00Z' | date('%-d %b %Y %H:%M')]",
    ["2026-W53 Sun", "1 Jan 2027 00:30"],
  ],
  ["['2028-02-28' | add_days(2), '2027-03-27T11:00:00Z' | add_days(1)]", ["2028-03-01", "2027-03-28T10:00:00.000Z"]],
  ["days_between('2027-03-27', '2027-03-29T00:30:00+02:00')", 2],
  [
    { cases: [{ when: "i > 9", then: "'big'" }, { when: "maybe", then: "maybe | upper" }, { then: "'small'" }] },
    "small",
  ],
];
for (const [expression, expected] of RESULTS) {
  test(JSON.stringify(expression), async () =>
    assert.equal((await run(computing(expression), { inputs: VALUES })).event?.result, expected),
  );
}

const MISTAKES = [
  ["1 == '1'", "type-mismatch"],
  ["s + n", "type-mismatch", "join text with ~"],
  ["1 < n < 3", "unsupported-syntax"],
  ["2 * 5 % 3", "needs-parentheses"],
  ["'a' ~ 1 + 2", "needs-parentheses"],
  ["s | match('\\d+')", "template-syntax", "backslash"],
  ["'a' if b else 'b' if b else 'c'", "template-syntax", "parentheses"],
  ["{{ s }}", "template-syntax", "bare expression"],
  ["s s", "template-syntax"],
  ["n >", "template-syntax", "not complete"],
  ["maybe | upper", "unguarded-optional"],
  ["user.name", "unguarded-optional", "user may be absent"],
  ["(rows | first).id", "unguarded-optional"],
  ["rows | map(attribute='note') | join", "unguarded-optional"],
  ["maybe | upper if not maybe else ''", "unguarded-optional"],
  ["maybe | upper if maybe or b else ''", "unguarded-optional"],
  ["rows | map(attribute='scoer')", "unknown-field", 'did you mean "score"'],
  ["rows | selectattr('state', '==', 'opne')", "unknown-enum-value"],
  ["rows and rows[0].state in ['open', 'clsed']", "unknown-enum-value", 'did you mean "closed"'],
  ["rows | sort", "type-mismatch", "name a field"],
  ["words | sum", "type-mismatch"],
  ["s | truncate(lenght=3)", "wrong-arguments"],
  ["s | match(s)", "wrong-arguments"],
  ["run.date | date('YYYY')", "invalid-constant", "%Y"],
  ["nope.a.b | upper | length + 1", "unknown-name"],
];
for (const [expression, code, words = ""] of MISTAKES) {
  test(`${expression} is one ${code}`, () => {
    const { errors } = compile(computing(expression));
    assert.equal(
      errors.map((error) => error.code),
      [code],
      JSON.stringify(errors),
    );
    assert.match(errors[0].message, words);
  });
}

test("a value that no function can use fails the run in plain words", async () => {
  for (const [expression, words] of [
    ["1 / (i - 7)", "1 / 0 has no result"],
    ["s | add_days(1)", "is not a date"],
    ["('2027-02-' ~ 30) | date", "is not a date"],
  ]) {
    const { error } = await run(computing(expression), { inputs: VALUES });
    assert.is(error.code, "bad-value");
    assert.match(error.message, words);
  }
});

test("run.date follows the schedule's zone across midnight", async () => {
  assert.is(
    (await run(computing("run.date ~ ' ' ~ run.week"), { inputs: VALUES, clock: "2027-01-03T23:30:00Z" })).event.result,
    "2027-01-04 2027-W01",
  );
});

test.run();
