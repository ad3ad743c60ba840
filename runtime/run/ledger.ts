import { digest, planDigest } from "../core/plan.ts";
import type { Store } from "./ports.ts";
import { chainHash, type LedgerRecord } from "./records.ts";

const PAGE = 1000;

export async function* allRecords(store: Store): AsyncGenerator<LedgerRecord> {
  for (
    let page = await store.records({ limit: PAGE });
    page.length > 0;
    page = await store.records({ after: page.at(-1)?.seq, limit: PAGE })
  )
    yield* page;
}

export interface Verification {
  ok: boolean;
  records: number;
  /** The last record's hash. Kept elsewhere and given back as `anchor`, it proves that nothing before it was rewritten. */
  head: string | null;
  problem: { seq: number; kind: "altered" | "missing" | "truncated"; message: string } | null;
}

/** Checks the chain, and everything that its records vouch for by digest. Stops at the first problem. */
export async function verifyLedger(store: Store, tenant: string, anchor?: string): Promise<Verification> {
  const head = await store.head();
  const states = new Map<string, { seq: number; digest: string }>();
  const plans = new Set<string>();
  let last = { seq: 0, hash: "" };
  let isAnchored = anchor === undefined;
  const result = (kind?: "altered" | "missing" | "truncated", seq = 0, message = ""): Verification => ({
    ok: !kind,
    records: last.seq,
    head: last.hash || null,
    problem: kind ? { seq, kind, message: `record ${seq} ${message}` } : null,
  });

  for await (const record of allRecords(store)) {
    const { seq, run } = record;
    if (seq !== last.seq + 1) return result("missing", last.seq + 1, "is missing");
    if (record.hash !== chainHash(last.hash, tenant, record)) return result("altered", seq, "was altered");
    const { payload, event, run_digest, plan } = JSON.parse(record.body);
    const kept = payload && run ? await store.payload(run, payload) : undefined;
    if (kept !== undefined && digest(kept) !== payload)
      return result("altered", seq, "has recorded data that was altered");
    if (event?.digest && digest((await store.event(event.id))?.body ?? "") !== event.digest)
      return result("altered", seq, "has an event that was altered or removed");
    if (plan && !plans.has(plan)) {
      const stored = await store.plan(plan);
      if (!stored || planDigest(stored) !== plan)
        return result("altered", seq, "has a plan that was altered or removed");
      plans.add(plan);
    }
    if (run && run_digest) states.set(run, { seq, digest: run_digest });
    last = record;
    isAnchored ||= record.hash === anchor;
  }
  if (head.seq > last.seq)
    return result("truncated", last.seq + 1, `and those after it, up to ${head.seq}, are cut off`);
  if (!isAnchored)
    return result("truncated", last.seq + 1, "or one before it is lost or rewritten: no record has the given hash");
  for (const [id, state] of states) {
    const isCurrent = digest(JSON.stringify((await store.run(id)) ?? null)) === state.digest;
    // A run may have gone on since its record was read.
    if (!isCurrent && (await store.records({ run: id, after: last.seq, limit: 1 })).length === 0)
      return result("altered", state.seq, `no longer agrees with run ${id}`);
  }
  return result();
}
