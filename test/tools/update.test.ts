// What test --update may touch, and cases that prove nothing.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { runTests } from "../../tools/test/run-tests.ts";
import { Folder } from "../support/rig.ts";

const TESTS = "blueprints/tests/job.yaml";
const JOB = {
  blueprint: 1,
  id: "job",
  owner: "ops",
  inputs: { text: { type: "string", default: "new" } },
  paths: { write: ["x.md"] },
  steps: [{ write: { path: "x.md", text: "{{ inputs.text }}" } }],
  commit: { message: "Write" },
  output: { file: "tests/output.njk" },
};
const setUp = (...cases) =>
  new Folder().write({
    "blueprints/job.yaml": JOB,
    "blueprints/tests/output.njk": "{{ inputs.text }}",
    "blueprints/tests/start.md": "start",
    "README.md": "mine",
    [TESTS]: `test: 1\nfiles: { a.md: { file: start.md } }\ncases:\n${cases.map((each) => `  - ${each}\n`).join("")}`,
  });
const named = (name, rest) => `{ name: ${name}, clock: 2027-01-04, ${rest} }`;
const statuses = async (folder, update) => (await runTests(folder.path, { update })).cases.map(({ status }) => status);
const byReference = (file) => `expect: { files: { x.md: { file: ${file} } } }`;

test("sources, test files and starting fixtures are never overwritten", async () => {
  for (const file of ["../job.yaml", "../../README.md", "job.yaml", "output.njk", "start.md"]) {
    const folder = setUp(named("a", byReference(file)));
    const before = folder.read(`blueprints/tests/${file}`);
    const [{ status, problems }] = (await runTests(folder.path, { update: true })).cases;
    assert.equal([status, folder.read(`blueprints/tests/${file}`)], ["failed", before], file);
    assert.match(problems.at(-1), "--update does not overwrite");
  }
});

test("one case's update does not spoil a file that another expects", async () => {
  const folder = setUp(named("a", byReference("x.md")), named("b", `inputs: { text: other }, ${byReference("x.md")}`));
  folder.write({ "blueprints/tests/x.md": "new" });
  assert.equal([await statuses(folder, true), folder.read("blueprints/tests/x.md")], [["passed", "failed"], "new"]);
});

test("cases that share a stale expectation through anchors keep their own", async () => {
  const holds = "inputs: { text: old }";
  for (const cases of [
    [named("a", "expect: &e { output: old }"), named("b", `${holds}, expect: *e`)],
    [named("a", "expect: { output: &e old }"), named("b", "inputs: { text: *e }, expect: { output: *e }")],
    [`&base ${named("a", "expect: { output: old }")}`, `{ <<: *base, name: b, ${holds} }`],
  ]) {
    const folder = setUp(...cases);
    assert.equal(await statuses(folder, true), ["updated", "passed"]);
    assert.equal(await statuses(folder), ["passed", "passed"], folder.read(TESTS));
  }
});

test("an expected file with CRLF passes once it is updated", async () => {
  const folder = setUp(named("a", `inputs: { text: "a\\r\\nb" }, ${byReference("x.md")}`));
  assert.equal([await statuses(folder, true), await statuses(folder)], [["updated"], ["passed"]]);
});

test("a case fails if it checks nothing or answers no step, and names are unique", async () => {
  const empty = setUp(named("a", "expect: {}"), named("b", "expect: { event: {} }"));
  assert.equal(await statuses(empty), ["failed", "failed"]);
  assert.equal(await statuses(empty, true), ["updated", "updated"]);
  const stray = await runTests(setUp(named("a", "answers: { nope: 1 }, expect: { output: new }")).path, {});
  assert.equal(stray.cases[0].problems, ['no step takes the answer "nope"']);
  const twice = await runTests(setUp(named("a", "run: x"), named("a", "run: y")).path, {});
  assert.match(twice.diagnostics[0].message, 'already named "a"');
});

test.run();
