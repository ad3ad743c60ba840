// Scratch copies of the example tenants, under a profile that needs no network.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse, stringify } from "yaml";
import type { Profile } from "../generated/formats.ts";

const OPERATOR = resolve("blueprints/operator");
const readYaml = (name: string) => parse(readFileSync(join(OPERATOR, name), "utf8"));

export const COMMAND = resolve("dist/blueplan.cjs");
export const demo: { history_from: string; runs: { tenant: string; blueprint: string; at: string }[] } =
  readYaml("demo.yaml");
export const scratch = mkdtempSync(join(tmpdir(), "blueplan-demo-"));
export const [profileFile, state] = [join(scratch, "profile.yaml"), join(scratch, "state")];
export const repositoryOf = (tenant: string): string => join(scratch, tenant);

export function git(repo: string, args: string[], date = demo.history_from): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return execFileSync("git", ["-C", repo, "-c", "user.name=Sample", "-c", "user.email=sample@example.org", ...args], {
    encoding: "utf8",
    env,
  });
}

export function blueplan(repo: string, output: "inherit" | "pipe", ...args: string[]): string {
  return execFileSync(process.execPath, [COMMAND, "-C", repo, "--profile", profileFile, "--state", state, ...args], {
    encoding: "utf8",
    stdio: ["ignore", output, "inherit"],
  });
}

/** The operator's own ceilings, with everything that would need a network replaced. */
export function writeProfile(): Profile {
  const profile: Profile = {
    ...readYaml("profile.yaml"),
    recorded: join(OPERATOR, "demo-answers.yaml"),
    events: { default: { api: "ledger" } },
  };
  for (const [name, tenant] of Object.entries(profile.tenants)) {
    tenant.repo = repositoryOf(name);
    tenant.remotes &&= { origin: { url: `${tenant.repo}.git` } };
  }
  writeFileSync(profileFile, stringify(profile));
  return profile;
}

export function createRepository(tenant: string, output: "inherit" | "pipe", date?: string): void {
  const repo = repositoryOf(tenant);
  cpSync(join("blueprints", tenant), repo, { recursive: true, filter: (path) => !path.endsWith("generated") });
  git(repo, ["init", "-q", "-b", "main"]);
  blueplan(repo, output, "compile");
  git(repo, ["add", "-A"]);
  git(repo, ["commit", "-q", "-m", "Add the sample files"], date);
  git(repo, ["clone", "-q", "--bare", ".", `${repo}.git`]);
}
