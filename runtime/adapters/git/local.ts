import { Fault } from "../../core/fault.ts";
import type { Destination } from "../../run/ports.ts";
import type { Branch } from "./branch.ts";
import type { Clone } from "./clone.ts";
import { isAncestor } from "./history.ts";

/** The commit point is the local branch. Without one, HEAD is detached and can only be read. */
export function localDestination(clone: Clone, branch: Branch | undefined): Destination {
  const { layout } = clone;
  const landing = (commit: string | undefined) => (commit ? { commit, published: null } : undefined);

  function named(): Branch {
    if (branch) return branch;
    throw new Fault(
      "no-branch",
      `HEAD is detached in ${layout.root}, as it is during a rebase or bisect; switch to a branch, or name one in the profile`,
    );
  }

  return {
    async pin(writing) {
      if (writing) await named().holder();
      const tip = await clone.tip(branch?.ref ?? "HEAD");
      if (!tip)
        throw new Fault(
          "no-branch",
          `the branch ${branch?.name} has no commit in ${layout.root}; commit something first`,
        );
      return tip;
    },
    async probe(writing) {
      return `${branch?.name ?? "HEAD"} is at ${(await this.pin(writing)).slice(0, 12)}`;
    },
    inspect: async (base, paths) => (paths.length > 0 ? branch?.inspect(base, paths) : undefined),
    earlier: async ({ run, base }) => landing(await clone.recent.findRun(base, run)),
    land: async ({ base, commit }) => ((await named().advance(base, commit)) ? { commit, published: null } : "moved"),
    async settle({ run, commit }) {
      const tip = await named().tip();
      if (!tip) return undefined;
      // A person may have amended or rebased it since. It keeps its trailer then.
      return landing((await isAncestor(layout, commit, tip)) ? commit : await clone.recent.findRun(tip, run));
    },
    evidence: () => null,
  };
}
