// `npm start`: runs the example jobs in scratch repositories, offline, through the real command.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse, stringify } from "yaml";
import type { Profile } from "../generated/formats.ts";

const OPERATOR = resolve("blueprints/operator");
const readYaml = (name: string) => parse(readFileSync(join(OPERATOR, name), "utf8"));
const demo: { history_from: string; runs: { tenant: string; blueprint: string; at: string }[] } = readYaml("demo.yaml");
const scratch = mkdtempSync(join(tmpdir(), "blueplan-demo-"));
const [profileFile, state] = [join(scratch, "profile.yaml"), join(scratch, "state")];

function git(repo: string, ...args: string[]): string {
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_DATE: demo.history_from,
    GIT_COMMITTER_DATE: demo.history_from,
  };
  return execFileSync("git", ["-C", repo, "-c", "user.name=Sample", "-c", "user.email=sample@example.org", ...args], {
    encoding: "utf8",
    env,
  });
}

function blueplan(repo: string, output: "inherit" | "pipe", ...args: string[]): string {
  const common = [resolve("dist/blueplan.cjs"), "-C", repo, "--profile", profileFile, "--state", state];
  return execFileSync(process.execPath, [...common, ...args], {
    encoding: "utf8",
    stdio: ["ignore", output, "inherit"],
  });
}

/** The operator's own ceilings, with everything that would need a network replaced. */
function writeProfile(): void {
  const profile: Profile = {
    ...readYaml("profile.yaml"),
    recorded: join(OPERATOR, "demo-answers.yaml"),
    events: { default: { api: "ledger" } },
  };
  for (const [name, tenant] of Object.entries(profile.tenants)) {
    tenant.repo = join(scratch, name);
    tenant.remotes &&= { origin: { url: `${tenant.repo}.git` } };
  }
  writeFileSync(profileFile, stringify(profile));
}

function createRepository(tenant: string): void {
  const repo = join(scratch, tenant);
  cpSync(join("blueprints", tenant), repo, { recursive: true, filter: (path) => !path.endsWith("generated") });
  git(repo, "init", "-q", "-b", "main");
  console.log(`\n$ blueplan compile    # in ${repo}`);
  blueplan(repo, "inherit", "compile");
  git(repo, "add", "-A");
  git(repo, "commit", "-q", "-m", "Add the sample files");
  git(repo, "clone", "-q", "--bare", ".", `${repo}.git`);
}

console.log(
  "Running the example jobs offline. The data is invented, and every answer is RECORDED: no model or mail server is asked.",
);
writeProfile();
for (const tenant of new Set(demo.runs.map((run) => run.tenant))) createRepository(tenant);

for (const { tenant, blueprint, at } of demo.runs) {
  const repo = join(scratch, tenant);
  console.log(`\n${"=".repeat(100)}\n$ blueplan run ${blueprint} --at ${at}    # tenant ${tenant}`);
  blueplan(repo, "inherit", "run", blueprint, "--at", at);
  const { paths, event_body } = JSON.parse(blueplan(repo, "pipe", "show", "last", "--json"));
  for (const path of paths) console.log(`\n--- the file ${path}\n${readFileSync(join(repo, path), "utf8").trimEnd()}`);
  console.log(`\n--- the commit\n${git(repo, "log", "-1", "--format=%H%n%B").trimEnd()}`);
  console.log(`\n--- the event\n${event_body.type} ${event_body.id}\n${JSON.stringify(event_body.data)}`);
}
console.log(`\nLook around:\n  node dist/blueplan.cjs --profile ${profileFile} --state ${state} runs`);
