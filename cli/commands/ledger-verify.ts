import { verifyLedger } from "../../runtime/run/ledger.ts";
import { answer, type Common, count } from "../terminal.ts";
import { ledgersOf } from "../wiring/ledgers.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export default function verify(options: Common & { anchor?: string }): Promise<number> {
  return withWorkspace(options, {}, async (workspace) => {
    // An anchor belongs to one tenant's chain.
    const sessions = options.anchor ? [workspace.session()] : await ledgersOf(workspace);
    const tenants = await Promise.all(
      sessions.map(async ({ store, tenant }) => ({
        tenant: tenant.name,
        ...(await verifyLedger(store, tenant.name, options.anchor)),
      })),
    );
    const ok = tenants.every((each) => each.ok);
    answer(options, { ok, tenants }, () =>
      tenants
        .map(
          ({ tenant, records, head, problem }) =>
            `${tenant}: ${problem?.message ?? (head ? `${count(records, "record")} verified, head ${head}` : "this state has no records of it, so nothing was verified")}`,
        )
        .join("\n"),
    );
    return ok ? 0 : 1;
  });
}
