// `approve --plan` and `reject --plan`.
import { asFault } from "../runtime/core/fault.ts";
import { namesDigest, shortDigest } from "../runtime/core/plan.ts";
import { either } from "../runtime/core/types.ts";
import { checkPlanApproval, decidePlan } from "../runtime/run/plan-approval.ts";
import { planOf } from "../runtime/run/plan-file.ts";
import { findVersion } from "../runtime/run/plan-versions.ts";
import { whoAmI } from "./on-run.ts";
import { answer, type Common, inert, UsageError } from "./terminal.ts";
import { withWorkspace } from "./wiring/workspace.ts";

export interface DecideOptions extends Common {
  plan?: boolean;
  by?: string;
  digest?: string;
  pilot?: number;
  reason?: string;
}

export function decideOnPlan(options: DecideOptions, id: string, approves: boolean): Promise<number> {
  const { by = whoAmI(), digest, pilot = 0, reason } = options;
  return withWorkspace(options, {}, async (workspace) => {
    const session = workspace.session();
    const { name, plan_approval } = session.tenant;
    if (!plan_approval)
      throw new UsageError(`the profile asks for no approval of plans; set plan_approval for ${name}`);
    if (!plan_approval.owners.includes(by))
      throw new UsageError(`only ${either(plan_approval.owners)} may decide on a plan of ${name}, and this is ${by}`);
    const current = await planOf(session, id, "working").catch((error) => (digest ? undefined : Promise.reject(error)));
    const plan =
      current && (!digest || namesDigest(digest, current.digest))
        ? current
        : await findVersion(session, id, digest ?? "");

    await decidePlan(session.store, plan, by, approves ? { pilot } : null, reason);
    const blocker = await checkPlanApproval(plan, session).then(
      () => null,
      (error) => asFault(error).message,
    );
    answer(options, { plan: plan.digest, approved: approves, may_run: blocker === null }, () =>
      inert(
        `the plan ${shortDigest(plan.digest)} of ${id} is ${approves ? "approved" : "no longer approved"}${approves && blocker ? `\n${blocker}` : ""}`,
      ),
    );
    return 0;
  });
}
