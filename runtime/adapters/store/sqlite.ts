import { join } from "node:path";
import { holdTo } from "../../core/fault.ts";
import { digest } from "../../core/plan.ts";
import { isoTime } from "../../core/time.ts";
import type { Entry, Store } from "../../run/ports.ts";
import { chainHash, isOpen, type LedgerRecord, tokensOf } from "../../run/records.ts";
import type { Parameter, StateDatabase } from "./database.ts";

/** Every statement starts with the tenant, which is bound here and nowhere else. */
export function sqliteStore(database: StateDatabase, tenant: string): Store {
  const all = <Row>(sql: string, ...parameters: Parameter[]) => database.all<Row>(sql, tenant, ...parameters);
  const run = (sql: string, ...parameters: Parameter[]) => database.run(sql, tenant, ...parameters);
  const parsed = (sql: string, ...parameters: Parameter[]) =>
    all<{ data: string }>(sql, ...parameters).map(({ data }) => JSON.parse(data));
  const head = () =>
    all<{ seq: number; hash: string }>("SELECT seq, hash FROM heads WHERE tenant = ?")[0] ?? { seq: 0, hash: "" };

  function append({ kind, runId, body, run: state, plan, payload, event, announces, spend }: Entry): void {
    const [last, now] = [head(), Date.now()];
    const seq = last.seq + 1;
    const data = state && JSON.stringify(state);
    const vouched = {
      run_digest: data && digest(data),
      payload: payload && digest(payload),
      event: event && { id: event.id, digest: digest(event.body) },
    };
    const record = { seq, run: runId, time: isoTime(now), kind, body: JSON.stringify({ ...body, ...vouched }) };
    holdTo("recordBytes", Buffer.byteLength(record.body), "the record");
    const hash = chainHash(last.hash, tenant, record);
    run("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?)", seq, runId, record.time, kind, record.body, hash);
    run("INSERT OR REPLACE INTO heads VALUES (?, ?, ?)", seq, hash);

    if (state && data) {
      // A new attempt moves the run to the top of the list.
      const update = `open = excluded.open, data = excluded.data${kind === "started" ? ", seq = excluded.seq" : ""}`;
      run(
        `INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET ${update}`,
        state.id,
        seq,
        state.blueprint,
        Number(isOpen(state)),
        data,
      );
    }
    if (plan) run("INSERT OR IGNORE INTO plans VALUES (?, ?, ?)", plan.digest, JSON.stringify(plan));
    if (payload && vouched.payload)
      run("INSERT OR REPLACE INTO payloads VALUES (?, ?, ?, ?, ?)", runId, vouched.payload, now, payload);
    if (event) {
      const outstanding = Number(event.state === "owed" || event.state === "parked");
      run(
        "INSERT INTO events VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET outstanding = excluded.outstanding, data = excluded.data",
        event.id,
        seq,
        outstanding,
        JSON.stringify(event),
      );
    }
    for (const path of announces?.paths ?? [])
      run("INSERT OR IGNORE INTO announced VALUES (?, ?, ?)", announces?.blueprint ?? "", path);
    if (spend) {
      const add = "tokens = tokens + excluded.tokens, cost = cost + excluded.cost";
      run(
        `INSERT INTO spend VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET ${add}`,
        record.time.slice(0, 10),
        tokensOf(spend),
        spend.cost ?? 0,
      );
    }
  }

  /** The conditions whose value is given, as SQL and its parameters. */
  function where(conditions: Record<string, Parameter | undefined>): [string, ...Parameter[]] {
    const given = Object.entries(conditions).filter(([, value]) => value !== undefined);
    return [["tenant = ?", ...given.map(([sql]) => sql)].join(" AND "), ...given.map(([, value]) => value ?? null)];
  }

  return {
    write: async (entry) => database.transaction(() => append(entry)),
    run: async (id) => parsed("SELECT data FROM runs WHERE tenant = ? AND id = ?", id)[0],
    async runs({ blueprint, open, idPrefix, limit = -1 }) {
      const [conditions, ...parameters] = where({
        "blueprint = ?": blueprint,
        "id >= ?": idPrefix,
        "id < ?": idPrefix && `${idPrefix}~`,
      });
      const source = open ? `runs INDEXED BY runs_open WHERE open = 1 AND ${conditions}` : `runs WHERE ${conditions}`;
      return parsed(
        `SELECT data FROM ${source} ORDER BY ${idPrefix ? "id" : "seq DESC"} LIMIT ?`,
        ...parameters,
        limit,
      );
    },
    async records({ run: id, kind, after, limit = -1 }) {
      const [conditions, ...parameters] = where({ "run = ?": id, "kind = ?": kind, "seq > ?": after });
      const source = id === undefined ? "records" : "records INDEXED BY records_by_run";
      return all<LedgerRecord>(
        `SELECT seq, run, time, kind, body, hash FROM ${source} WHERE ${conditions} ORDER BY seq LIMIT ?`,
        ...parameters,
        limit,
      );
    },
    head: async () => head(),
    plan: async (wanted) => parsed("SELECT body AS data FROM plans WHERE tenant = ? AND digest = ?", wanted)[0],
    payload: async (id, wanted) =>
      all<{ body: string }>("SELECT body FROM payloads WHERE tenant = ? AND run = ? AND digest = ?", id, wanted)[0]
        ?.body,
    event: async (id) => parsed("SELECT data FROM events WHERE tenant = ? AND id = ?", id)[0],
    outstanding: async () =>
      parsed("SELECT data FROM events INDEXED BY events_outstanding WHERE tenant = ? AND outstanding = 1 ORDER BY seq"),
    wasAnnounced: async (blueprint, path) =>
      all("SELECT 1 FROM announced WHERE tenant = ? AND blueprint = ? AND path = ?", blueprint, path).length > 0,
    spentOn: async (day) =>
      all<{ tokens: number; cost: number }>("SELECT tokens, cost FROM spend WHERE tenant = ? AND day = ?", day)[0] ?? {
        tokens: 0,
        cost: 0,
      },
    expire: async (before) =>
      run(
        "DELETE FROM payloads INDEXED BY payloads_by_age WHERE tenant = ?1 AND stored < ?2 AND run NOT IN (SELECT id FROM runs INDEXED BY runs_open WHERE tenant = ?1 AND open = 1)",
        before,
      ),
    deliveryLock: (event) => join(database.folder, "delivering", event),
  };
}
