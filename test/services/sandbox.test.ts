import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome } from "../support/job.ts";
import { assertNoLeak } from "../support/leaks.ts";
import { blueprint, ENV, Folder, PROJECT, Repo } from "../support/rig.ts";
import { serve } from "../support/servers.ts";
import { needing } from "../support/services.ts";

const sandboxed = needing("bwrap");
const TOKEN = "tool-token-5c1d9e77";

/** Runs JavaScript as an exec step, and prints what it returns. */
async function setUp(code, exec = {}, later = []) {
  const script = `const fs = require("fs"); const input = JSON.parse(fs.readFileSync(0, "utf8")); Promise.resolve((() => { ${code} })()).then((value) => console.log(JSON.stringify(value)));`;
  const job = blueprint({
    inputs: { v: { default: null } },
    credentials: exec.env && { tool: { route: "vars", path: "acme/tool" } },
    paths: { read: ["tool.js", "data/*"], write: ["out/*"] },
    steps: [
      { write: { path: "out/new.txt", text: "new" } },
      { id: "x", exec: { command: ["node", "tool.js"], with: "{{ inputs.v }}", schema: {}, ...exec } },
      ...later,
    ],
    commit: { message: "Tool" },
    output: "{{ x | dump }}",
  });
  const repo = await Repo.create({ "tool.js": script, "data/a.txt": "a", "private.txt": "p" }).install({
    "blueprints/job.yaml": job,
  });
  repo.env.TOOL_TOKEN = TOKEN;
  repo.useProfile(
    { credentials: { vars: { api: "env", secrets: { "acme/tool": { token: "TOOL_TOKEN" } } } } },
    { allow: { write: ["out/*"], exec: ["node"], credentials: { vars: ["acme/*"] } } },
  );
  return { repo, run: (v = null) => repo.json("run", "job", "--input", `v=${JSON.stringify(v)}`) };
}

sandboxed(
  "a program sees its input and declared files, and no home, state, profile, repository or variable",
  async () => {
    const { repo, run } = await setUp(
      'return [fs.readdirSync(".", { recursive: true }).sort(), input.filter((path) => fs.existsSync(path)), Object.keys(process.env).sort()];',
    );
    const { output } = await run([
      ENV.HOME,
      repo.state,
      repo.env.BLUEPLAN_PROFILE,
      repo.path,
      "/etc/passwd",
      "/root",
      "/usr/bin",
    ]);
    assert.equal(JSON.parse(output), [
      ["data", "data/a.txt", "out", "out/new.txt", "tool.js"],
      ["/usr/bin"],
      ["HOME", "LANG", "PATH", "PWD", "TZ"],
    ]);
    assert.is((await repo.json("replay", "last")).matches, true);
  },
);

sandboxed("what is private stays hidden inside a folder that the operator mounts", async () => {
  const { repo, run } = await setUp(
    "return input.map((path) => { try { return fs.readFileSync(path, 'utf8'); } catch { return ''; } });",
  );
  const shared = new Folder().write({ "tool.txt": "visible" });
  repo.changeProfile((profile) => (profile.sandbox = { mounts: [shared.path] }));
  cpSync(repo.env.BLUEPLAN_PROFILE, shared.file("profile.yaml"));
  [repo.state, repo.env.BLUEPLAN_PROFILE] = [shared.file("state"), shared.file("profile.yaml")];
  assert.equal(JSON.parse((await run(["tool.txt", "profile.yaml", "state/state.db"].map(shared.file))).output), [
    "visible",
    "",
    "",
  ]);
});

sandboxed("it can write only to its own /tmp", async () => {
  const { run } = await setUp(
    "return input.filter((path) => { try { fs.writeFileSync(path, 'x'); return true; } catch {} });",
  );
  assert.is((await run(["data/a.txt", "x", "/x", "/usr/x", "/tmp/x"])).output, '["/tmp/x"]');
});

