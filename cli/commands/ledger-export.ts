import { once } from "node:events";
import { allRecords } from "../../runtime/run/ledger.ts";
import type { Common } from "../terminal.ts";
import { ledgersOf } from "../wiring/ledgers.ts";
import { withWorkspace } from "../wiring/workspace.ts";

/** One record a line. With --json, the same lines make up one array. */
export default function exportLedger(options: Common): Promise<number> {
  return withWorkspace(options, {}, async (workspace) => {
    const { stdout } = process;
    let opening = "[";
    for (const { store, tenant } of await ledgersOf(workspace)) {
      for await (const record of allRecords(store)) {
        const line = JSON.stringify({ format: 1, tenant: tenant.name, ...record, body: JSON.parse(record.body) });
        if (!stdout.write(options.json ? `${opening}${line}\n` : `${line}\n`))
          await once(stdout, "drain").catch(() => {});
        if (stdout.destroyed) return 0;
        opening = ",";
      }
    }
    if (options.json) stdout.write(opening === "[" ? "[]\n" : "]\n");
    return 0;
  });
}
