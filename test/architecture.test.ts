import { posix } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { AT, setUp } from "./support/job.ts";
import { Folder, PROJECT, Repo, start } from "./support/rig.ts";

const project = new Folder(PROJECT);
const filesIn = (...folders) =>
  folders.flatMap((folder) =>
    project
      .list(folder)
      .filter((name) => /\.(ts|js|json)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );

function importsOf(file) {
  const specifiers = Array.from(project.read(file).matchAll(/(?:from |import\()"([^"]+)"/g), (match) => match[1]);
  return specifiers.map((specifier) =>
    specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : specifier,
  );
}

/** By folder: the project's folders that it may import. The first rule that fits decides. */
const LAYERS = {
  "runtime/core/": ["runtime/core/"],
  "runtime/formats/": ["runtime/core/", "runtime/formats/"],
  "runtime/steps/": ["runtime/core/", "runtime/formats/", "runtime/steps/"],
  "runtime/run/": ["runtime/core/", "runtime/formats/", "runtime/steps/", "runtime/run/"],
  "runtime/adapters/": ["runtime/"],
  "compiler/": ["compiler/", "runtime/core/"],
  "service/": ["service/", "runtime/", "schemas/", "package.json"],
  "tools/": ["tools/", "compiler/", "runtime/"],
  "cli/": ["cli/", "service/", "tools/", "compiler/", "runtime/", "package.json"],
};

test("imports run one way", () => {
  for (const file of filesIn("runtime", "compiler", "service", "tools", "cli")) {
    const [, allowed] = Object.entries(LAYERS).find(([folder]) => file.startsWith(folder));
    for (const target of importsOf(file).filter((each) => project.has(each)))
      assert.ok(
        [...allowed, "generated/"].some((folder) => target.startsWith(folder)),
        `${file} imports ${target}`,
      );
  }
});

test("only adapters do I/O in the runtime, and none of it imports a template library", () => {
  for (const file of filesIn("runtime")) {
    const forbidden = file.startsWith("runtime/adapters/")
      ? /^(handlebars|nunjucks)/
      : /^(handlebars|nunjucks|libsql|node:(fs|child_process|https?|net|os))/;
    assert.equal(
      importsOf(file).filter((target) => forbidden.test(target)),
      [],
      file,
    );
  }
});

test("a real run loads no compiler, Handlebars or Nunjucks, and generates no code", async () => {
  const { repo } = await setUp();
  const spy = new Folder().write({
    "spy.cjs": `const fs = require("node:fs"), read = fs.readFileSync;
      fs.readFileSync = (path, ...rest) => (console.error(String(path)), read(path, ...rest));`,
  });
  const loadedBy = async (...args) => {
    const { stderr, code } = await repo.start(args, {
      node: ["--disallow-code-generation-from-strings", "--require", spy.file("spy.cjs")],
    }).done;
    assert.is(code, 0, stderr);
    return stderr
      .split("\n")
      .filter((path) => path.includes("/dist/"))
      .map((path) => project.read(posix.relative(PROJECT, path)))
      .join("");
  };
  const marks = /unknown block tag|hasn't a match|doesn't match|unguarded-optional/;
  assert.match(await loadedBy("run", "job", "--dry-run"), marks);
  assert.not.match(await loadedBy("run", "job", "--at", AT), marks);
});

test("the interpreter loop knows no step by name, and fits on two screens", () => {
  const source = project.read("runtime/run/interpreter.ts");
  const { definitions } = JSON.parse(project.read("schemas/plan.schema.json"));
  for (const { $ref } of definitions.Step.oneOf)
    assert.not.match(source, `"${definitions[$ref.split("/").at(-1)].properties.kind.const}"`);
  assert.ok(source.split("\n").length <= 100);
});

test("no example tenant's name, file or event is in shared code", () => {
  const words = /binky|freedom.intelligence|RISK-005|RiskRegister|DecisionQueue|mailmeta|fi_daily|daily-brief|founder/i;
  for (const file of filesIn("schemas", "generated", "runtime", "compiler", "service", "tools", "cli", "scripts"))
    assert.not.match(project.read(file), words, file);
});

test("every field of every schema is described", () => {
  for (const file of filesIn("schemas")) {
    JSON.parse(project.read(file), (key, value) => {
      const isFieldList = key === "properties" && typeof value.description !== "string";
      for (const [name, field] of isFieldList ? Object.entries(value) : [])
        assert.ok(field.description, `${file}: ${name}`);
      return value;
    });
  }
});

test("every example compiles without a warning, within the operator's ceiling, and passes its cases", async () => {
  for (const tenant of ["binky", "freedom-intelligence", "platform"]) {
    const repo = new Repo(project.file(`blueprints/${tenant}`));
    assert.equal(
      (
        await repo.json(
          "compile",
          "--check",
          "--profile",
          project.file("blueprints/operator/profile.yaml"),
          "--tenant",
          tenant,
        )
      ).diagnostics,
      [],
    );
    const { exit, cases } = await repo.json("test");
    assert.equal(
      [exit, new Set(cases.map((each) => each.blueprint)).size],
      [0, repo.list("blueprints/generated").length],
    );
  }
});

test("the test command fails wherever uvu alone would exit 0", async () => {
  const header = `import { test } from "${import.meta.resolve("uvu")}";\n`;
  const traps = [
    'test.before(() => { throw new Error("x"); }); test("a", () => {}); test.run();',
    'test("a", () => { throw "text"; }); test.run();',
    'test("a", () => {});',
    'test.only("a", () => {}); test("b", () => {}); test.run();',
  ];
  for (const [body, expected] of [
    ['test("a", () => {}); test.run();', "0 1 passed, 0 failed"],
    ...traps.map((trap) => [trap, /^1 \d passed, 1 failed$/]),
  ]) {
    const folder = new Folder().write({ "a.test.ts": header + body, "package.json": '{ "type": "module" }' });
    const { code, stdout } = await start(process.execPath, ["test/run.js"], {
      cwd: PROJECT,
      env: { TEST_FOLDER: folder.path },
    }).done;
    assert.match(`${code} ${stdout.trim().split("\n").at(-1)}`, expected, body);
  }
});

test.run();
