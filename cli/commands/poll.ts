import { withHost } from "../on-host.ts";
import { intakeOf } from "../run-tasks.ts";
import { answer, type Common, table } from "../terminal.ts";

/** Lists the waiting issues, and claims the first that could run. It runs nothing. */
export default function poll(options: Common & { claim: boolean }): Promise<number> {
  return withHost(options, async (context) => {
    const intake = intakeOf(context);
    const issues: {
      id: string;
      tenant: string | null;
      blueprint: string | null;
      claimed: boolean;
      refusal: string | null;
    }[] = [];
    for await (const offer of intake.offers((tenant) => !options.tenant || context.chosen.includes(tenant))) {
      const isRunnable = "work" in offer;
      const claimed =
        options.claim && isRunnable && !issues.some((each) => each.claimed) && (await intake.claimOnly(offer));
      issues.push({
        id: offer.issue.id,
        tenant: offer.tenant?.name ?? null,
        blueprint: isRunnable ? offer.work.blueprint : null,
        claimed,
        refusal: isRunnable ? null : offer.refusal.message,
      });
    }
    const rows = issues.map(({ id, tenant, blueprint, claimed, refusal }) => [
      id,
      tenant ?? "-",
      blueprint ?? "-",
      claimed ? "claimed" : (refusal ?? "open"),
    ]);
    answer(options, { issues }, () =>
      rows.length === 0 ? "no issue is waiting" : table([["ISSUE", "TENANT", "BLUEPRINT", ""], ...rows]),
    );
    return 0;
  });
}
