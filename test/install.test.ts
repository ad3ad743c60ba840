// The project as a newcomer gets it: a fresh clone, a tarball and a git URL.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Folder, PROJECT, Repo, start } from "./support/rig.ts";

/** npm needs the host's own settings to reach its registry. */
const npmEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/i.test(name)));

async function succeed(program, args, cwd, env = {}) {
  const { code, all, stdout } = await start(program, args, { cwd, env: { ...npmEnv, ...env } }).done;
  assert.is(code, 0, all);
  return stdout;
}

/** The working tree as it would be committed. */
const project = Repo.create();
for (const file of execFileSync("git", ["ls-files", "-co", "--exclude-standard"], { cwd: PROJECT, encoding: "utf8" })
  .trim()
  .split("\n")) {
  if (existsSync(`${PROJECT}/${file}`)) cpSync(`${PROJECT}/${file}`, project.file(file));
}
project.git("add", "-A");
project.git("commit", "-qm", "The project | itself");
const fresh = project.clone();

async function assertDigests(command) {
  const repo = project.clone();
  const env = { BLUEPLAN_STATE: repo.state, XDG_CACHE_HOME: repo.state };
  for (const args of [["init"], ["compile"], ["run", "activity-digest"]]) await succeed(command, args, repo.path, env);
  const digest = repo.git("show", "--format=", "HEAD");
  for (const fact of ["2 commits by 1 author", `\`${project.head.slice(0, 8)}\` | Person | The project \\| itself |`])
    assert.match(digest, fact);
}

test("in a fresh clone, npm start alone runs all four jobs on recorded answers", async () => {
  const output = await succeed("npm", ["start"], fresh.path, { TMPDIR: new Folder().path });
  assert.equal(output.match(/(?<=^--- the event\n)\w+/gm), [
    "binky_daily_brief",
    "fi_daily_brief",
    "binky_weekly_review",
    "binky_mail_intake",
  ]);
  assert.match(
    output,
    /RECORDED.*--- the file briefs\/2027-01-05-daily-brief.md\n# Daily brief.*--- the commit\n[\da-f]{40}/s,
  );
  assert.is(fresh.status, "");
});

test("from a tarball, the command and the typed library work, and nothing has an install script", async () => {
  const app = new Folder().write({ "package.json": '{ "type": "module" }' });
  const tarball = (await succeed("npm", ["pack", "--silent", "--pack-destination", app.path], fresh.path))
    .trim()
    .split("\n")
    .at(-1);
  await succeed("npm", ["install", `./${tarball}`], app.path);
  assert.not.match(app.read("package-lock.json"), "hasInstallScript");
  await assertDigests(app.file("node_modules/.bin/blueplan"));

  const repo = Repo.create();
  await repo.cli("init");
  app.write({
    "use.ts": `import { compile, run } from "blueplan";
import type { Event, Inputs } from "./plan.d.ts";
const where = ${JSON.stringify({ directory: repo.path, state: repo.state })};
const { ok } = await compile({ directory: where.directory, types: true });
const report = await run<Inputs>("activity-digest", { ...where, inputs: { days: 3 } });
// @ts-expect-error days is a number
const refused = await run<Inputs>("activity-digest", { ...where, inputs: { days: "3" } });
const type: Event["type"] = "activity-digest.completed";
console.log(ok, report.outcome, report.event?.type === type, refused.error?.code);
`,
  });
  assert.is(
    await succeed(`${PROJECT}/node_modules/.bin/tsx`, ["use.ts"], app.path, { XDG_CACHE_HOME: repo.state }),
    "true completed true input-invalid\n",
  );
  app.write({ "plan.d.ts": repo.read("blueprints/generated/activity-digest.plan.d.ts") });
  await succeed(
    `${PROJECT}/node_modules/.bin/tsc`,
    ["--noEmit", "--strict", "--module", "nodenext", "use.ts"],
    app.path,
  );
});

test("from a git URL, into a project or globally", async () => {
  const app = new Folder().write({ "package.json": "{}" });
  await succeed("npm", ["install", `git+file://${project.path}`], app.path);
  await assertDigests(app.file("node_modules/.bin/blueplan"));
  const prefix = new Folder();
  await succeed("npm", ["install", "--global", "--prefix", prefix.path, `git+file://${project.path}`], prefix.path);
  await assertDigests(prefix.file("bin/blueplan"));
});

test.run();
