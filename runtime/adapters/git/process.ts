import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { codeOf, Fault } from "../../core/fault.ts";

/** Plumbing still runs hooks, fsmonitor and background upkeep, and by default does not sync what it writes. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.fsync=objects,reference,index",
  "core.fsyncMethod=fsync",
  "gc.auto=0",
  "maintenance.auto=false",
  "i18n.commitEncoding=UTF-8",
];

/** Of git's own variables, only those that describe the host are passed on. A hook's would point at another index. */
const HOST_VARIABLES =
  /^GIT_(SSH|SSL_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_)|EXEC_PATH|CEILING_DIRECTORIES|PROXY_COMMAND|ALLOW_PROTOCOL)/;

function environment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith("GIT_") || HOST_VARIABLES.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    LC_ALL: "C",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
  };
}

export interface GitOptions {
  env?: NodeJS.ProcessEnv;
  /** Each as `name=value`. */
  config?: readonly string[];
  /** Kills git and whatever it started. */
  timeoutMs?: number;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
  timedOut: boolean;
}

/** Runs git in one place with one environment. */
export class Git {
  private readonly cwd: string;
  private readonly env: NodeJS.ProcessEnv;

  constructor(cwd: string, env: NodeJS.ProcessEnv = {}, inherited = environment()) {
    this.cwd = cwd;
    this.env = { ...inherited, ...env };
  }

  at(cwd: string, env: NodeJS.ProcessEnv): Git {
    return new Git(cwd, env, this.env);
  }

  /** In a session of its own, so that Ctrl-C or a kill of our group cannot cut it off while it holds a lock. */
  spawn(args: readonly string[], { env, config = [] }: GitOptions = {}): ChildProcessWithoutNullStreams {
    const settings = [...SETTINGS, ...config].flatMap((setting) => ["-c", setting]);
    const child = spawn("git", [...settings, ...args], { cwd: this.cwd, env: { ...this.env, ...env }, detached: true });
    // A child that has died says why through its exit code.
    child.stdin.on("error", () => {});
    return child;
  }

  try(args: readonly string[], input?: string | Buffer, options: GitOptions = {}): Promise<GitResult> {
    const child = this.spawn(args, options);
    child.stdin.end(input);
    return finished(child, options.timeoutMs);
  }

  async run(args: readonly string[], input?: string | Buffer, options?: GitOptions): Promise<string> {
    return succeeded(await this.try(args, input, options), args[0]).toString();
  }
}

export function finished(child: ChildProcessWithoutNullStreams, timeoutMs?: number): Promise<GitResult> {
  const [stdout, stderr] = [[] as Buffer[], [] as Buffer[]];
  child.stdout.on("data", (chunk) => stdout.push(chunk));
  child.stderr.on("data", (chunk) => stderr.length < 1000 && stderr.push(chunk));
  let timedOut = false;
  const timer =
    timeoutMs &&
    setTimeout(() => (timedOut = child.pid !== undefined && process.kill(-child.pid, "SIGTERM")), timeoutMs);
  return new Promise<GitResult>((resolve, reject) => {
    child.on("error", (error) => reject(spawnFault(error)));
    child.on("close", (code) =>
      resolve({ ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString(), timedOut }),
    );
  }).finally(() => clearTimeout(timer));
}

export function spawnFault(error: Error): Fault {
  return codeOf(error) === "ENOENT"
    ? new Fault("git-missing", "git was not found on PATH; install git 2.36 or later")
    : new Fault("git-failed", `git could not start: ${error.message}`);
}

export function succeeded(result: GitResult, command: string | undefined): Buffer {
  if (!result.ok) throw new Fault("git-failed", `git ${command} failed: ${wordsOf(result)}`);
  return result.stdout;
}

/** What git or a remote said, on one line. */
export function wordsOf({ stderr, timedOut }: GitResult): string {
  const lines = stderr.split("\n").map((line) => line.replace(/^(fatal|error): /, "").trim());
  return timedOut
    ? "it timed out"
    : lines
        .filter((line) => line && line !== "remote:" && !line.startsWith("hint:"))
        .join("; ")
        .slice(0, 2000) || "it was killed";
}
