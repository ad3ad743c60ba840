import { asFault, Fault } from "../../core/fault.ts";
import { pullRequestBranch } from "../../core/plan.ts";
import type { Destination, Intent, Landing } from "../../run/ports.ts";
import type { Forge } from "../forge.ts";
import { fetchTip, type PushSettings, pushAgain, pushFault } from "./push.ts";

/**
 * The commit point is the push of a branch that is this run's alone. It is made once and never
 * pushed to again, so whatever people add to it stays. The local branch and checkout are not touched.
 */
export function pullRequestDestination(settings: PushSettings, forge: Forge): Destination {
  const { clone, remote, target } = settings;

  /** Finds the run's commit on its branch, or its pull request if the branch is gone, and makes sure of the pull request. */
  async function earlier({ run, blueprint, base }: Omit<Intent, "commit">): Promise<Landing | undefined> {
    const head = pullRequestBranch(blueprint, run);
    const tip = await remote.fetch(head, base);
    const existing = await forge.find(head, target);
    const commit =
      (tip && (await clone.recent.findRun(tip, run))) ??
      (existing && ((await clone.recent.findRun(base, run)) ?? existing.commit));
    if (!commit) return undefined;
    const { number, url } =
      existing ?? (await forge.open(head, target, await clone.message(commit)).catch(unconfirmed));
    return {
      commit,
      published: { remote: remote.name, ref: `refs/heads/${head}`, commit, pull_request: { number, url } },
    };
  }

  return {
    pin: () => fetchTip(settings),
    async probe() {
      await forge.find("blueplan/none", target);
      return `${target} on ${remote.name} is at ${(await remote.peek(target)).slice(0, 12)}, and its pull request API answers`;
    },
    async inspect(base, paths) {
      if (paths.length > 0) await clone.lineEnds(base, paths);
    },
    earlier,
    async land(intent) {
      const head = pullRequestBranch(intent.blueprint, intent.run);
      const result = await remote.push(intent.commit, head, undefined);
      const landing = await earlier(intent).catch((error) =>
        result.verdict === "rejected" ? undefined : unconfirmed(error),
      );
      if (landing) return landing;
      if ("words" in result) throw pushFault(result, head, remote);
      throw result.verdict === "stale"
        ? new Fault("push-rejected", `${remote.name} already has a branch ${head}, without this run's commit`)
        : new Fault("commit-unconfirmed", `${remote.name} accepted the push, but does not show it`);
    },
    async settle(intent, mayPush) {
      return (
        (await earlier(intent)) ??
        (mayPush && (await clone.tip(intent.commit)) ? pushAgain(this.land(intent)) : undefined)
      );
    },
    evidence: (commit) => ({ remote: remote.name, ref: `refs/heads/${target}`, commit }),
  };
}

function unconfirmed(error: unknown): never {
  throw new Fault("commit-unconfirmed", asFault(error).message);
}
