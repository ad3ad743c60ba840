// Fetch and push, from an empty repository that borrows the real one's objects.
// That way the tenant's own config, with its pushurl, insteadOf and followTags, steers nothing.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { type Layout, readIfThere } from "./layout.ts";
import { type GitResult, wordsOf } from "./process.ts";

export interface RemoteAccess {
  name: string;
  url: string;
  /** The value of an Authorization header. */
  authorization?: string;
}

export type PushResult =
  { verdict: "pushed" | "stale" } | { verdict: "rejected" | "broken" | "timed-out"; words: string };

const TIMEOUT_MS = 10 * 60_000;
const FETCHED = "refs/fetched";

/** Through the environment, so that the credential is in no argument list or file. */
export function credentialEnvironment({ url, authorization }: RemoteAccess): NodeJS.ProcessEnv {
  if (!authorization) return {};
  const slot = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(slot + 2),
    [`GIT_CONFIG_KEY_${slot}`]: `http.${url}.extraHeader`,
    [`GIT_CONFIG_VALUE_${slot}`]: `Authorization: ${authorization}`,
    // Git would send the header on to wherever a redirect leads.
    [`GIT_CONFIG_KEY_${slot + 1}`]: "http.followRedirects",
    [`GIT_CONFIG_VALUE_${slot + 1}`]: "false",
  };
}

export class Remote {
  readonly name: string;
  readonly url: string;
  private readonly layout: Layout;
  private readonly access: RemoteAccess;

  constructor(layout: Layout, access: RemoteAccess) {
    [this.layout, this.access, this.name, this.url] = [layout, access, access.name, access.url];
  }

  /** The branch's tip, with its objects now here. Undefined if the remote has no such branch. `have` saves fetching its history. */
  async fetch(branch: string, have: string | undefined): Promise<string | undefined> {
    return this.isolated(have, async (git, folder) => {
      const result = await git([
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--no-recurse-submodules",
        "--",
        this.url,
        `+refs/heads/${branch}:${FETCHED}`,
      ]);
      if (result.ok) return readIfThere(join(folder, FETCHED));
      if (result.stderr.includes("couldn't find remote ref")) return undefined;
      throw new Fault("remote-unreachable", `cannot fetch ${branch} from ${this.name}: ${wordsOf(result)}`);
    });
  }

  /** The branch's tip, without fetching it. */
  async peek(branch: string): Promise<string> {
    const result = await this.isolated(undefined, (git) => git(["ls-remote", "--", this.url, `refs/heads/${branch}`]));
    if (!result.ok) throw new Fault("remote-unreachable", `cannot reach ${this.name}: ${wordsOf(result)}`);
    const [tip] = result.stdout.toString().split("\t");
    if (!tip) throw new Fault("no-branch", `${this.name} has no branch ${branch}; push it there first`);
    return tip;
  }

  /** Compare-and-swap on the remote: only if the branch is at `expected`, or does not exist where that is undefined. */
  push(commit: string, branch: string, expected: string | undefined): Promise<PushResult> {
    const ref = `refs/heads/${branch}`;
    return this.isolated(undefined, async (git): Promise<PushResult> => {
      const result = await git([
        "push",
        "--porcelain",
        "--no-follow-tags",
        "--no-signed",
        "--no-recurse-submodules",
        `--force-with-lease=${ref}:${expected ?? ""}`,
        "--",
        this.url,
        `${commit}:${ref}`,
      ]);
      if (result.ok) return { verdict: "pushed" };
      const status = /^!\t\S+\t(.*)$/m.exec(result.stdout.toString())?.[1];
      if (status?.includes("stale info")) return { verdict: "stale" };
      const words = [
        status,
        wordsOf({ ...result, stderr: result.stderr.replace(/^error: failed to push.*$/m, "remote:") }),
      ]
        .filter((each) => each && each !== "it was killed")
        .join("; ");
      return { verdict: result.timedOut ? "timed-out" : status?.includes("rejected") ? "rejected" : "broken", words };
    });
  }

  private async isolated<T>(
    have: string | undefined,
    work: (git: (args: string[]) => Promise<GitResult>, folder: string) => Promise<T>,
  ): Promise<T> {
    const { commonDir, config, git } = this.layout;
    const folder = mkdtempSync(join(tmpdir(), "blueplan-"));
    try {
      mkdirSync(join(folder, "refs"));
      writeFileSync(join(folder, "HEAD"), "ref: refs/heads/none\n");
      const shared = /^\w+$/.exec(config.get("core.sharedrepository") ?? "")?.[0] ?? "umask";
      const format = config.get("extensions.objectformat") === "sha256" ? "sha256" : "sha1";
      writeFileSync(
        join(folder, "config"),
        `[core]\nrepositoryformatversion=1\nbare=true\nsharedRepository=${shared}\n[extensions]\nobjectformat=${format}\n`,
      );
      if (have) writeFileSync(join(folder, "refs", "have"), `${have}\n`);
      if (existsSync(join(commonDir, "shallow"))) copyFileSync(join(commonDir, "shallow"), join(folder, "shallow"));
      const neutral = git.at(folder, {
        GIT_DIR: folder,
        GIT_OBJECT_DIRECTORY: join(commonDir, "objects"),
        ...credentialEnvironment(this.access),
      });
      return await work(
        (args) =>
          neutral.try(args, "", { timeoutMs: TIMEOUT_MS, config: ["http.lowSpeedLimit=1", "http.lowSpeedTime=120"] }),
        folder,
      );
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
