import { asFault, Fault } from "../../core/fault.ts";
import type { Destination, Intent, Landing } from "../../run/ports.ts";
import type { Branch } from "./branch.ts";
import type { Clone } from "./clone.ts";
import { isAncestor } from "./history.ts";
import type { PushResult, Remote } from "./remote.ts";

export interface PushSettings {
  clone: Clone;
  remote: Remote;
  /** The branch on the remote. */
  target: string;
  /** The local branch of that name. It follows the remote. */
  local: Branch | undefined;
  /** The clone is only a cache of the remote, so nothing in it is anybody's work. */
  isMirror: boolean;
  notice(message: string): void;
}

export async function fetchTip({ clone, remote, target, isMirror }: PushSettings): Promise<string> {
  const ref = `refs/heads/${target}`;
  const known = await clone.tip(ref);
  const tip = await remote.fetch(target, known ?? (await clone.tip("HEAD")));
  if (!tip) throw new Fault("no-branch", `${remote.name} has no branch ${target}; push it there first`);
  if (isMirror && tip !== known) {
    await clone.layout.git.try(["update-ref", ref, tip]);
    // Nobody else tidies a mirror. This is git's own threshold, and it packs in the background.
    await clone.layout.git.try(["gc", "--auto", "--quiet"], "", { config: ["gc.auto=6700"] });
  }
  return tip;
}

/** A push that was cut off may still land, so only a clear refusal is a failure. */
export function pushFault(result: Extract<PushResult, { words: string }>, branch: string, remote: Remote): Fault {
  const message = `the push to ${branch} on ${remote.name} ${result.verdict === "timed-out" ? "did not end" : "was refused"}: ${result.words}`;
  return new Fault(result.verdict === "timed-out" ? "commit-unconfirmed" : "push-rejected", message);
}

/** For `settle`, a clear refusal or a moved branch means that the commit has not landed and now never will. */
export function pushAgain(pushing: Promise<Landing | "moved">): Promise<Landing | undefined> {
  return pushing.then(
    (landing) => (landing === "moved" ? undefined : landing),
    (error) => (asFault(error).code === "push-rejected" ? undefined : Promise.reject(error)),
  );
}

/** The commit point is the push. */
export function pushDestination(settings: PushSettings): Destination {
  const { clone, remote, target, isMirror, notice } = settings;
  const { layout } = clone;
  const local = isMirror ? undefined : settings.local;
  const evidence = (commit: string) => ({ remote: remote.name, ref: `refs/heads/${target}`, commit });

  /** The remote has the commit whatever happens here, so a checkout that cannot follow is only left behind. */
  async function landed(commit: string): Promise<Landing> {
    try {
      const tip = await local?.tip();
      const canFollow = tip && !(await isAncestor(layout, commit, tip));
      if (canFollow && !((await isAncestor(layout, tip, commit)) && (await local?.advance(tip, commit))))
        throw new Error("it has moved on");
      const tracking = `refs/remotes/${remote.name}/${target}`;
      const seen =
        layout.config.get(`remote.${remote.name}.url`) === remote.url ? await clone.tip(tracking) : undefined;
      if (seen && (await isAncestor(layout, seen, commit)))
        await layout.git.try(["update-ref", tracking, commit, seen]);
    } catch (error) {
      const fault = asFault(error);
      if (fault.outcome === "pending") throw fault;
      notice(
        `the commit is pushed, but the local ${target} did not follow: ${fault.message}; git pull brings it up to date`,
      );
    }
    return { commit, published: evidence(commit) };
  }

  /** Published means an ancestor of the freshly fetched ref, since somebody may have pushed on top already. */
  async function confirm({ run, base, commit }: Intent): Promise<{ tip?: string; landing?: Landing }> {
    const tip = await remote.fetch(target, base).catch((error) => {
      throw new Fault("commit-unconfirmed", asFault(error).message);
    });
    const found = tip && ((await isAncestor(layout, commit, tip)) ? commit : await clone.recent.findRun(tip, run));
    return { tip, landing: found ? await landed(found) : undefined };
  }

  async function push(intent: Intent): Promise<Landing | "moved"> {
    const { base, commit } = intent;
    const result = await remote.push(commit, target, base);
    if (result.verdict === "stale") return "moved";
    const { tip, landing } = await confirm(intent).catch((error) => {
      throw result.verdict === "rejected" ? pushFault(result, target, remote) : error;
    });
    if (landing) return landing;
    if (tip !== base && result.verdict !== "timed-out") return "moved";
    throw "words" in result
      ? pushFault(result, target, remote)
      : new Fault("commit-unconfirmed", `${remote.name} accepted the push, but does not show it`);
  }

  async function checkLocal(tip: string): Promise<void> {
    const own = await local?.tip();
    if (own) await local?.holder();
    // A tip that has not been fetched cannot be compared yet.
    if (own && (await clone.tip(tip)) && !(await isAncestor(layout, own, tip))) {
      throw new Fault(
        "unpushed-commits",
        `the local ${target} has commits that ${remote.name} lacks; push them or move them to another branch first`,
      );
    }
  }

  return {
    async pin(writing) {
      const tip = await fetchTip(settings);
      if (writing) await checkLocal(tip);
      return tip;
    },
    async probe(writing) {
      const tip = await remote.peek(target);
      if (writing) await checkLocal(tip);
      return `${target} on ${remote.name} is at ${tip.slice(0, 12)}`;
    },
    async inspect(base, paths) {
      const own = paths.length > 0 ? await local?.tip() : undefined;
      await (own ? local?.inspect(own, paths) : paths.length > 0 && clone.lineEnds(base, paths));
    },
    async earlier({ run, base }) {
      const commit = await clone.recent.findRun(base, run);
      return commit ? landed(commit) : undefined;
    },
    async land(intent) {
      const { base, commit } = intent;
      await this.inspect(
        base,
        (await clone.trees.diff(base, commit)).map(({ path }) => path),
      );
      return push(intent);
    },
    async settle(intent, mayPush) {
      const { tip, landing } = await confirm(intent);
      return (
        landing ??
        (mayPush && tip === intent.base && (await clone.tip(intent.commit)) ? pushAgain(push(intent)) : undefined)
      );
    },
    evidence,
  };
}
