// Runs the docs. On each page, blocks that name a file are committed to a scratch repository,
// each `$` line is run there, and the lines below it must be in its output, with … for whatever varies.
import { mkdirSync, symlinkSync } from "node:fs";
import { posix } from "node:path";
import MarkdownIt from "markdown-it";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readProfile } from "../runtime/adapters/profile.ts";
import { PROTECTED_ANYWHERE, PROTECTED_AT_ROOT } from "../runtime/core/paths.ts";
import { COMMAND, Folder, PROJECT, Repo, start } from "./support/rig.ts";

const project = new Folder(PROJECT);
const pages = [
  "README.md",
  "blueprints/README.md",
  ...project
    .list("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const bin = new Folder();
symlinkSync(COMMAND, bin.file("blueplan"));

async function runSession(repo, session) {
  for (const exchange of session.split(/^\$ /m).slice(1)) {
    const [command, ...expected] = exchange.trimEnd().split("\n");
    const [, name, value] = /^export (\w+)=(\S+)$/.exec(command) ?? [];
    if (name) repo.env[name] = value;
    const { all } = await start("sh", ["-c", command], {
      cwd: repo.path,
      env: {
        PATH: `${bin.path}:${process.env.PATH}`,
        BLUEPLAN_STATE: repo.state,
        EXAMPLES: project.file("blueprints"),
        USER: "ada",
        ...repo.env,
      },
    }).done;
    for (const line of expected)
      assert.match(
        all,
        new RegExp(`^${line.replace(/[^\w\s…]/g, "\\$&").replaceAll("…", ".*")}$`, "m"),
        `${command} printed:\n${all}`,
      );
  }
}

for (const page of pages) {
  test(page, async () => {
    const text = project.read(page);
    const repo = Repo.create();
    mkdirSync(repo.file("node_modules"));
    symlinkSync(PROJECT, repo.file("node_modules/blueplan"));

    for (const { type, info, content } of new MarkdownIt().parse(text, {})) {
      if (type !== "fence") continue;
      const file = /title=(\S+)/.exec(info)?.[1] ?? (info === "yaml" ? /^# (\S+)/.exec(content)[1] : undefined);
      if (file) repo.commit({ [file]: content });
      if (file === "profile.yaml") await readProfile(repo.file(file));
      if (info === "console") await runSession(repo, content);
      // The README shows a mistake on purpose. A reader's own repository does not have it.
      if (info === "console" && content.includes("headlien"))
        repo.commit({ "blueprints/brief.yaml": repo.read("blueprints/brief.yaml").replace("headlien", "headline") });
    }
    assert.equal((await repo.json("validate")).diagnostics, []);
    for (const [, target] of text.matchAll(/\]\(([^)#:]+)[)#]/g))
      assert.ok(project.has(posix.join(posix.dirname(page), target)), `a link to ${target}`);
  });
}

test("the docs name every protected path", () => {
  for (const name of [...PROTECTED_AT_ROOT, ...PROTECTED_ANYWHERE])
    assert.match(project.read("docs/profile.md").toLowerCase(), `\`${name}\``);
});

test.run();
