// Scratch repositories, and the real command run against them.
import { execFileSync, spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";

export const PROJECT = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
export const COMMAND = join(PROJECT, "dist/blueplan.cjs");

const base = realpathSync(mkdtempSync(join(tmpdir(), "blueplan-test-")));
process.on("exit", () => rmSync(base, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(base, "t"));

/** Nothing of the host's own git settings, keys or proxies reaches a test. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: scratch(),
  TMPDIR: scratch(),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Person",
  GIT_AUTHOR_EMAIL: "person@example.org",
  GIT_COMMITTER_NAME: "Person",
  GIT_COMMITTER_EMAIL: "person@example.org",
};

export function start(program, args, { cwd = base, env = {}, ...options } = {}) {
  const child = spawn(program, args, { cwd, env: { ...ENV, ...env }, ...options });
  const result = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (chunk) => (result.stdout += chunk));
  child.stderr.setEncoding("utf8").on("data", (chunk) => (result.stderr += chunk));
  const done = new Promise((resolveDone) =>
    child.on("close", (code, signal) => resolveDone({ ...result, code, signal, all: result.stdout + result.stderr })),
  );
  return { child, done, result };
}

export async function until(condition, what = String(condition)) {
  for (const deadline = Date.now() + 60_000; !(await condition()); await sleep(15)) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
  }
}

export class Folder {
  constructor(path = scratch()) {
    this.path = path;
  }

  /** Null deletes a file, and an object is written as YAML. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path, { recursive: true });
      else writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : stringify(content));
    }
    return this;
  }

  file = (name) => join(this.path, name);
  read = (name) => readFileSync(this.file(name), "utf8");
  has = (name) => existsSync(this.file(name));
  list = (name = "") => readdirSync(this.file(name), { recursive: true, encoding: "utf8" }).sort();
}

export class Repo extends Folder {
  state = scratch();
  /** Passed to every command. */
  env = {};

  static create(files = { "README.md": "A repository.\n" }, ...initOptions) {
    const repo = new Repo();
    repo.git("init", "-q", "-b", "main", ...initOptions);
    repo.commit(files, "Start");
    return repo;
  }

  git(...args) {
    return execFileSync("git", args, {
      cwd: this.path,
      env: { ...ENV, ...this.env },
      encoding: "utf8",
      stdio: "pipe",
    }).trimEnd();
  }

  /** Commits these files and nothing else. */
  commit(files, message = "Change", date) {
    this.write(files);
    const paths = Object.keys(files);
    this.git("add", "-A", "--", ...paths);
    const dated = date ? { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } : {};
    execFileSync("git", ["commit", "-q", "--allow-empty", "-m", message, "--", ...paths], {
      cwd: this.path,
      env: { ...ENV, ...dated },
    });
    return this.head;
  }

  clone(...options) {
    const copy = new Repo();
    copy.git("clone", "-q", ...options, `file://${this.path}`, ".");
    copy.env = { ...this.env };
    return copy;
  }

  get head() {
    return this.git("rev-parse", "HEAD");
  }

  get status() {
    return this.git("status", "--porcelain", "--untracked-files=all");
  }

  get locks() {
    return this.list().filter((name) => /\.lock$|blueplan-|moving-/.test(name));
  }

  /** The commits that runs have made on a branch. */
  runCommits(branch = "main") {
    return this.git("log", "--format=%H", "--grep=^Blueplan-Run: ", branch).split("\n").filter(Boolean);
  }

  start(args, { env = {}, node = [], ...options } = {}) {
    return start(process.execPath, [...node, COMMAND, ...args], {
      cwd: this.path,
      env: { BLUEPLAN_STATE: this.state, ...this.env, ...env },
      ...options,
    });
  }

  cli = (...args) => this.start(args).done;

  /** The one JSON value that the command printed, with its exit code and stderr. */
  async json(...args) {
    const { stdout, stderr, code } = await this.cli(...args, "--json");
    try {
      return { ...JSON.parse(stdout), exit: code, stderr };
    } catch {
      throw new Error(`blueplan ${args.join(" ")} printed no JSON: ${stdout}${stderr}`);
    }
  }

  /** Compiles these files and commits them with their plans. */
  async install(files) {
    this.write(files);
    const { code, all } = await this.start(["compile"], { env: { BLUEPLAN_PROFILE: "" } }).done;
    if (code !== 0) throw new Error(all);
    this.git("add", "blueprints", ...Object.keys(files));
    this.git("commit", "-q", "-m", "Add blueprints");
    return this;
  }

  /** Gives the repository a profile, in which it is the tenant acme. */
  useProfile(profile, tenant) {
    this.profile = {
      profile: 1,
      id: "standard",
      version: 1,
      ...profile,
      tenants: { acme: { repo: this.path, branch: "main", ...tenant }, ...profile.tenants },
    };
    this.env.BLUEPLAN_PROFILE = new Folder().write({ "profile.yaml": this.profile }).file("profile.yaml");
    return this;
  }

  changeProfile(change) {
    change(this.profile, this.profile.tenants.acme);
    writeFileSync(this.env.BLUEPLAN_PROFILE, stringify(this.profile));
  }
}

export const blueprint = (rest) => ({ blueprint: 1, id: "job", owner: "ops@example.org", ...rest });

export const isOnPath = (program) =>
  (process.env.PATH ?? "").split(":").some((folder) => existsSync(join(folder, program)));
