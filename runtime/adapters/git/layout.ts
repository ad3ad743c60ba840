// Where a repository's parts are, and what its checkouts are in the middle of.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Fault } from "../../core/fault.ts";
import { Git, wordsOf } from "./process.ts";

export interface Layout {
  /** The top of the working tree, or the folder of a bare repository. */
  root: string;
  gitDir: string;
  commonDir: string;
  isBare: boolean;
  /** By name in small letters, as git prints them. */
  config: ReadonlyMap<string, string>;
  git: Git;
}

export interface Worktree {
  root: string;
  gitDir: string;
}

export async function locate(folder: string): Promise<Layout> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Fault("not-a-repository", `${folder} is not a folder`);
  const git = new Git(folder);
  const [found, settings] = await Promise.all([
    git.try([
      "rev-parse",
      "--is-bare-repository",
      "--path-format=absolute",
      "--git-dir",
      "--git-common-dir",
      "--show-toplevel",
    ]),
    git.try(["config", "-z", "--list"]),
  ]);
  // Without a working tree, git prints the first three and then fails on the last.
  const [bare, gitDir, commonDir, top] = found.stdout.toString().split("\n");
  if (!gitDir || !commonDir || (!top && bare !== "true")) {
    const reason = /not a git repository|work tree/.test(found.stderr)
      ? "; run this in a checkout, or name one with -C"
      : `: ${wordsOf(found)}`;
    throw new Fault("not-a-repository", `${resolve(folder)} is not in a git repository${reason}`);
  }
  const root = top || gitDir;
  const entries = settings.stdout
    .toString()
    .split("\0")
    .map((entry) => /^([^\n]*)(?:\n(.*))?$/s.exec(entry) ?? []);
  const config = new Map(entries.map(([, name = "", value = "true"]) => [name, value]));
  return { root, gitDir, commonDir, isBare: !top, config, git: git.at(root, { GIT_DIR: gitDir }) };
}

export const isEnabled = (value: string | undefined): boolean => /^(true|yes|on|1)$/i.test(value ?? "");

export function readIfThere(path: string): string | undefined {
  try {
    // Most of these files are absent, and asking is much cheaper than an exception.
    return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
  } catch {
    return undefined;
  }
}

/** With its links followed, as far as it exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync(whole) : join(realPath(dirname(whole)), basename(whole));
}

/** The ref that a worktree has checked out, or undefined if its HEAD is detached. */
export async function headOf({ git }: Layout, gitDir: string): Promise<string | undefined> {
  const ref = /^ref: (.*)/.exec(readIfThere(join(gitDir, "HEAD")) ?? "")?.[1];
  // With reftable storage, the file is only a placeholder.
  if (ref !== "refs/heads/.invalid") return ref;
  return (
    (await git.try(["symbolic-ref", "-q", "HEAD"], "", { env: { GIT_DIR: gitDir } })).stdout.toString().trim() ||
    undefined
  );
}

function worktreesOf({ root, gitDir, commonDir, config }: Layout): Worktree[] {
  const mainRoot = gitDir === commonDir ? root : resolve(commonDir, config.get("core.worktree") ?? "..");
  const main = isEnabled(config.get("core.bare")) ? [] : [{ root: mainRoot, gitDir: commonDir }];
  const folder = join(commonDir, "worktrees");
  const linked = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const link = readIfThere(join(folder, name, "gitdir"));
    return link ? [{ root: dirname(resolve(folder, name, link)), gitDir: join(folder, name) }] : [];
  });
  return [...main, ...linked].filter((worktree) => existsSync(worktree.root));
}

const WHILE_ON_BRANCH = {
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick or revert",
  "rebase-apply": "git am",
};
/** These detach HEAD, and name in a file the branch that they will return to. */
const WHILE_DETACHED = {
  "rebase-merge/head-name": "rebase",
  "rebase-apply/head-name": "rebase",
  BISECT_START: "bisect",
};

/** The worktree that has the branch checked out, if any. Blocks while an operation on the branch is under way. */
export async function holderOf(layout: Layout, ref: string): Promise<Worktree | undefined> {
  const holders: Worktree[] = [];
  for (const worktree of worktreesOf(layout)) {
    const { root, gitDir } = worktree;
    const holds = (await headOf(layout, gitDir)) === ref;
    const [, operation] =
      Object.entries(WHILE_DETACHED).find(([file]) =>
        [ref, ref.slice("refs/heads/".length)].includes(readIfThere(join(gitDir, file)) ?? ""),
      ) ??
      Object.entries(holds ? WHILE_ON_BRANCH : {}).find(([file]) => existsSync(join(gitDir, file))) ??
      [];
    if (operation) throw new Fault("branch-busy", `a ${operation} is under way in ${root}; finish or abort it first`);
    if (holds) holders.push(worktree);
  }
  if (holders.length > 1)
    throw new Fault(
      "branch-busy",
      `the branch is checked out twice, in ${holders.map(({ root }) => root).join(" and ")}`,
    );
  return holders[0];
}