sandboxed("it has no network unless that is declared and granted", async () => {
  const server = await serve(() => ({}));
  const code = "return fetch(input).then((response) => response.status, () => 'unreachable');";
  assert.is((await (await setUp(code)).run(server.url)).output, '"unreachable"');
  const { repo, run } = await setUp(code, { network: true });
  assertOutcome(await run(server.url), "blocked", "above-ceiling", "exec_network: true");
  repo.changeProfile((_profile, tenant) => (tenant.allow.exec_network = true));
  assert.equal([(await run(server.url)).output, server.requests.length], ["200", 1]);
});

sandboxed("a program that hangs, floods or fails is stopped with all that it started", async () => {
  const marker = `31${process.pid}`;
  const cases = [
    [`require("child_process").spawn("sleep", ["${marker}"], { detached: true }); for (;;);`, "was stopped after 2 s"],
    ["const flood = () => process.stdout.write(Buffer.alloc(1 << 20, 32), flood); flood();", "printed too much"],
    [
      "console.error('x'.repeat(10 << 20) + ' the cause'); process.exitCode = 3;",
      /exited with 3: x{400,500} the cause$/,
    ],
    ["console.log('a banner'); return 1;", "is not JSON"],
  ];
  for (const [code, words] of cases) {
    const { repo, run } = await setUp(code, { timeout: "2s" });
    assertOutcome(await run(), "failed", "exec-failed", words);
    assert.equal(repo.runCommits(), []);
  }
  assert.not.match(
    execFileSync("sh", ["-c", "cat /proc/[0-9]*/cmdline 2>/dev/null; true"], { encoding: "utf8" }),
    `sleep\0${marker}`,
  );
  const loud = await setUp("console.error('x'.repeat(10 << 20)); return 'y'.repeat(10 << 20).length;");
  assert.is((await loud.run()).output, String(10 << 20));
});

sandboxed("a secret reaches its one step, and gets out of it in no spelling", async () => {
  const code =
    "const t = process.env.TOKEN; if (input === 'throw') throw new Error(t); return input ? `x${Buffer.from(`id:${t}`).toString(input)}` : t?.length ?? null;";
  const { repo, run } = await setUp(code, { env: { TOKEN: "tool.token" } }, [
    { id: "y", exec: { command: ["node", "tool.js"], with: null, schema: {} } },
    { assert: { that: "y is none" } },
  ]);
  const results = [await run()];
  assert.is(results[0].output, String(TOKEN.length), JSON.stringify(results[0]));
  for (const spelling of ["utf8", "base64", "base64url", "hex", "throw"]) {
    results.push(await run(spelling));
    assertOutcome(results.at(-1), "failed", spelling === "throw" ? "exec-failed" : "secret-leak");
  }
  await assertNoLeak(repo, [TOKEN], results);
});

sandboxed("the example's link check runs for real", async () => {
  const repo = Repo.create();
  cpSync(`${PROJECT}/blueprints/platform`, repo.path, { recursive: true });
  repo.git("add", "-A");
  repo.git("commit", "-qm", "Example");
  assert.is(
    (await repo.useProfile({}, { allow: { exec: ["node"] } }).json("run", "broken-links")).output,
    "docs/index.md links to on-call.md, which does not exist\n",
  );
});

test("without a sandbox, or without the grant, exec is a named blocker", async () => {
  const { repo, run } = await setUp("return 1;");
  const onlyGit = new Folder();
  symlinkSync(execFileSync("which", ["git"]).toString().trim(), onlyGit.file("git"));
  repo.env.PATH = onlyGit.path;
  assertOutcome(await run(), "blocked", "no-sandbox", "install the bubblewrap package");
  repo.changeProfile((_profile, tenant) => (tenant.allow.exec = ["python3"]));
  assertOutcome(await run(), "blocked", "above-ceiling", 'exec: ["node"]');
});

test.run();
