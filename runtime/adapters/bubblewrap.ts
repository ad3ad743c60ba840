// Runs a program under bubblewrap. The view starts empty and gets only the system's programs.
import { spawn } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { Fault, messageOf } from "../core/fault.ts";
import { describeLimit, LIMITS } from "../core/limits.ts";
import { LONGEST_TIMER_MS } from "../core/time.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const NETWORK = [
  "/etc/resolv.conf",
  "/etc/hosts",
  "/etc/nsswitch.conf",
  "/etc/ssl/certs",
  "/etc/pki/tls/certs",
  "/etc/pki/ca-trust",
];
/** Under root, capabilities survive unless they are dropped by name. */
const ISOLATION = "--unshare-all --die-with-parent --new-session --cap-drop ALL --hostname sandbox";
const SCRATCH_BYTES = 256 * 1024 * 1024;
const SCRATCH = `--proc /proc --dev /dev --size ${SCRATCH_BYTES} --tmpfs /dev/shm --remount-ro /dev --size ${SCRATCH_BYTES} --tmpfs /tmp`;
export const OWN_NODE = "/run/bin/node";
const STDERR_KEPT = 64 * 1024;

function mount(path: string): string[] {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  return !stat
    ? []
    : stat.isSymbolicLink() && !path.startsWith("/etc")
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind-try", path, path];
}

/** Shows a node program at a path. A build that is a shared library looks for that in the lib beside its own folder. */
export function nodeAt(program: string, path: string): string[] {
  const libraries = join(realpathSync(program), "../../lib");
  const isShared = existsSync(libraries) && readdirSync(libraries).some((name) => name.startsWith("libnode.so"));
  return ["--ro-bind", program, path, ...(isShared ? ["--ro-bind", libraries, join(path, "../../lib")] : [])];
}

/** Covers whatever is private and happens to lie inside a mounted folder. */
function masks(hidden: readonly string[], mounted: readonly string[]): string[] {
  const real = [...new Set(hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path)))];
  const exposed = real.filter((path) => mounted.some((folder) => path.startsWith(`${folder}/`)));
  return exposed
    .filter((path) => !exposed.some((outer) => path.startsWith(`${outer}/`)))
    .flatMap((path) =>
      statSync(path).isDirectory() ? ["--tmpfs", path, "--remount-ro", path] : ["--ro-bind", "/dev/null", path],
    );
}

export interface Confined {
  command: readonly string[];
  /** Further options of bubblewrap's, which add to the view. */
  view?: readonly string[];
  env?: Iterable<readonly [string, string]>;
  network?: boolean;
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface Ending {
  stdout: string;
  stderr: string;
  /** Unless it exited with 0. */
  problem?: string;
}

export type Confine = (program: Confined) => Promise<Ending>;

export async function openBubblewrap(mounts: readonly string[], hidden: readonly string[]): Promise<Confine> {
  const confinement = [
    ISOLATION.split(" "),
    SCRATCH.split(" "),
    [...SYSTEM, ...mounts].flatMap(mount),
    masks(hidden, [...SYSTEM, ...mounts]),
    nodeAt(process.execPath, OWN_NODE),
  ].flat();
  const path = [...mounts.map((folder) => join(folder, "bin")), "/run/bin", "/usr/local/bin", "/usr/bin", "/bin"].join(
    ":",
  );

  const run: Confine = async ({ command, view = [], env = [], network, input = "", timeoutMs, signal }) => {
    const variables = [["PATH", path], ["HOME", "/tmp"], ["LANG", "C.UTF-8"], ["TZ", "UTC"], ...env];
    const options = [
      ...confinement,
      ...(network ? ["--share-net", ...NETWORK.flatMap(mount)] : []),
      ...variables.flatMap(([name = "", value = ""]) => ["--setenv", name, value]),
      ...view,
      "--remount-ro",
      "/",
    ];
    signal?.throwIfAborted();
    const ending = await confine(options, command, input, timeoutMs, signal);
    signal?.throwIfAborted();
    return ending;
  };

  const trial = await run({ command: ["true"], timeoutMs: 10_000 }).catch((error) => ({
    problem: messageOf(error),
    stderr: "",
  }));
  if (trial.problem)
    throw new Fault(
      "no-sandbox",
      `the sandbox needs bubblewrap 0.8 or later, and it cannot start: ${trial.stderr.trim() || trial.problem}; install the bubblewrap package, and allow user namespaces`,
    );
  return run;
}

/**
 * The options go through a pipe. In the argument list any user could read a secret, and in
 * bubblewrap's own environment a variable such as LD_PRELOAD would act outside the sandbox.
 */
function confine(
  options: string[],
  command: readonly string[],
  input: string,
  timeoutMs: number,
  signal: AbortSignal | undefined,
): Promise<Ending> {
  if ([...options, ...command].some((argument) => argument.includes("\0")))
    throw new Fault("exec-failed", "an argument or variable holds a NUL character");
  const program = (process.env.PATH ?? "")
    .split(":")
    .map((folder) => join(folder, "bwrap"))
    .find((file) => file.startsWith("/") && existsSync(file));
  if (!program) return Promise.reject(new Error("bwrap is not on the PATH"));
  const child = spawn(program, ["--args", "3", "--", ...command], { env: {}, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  const stdout: Buffer[] = [];
  let [stderr, size] = ["", 0];
  let problem: string | undefined;
  // Its process namespace ends with it, so nothing that it started survives.
  const stop = (reason: string) => {
    problem ??= reason;
    child.kill("SIGKILL");
  };
  const timer = setTimeout(
    () => stop(`was stopped after ${timeoutMs / 1000} s`),
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  const abort = () => stop("was stopped");
  signal?.addEventListener("abort", abort);

  for (const [pipe, text] of [
    [child.stdin, input],
    [child.stdio[3] as Writable, `${options.join("\0")}\0`],
  ] as const)
    pipe.on("error", () => {}).end(text);
  child.stdout.on("data", (chunk: Buffer) =>
    (size += chunk.length) > LIMITS.responseBytes.most
      ? stop(`printed too much: ${describeLimit("responseBytes")}`)
      : stdout.push(chunk),
  );
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
  return new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).on("close", (code) =>
      resolve({
        stdout: Buffer.concat(stdout).toString(),
        stderr,
        problem: problem ?? (code === 0 ? undefined : `exited with ${code}`),
      }),
    );
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}
