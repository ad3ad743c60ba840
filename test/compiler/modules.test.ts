import { symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { compile, run } from "../support/memory.ts";
import { blueprint, Folder, Repo } from "../support/rig.ts";

const module = (id, rest) => ({ module: 1, id, version: "1.0.0", steps: [], ...rest });
const GREET = module("greet", {
  inputs: { name: "string", tone: { enum: ["plain", "loud"], default: "plain" } },
  steps: [
    { id: "shout", use: { module: "../shout", when: "inputs.tone == 'loud'", with: { text: "{{ inputs.name }}" } } },
  ],
  outputs: { text: "Hello {{ shout.text | default(inputs.name) }}" },
});
const SHOUT = module("shout", { inputs: { text: "string" }, outputs: { text: "{{ inputs.text | upper }}" } });
const SOURCES = { "modules/greet/module.yaml": GREET, "modules/shout/module.yaml": SHOUT };
const using = (use, rest) => ({
  steps: [{ id: "g", use: { module: "modules/greet", ...use } }],
  output: "{{ g.text }}",
  ...rest,
});
const codes = (rest, sources) => compile(rest, { ...SOURCES, ...sources }).errors.map(({ code }) => code);

test("modules nest, and a when on constants leaves one out with its reason in the plan", async () => {
  assert.is((await run(using({ with: { name: "{{ run.id }}", tone: "loud" } }), {}, SOURCES)).output, "Hello TEST");
  assert.is((await run(using({ with: { name: "you" } }), {}, SOURCES)).output, "Hello you");
  assert.equal(compile(using({ with: { name: "you" } }), SOURCES).plan.steps[0].steps, [
    { id: "shout", kind: "omitted", module: "shout@1.0.0", reason: "its condition (inputs.tone == 'loud') is false" },
  ]);
});

test("inputs and outputs are typed", () => {
  assert.equal(codes(using({})), ["missing-key"]);
  assert.equal(codes(using({ with: { nmae: "x" } })), ["unknown-key"]);
  assert.equal(codes(using({ with: { name: 1 } })), ["type-mismatch"]);
  assert.equal(codes(using({ with: { name: "{{ inputs.n }}" } }, { inputs: { n: "string?" } })), ["type-mismatch"]);
  assert.equal(codes(using({ with: { name: "x" } }, { output: "{{ g.txt }}" })), ["unknown-field"]);
  assert.equal(codes(using({ with: { name: "x", tone: "{{ inputs.t }}" } }, { inputs: { t: { enum: ["loud"] } } })), [
    "not-constant",
  ]);
});

test("two versions of one module are refused", () => {
  const steps = [
    { use: { module: "modules/greet", with: { name: "x" } } },
    { use: { module: "old.d/shout.yaml", with: { text: "x" } } },
  ];
  assert.equal(codes({ steps }, { "old.d/shout.yaml": { ...SHOUT, version: "0.9.0" } }), ["module-version"]);
});

test("a module sees and may do nothing that its caller does not hand it", () => {
  const caller = {
    credentials: { api: { route: "bao", path: "a" } },
    steps: [{ id: "log", git_log: null }, { use: { module: "m.d/m.yaml" } }],
  };
  const attempt = (step, rest) => codes(caller, { "m.d/m.yaml": module("m", { steps: [step], ...rest }) });
  assert.equal(attempt({ write: { path: "x", text: "x" } }).sort(), ["undeclared-commit", "undeclared-path"]);
  assert.equal(attempt({ generate: { prompt: "x" } }), ["undeclared-model"]);
  assert.equal(attempt({ fetch: { url: "https://example.org/", credential: "api" } }), ["undeclared-credential"]);
  assert.equal(attempt({ assert: { that: "log" } }), ["unknown-name"]);
  assert.equal(attempt({ assert: { that: true } }, { paths: { write: ["**"] } }), ["unknown-key"]);
  assert.equal(attempt({ assert: { that: true } }, { credentials: ["slot"] }), ["missing-key"]);
});

const LIBRARY = { "greet/module.yaml": GREET, "greet/README.md": "Greets.\n", "shout/module.yaml": SHOUT };

test("add copies a module with its dependencies, pins them, and reports what was written and unchanged", async () => {
  const [repo, library] = [Repo.create(), new Folder().write(LIBRARY)];
  const files = ["greet/README.md", "greet/module.yaml", "shout/module.yaml"].map(
    (file) => `blueprints/modules/${file}`,
  );
  const add = async (...options) => {
    const { written, unchanged, removed, error } = await repo.json("add", library.path, "--path", "greet", ...options);
    return error?.message ?? [written, unchanged, removed];
  };
  assert.equal(await add(), [files, [], []]);
  assert.equal(await add(), [[], files, []]);
  await repo.install({ "blueprints/job.yaml": blueprint(using({ version: 1, with: { name: "you", tone: "loud" } })) });
  assert.is((await repo.json("run", "job")).output, "Hello YOU");

  library.write({ "greet/module.yaml": { ...GREET, version: "1.1.0" }, "greet/README.md": null });
  assert.match(await add(), "--update");
  assert.equal(await add("--update"), [[files[1]], [files[2]], [files[0]]]);
  assert.match(repo.read("blueprints/modules.lock"), "version: 1.1.0");
});

test("add takes a module from a git URL at a tag, and notes the commit", async () => {
  const library = Repo.create({ "module.yaml": SHOUT });
  const tagged = library.head;
  library.git("tag", "v1");
  library.commit({ "module.yaml": { ...SHOUT, version: "2.0.0" } });
  const repo = Repo.create();
  assert.is((await repo.json("add", `file://${library.path}`, "--ref", "v1")).version, "1.0.0");
  assert.match(repo.read("blueprints/modules.lock"), `commit: ${tagged}`);

  symlinkSync("/etc/hostname", library.file("link"));
  library.git("add", "link");
  library.git("commit", "-qm", "Link");
  assert.match((await repo.json("add", `file://${library.path}`, "--update")).error.message, "symbolic link");
});

test("add is all or nothing, and confined", async () => {
  const refusals = [
    [(library) => symlinkSync("/etc/hostname", library.file("shout/link")), "symbolic link"],
    [(library) => library.write({ "shout/MODULE.yaml": "x" }), "only by case"],
    [(library) => library.write({ "greet/.gitattributes": "* filter=x" }), "how git treats"],
    [(library) => library.write({ "greet/module.yaml": { ...GREET, id: "../../escape" } }), "with a module's id"],
    [
      (library) =>
        library.write({ "shout/module.yaml": { ...SHOUT, outputs: { text: '{% include "../../../README.md" %}' } } }),
      "README.md does not exist",
    ],
    [(library) => library.write({ shout: null }), "shout/module.yaml does not exist"],
    [
      (_library, repo) => repo.write({ "blueprints/modules/shout/module.yaml": module("shout") }),
      "was not put there by blueplan add",
    ],
    [(_library, repo) => symlinkSync(new Folder().path, repo.file("blueprints")), "symbolic link"],
  ];
  for (const [spoil, words] of refusals) {
    const [repo, library] = [Repo.create(), new Folder().write(LIBRARY)];
    spoil(library, repo);
    const before = repo.list();
    const { exit, error } = await repo.json("add", library.path, "--path", "greet");
    assert.match(error?.message ?? "", words);
    assert.equal([exit, repo.list()], [1, before]);
  }
});

test.run();
