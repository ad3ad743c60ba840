import { storeOf } from "../../runtime/adapters/store/store.ts";
import type { Store } from "../../runtime/run/ports.ts";
import { OPERATOR } from "../../service/host.ts";
import type { Workspace } from "./workspace.ts";

/** The chosen tenants' ledgers. Where all are chosen, also the operator's own, if it has any record. */
export async function ledgersOf(workspace: Workspace): Promise<{ tenant: { name: string }; store: Store }[]> {
  const [sessions, store] = [workspace.sessions(), storeOf(workspace.database, OPERATOR)];
  const includesOwn = sessions.length === workspace.tenants.length && (await store.head()).seq > 0;
  return includesOwn ? [...sessions, { tenant: { name: OPERATOR }, store }] : sessions;
}
