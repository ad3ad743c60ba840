import { Fault, holdTo } from "../../core/fault.ts";
import { digest } from "../../core/plan.ts";
import { isoTime } from "../../core/time.ts";
import type { Entry, Store } from "../../run/ports.ts";
import { chainHash, isOpen, type LedgerRecord, tokensOf } from "../../run/records.ts";
import type { Database, Parameter, Statement } from "./database.ts";

const NO_LIMIT = 2 ** 31 - 1;

/** What an entry is appended to, and what it must find unchanged. */
interface Standing {
  seq: number | null;
  hash: string | null;
  run: string | null;
  mark: string | null;
}

const STANDING = `SELECT
  (SELECT seq FROM heads WHERE tenant = ?1) AS seq,
  (SELECT hash FROM heads WHERE tenant = ?1) AS hash,
  (SELECT data FROM runs WHERE tenant = ?1 AND id = ?2) AS run,
  (SELECT data FROM marks WHERE tenant = ?1 AND name = ?3) AS mark`;

const UPSERTS = {
  head: "heads VALUES (?, ?, ?) ON CONFLICT (tenant) DO UPDATE SET seq = excluded.seq, hash = excluded.hash",
  run: "runs VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (tenant, id) DO UPDATE SET open = excluded.open, data = excluded.data",
  plan: "plans VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
  payload: "payloads VALUES (?, ?, ?, ?, ?) ON CONFLICT (tenant, run, digest) DO UPDATE SET stored = excluded.stored",
  event:
    "events VALUES (?, ?, ?, ?, ?) ON CONFLICT (tenant, id) DO UPDATE SET outstanding = excluded.outstanding, data = excluded.data",
  announced: "announced VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
  spend:
    "spend VALUES (?, ?, ?, ?) ON CONFLICT (tenant, day) DO UPDATE SET tokens = spend.tokens + excluded.tokens, cost = spend.cost + excluded.cost",
  mark: "marks VALUES (?, ?, ?) ON CONFLICT (tenant, name) DO UPDATE SET data = excluded.data",
};

function statementsFor(tenant: string, entry: Entry, standing: Standing): Statement[] {
  const { kind, runId, body, run, plan, payload, event, announces, spend, mark } = entry;
  const [seq, now, data] = [(standing.seq ?? 0) + 1, Date.now(), run && JSON.stringify(run)];
  const vouched = {
    run_digest: data && digest(data),
    payload: payload && digest(payload),
    event: event && { id: event.id, digest: digest(event.body) },
  };
  const record = { seq, run: runId, time: isoTime(now), kind, body: JSON.stringify({ ...body, ...vouched }) };
  holdTo("recordBytes", Buffer.byteLength(record.body), "the record");
  const hash = chainHash(standing.hash ?? "", tenant, record);

  const statements: Statement[] = [];
  const insert = (into: string, ...values: Parameter[]) => statements.push([`INSERT INTO ${into}`, tenant, ...values]);
  insert("records VALUES (?, ?, ?, ?, ?, ?, ?)", seq, runId, record.time, kind, record.body, hash);
  insert(UPSERTS.head, seq, hash);
  // A new attempt moves the run to the top of the list.
  if (run && data)
    insert(
      UPSERTS.run + (kind === "started" ? ", seq = excluded.seq" : ""),
      run.id,
      seq,
      run.blueprint,
      Number(isOpen(run)),
      data,
    );
  if (plan) insert(UPSERTS.plan, plan.digest, JSON.stringify(plan));
  if (payload && vouched.payload) insert(UPSERTS.payload, runId, vouched.payload, now, payload);
  if (event)
    insert(
      UPSERTS.event,
      event.id,
      seq,
      Number(event.state === "owed" || event.state === "parked"),
      JSON.stringify(event),
    );
  for (const path of announces?.paths ?? []) insert(UPSERTS.announced, announces?.blueprint ?? "", path);
  if (spend) insert(UPSERTS.spend, record.time.slice(0, 10), tokensOf(spend), spend.cost ?? 0);
  if (mark?.to === null) statements.push(["DELETE FROM marks WHERE tenant = ? AND name = ?", tenant, mark.name]);
  else if (mark) insert(UPSERTS.mark, mark.name, JSON.stringify(mark.to));
  return statements;
}

/** Every statement starts with the tenant, which is bound here and nowhere else. */
export function storeOf(database: Database, tenant: string): Store {
  const all = <Row>(sql: string, ...parameters: Parameter[]) => database.all<Row>([sql, tenant, ...parameters]);
  const first = async <Row>(sql: string, ...parameters: Parameter[]) => (await all<Row>(sql, ...parameters))[0];
  const parsed = async (sql: string, ...parameters: Parameter[]) =>
    (await all<{ data: string }>(sql, ...parameters)).map(({ data }) => JSON.parse(data));

  /** The conditions whose value is given, as SQL and its parameters. */
  function where(conditions: Record<string, Parameter | undefined>): Statement {
    const given = Object.entries(conditions).filter(([, value]) => value !== undefined);
    return [["tenant = ?", ...given.map(([sql]) => sql)].join(" AND "), ...given.map(([, value]) => value ?? null)];
  }

  return {
    async write(entry) {
      const { run, mark } = entry;
      let isWritten = false;
      await database.atomically<Standing>(tenant, [STANDING, tenant, run?.id ?? "", mark?.name ?? ""], (standing) => {
        // A process that was paused past its lease finds here that another has gone on with its run.
        if (run && JSON.parse(standing.run ?? '{"revision":0}').revision !== run.revision - 1)
          throw new Fault("lease-lost", `another process has taken over run ${run.id}`);
        isWritten = mark?.from === undefined || JSON.stringify(mark.from) === (standing.mark ?? "null");
        return isWritten ? statementsFor(tenant, entry, standing) : [];
      });
      return isWritten;
    },
    run: async (id) => (await parsed("SELECT data FROM runs WHERE tenant = ? AND id = ?", id))[0],
    async runs({ blueprint, open, idPrefix, before, limit = NO_LIMIT }) {
      const placeOf = async (id: string) =>
        (await first<{ seq: number }>("SELECT seq FROM runs WHERE tenant = ? AND id = ?", id))?.seq ?? 0;
      const [conditions, ...parameters] = where({
        "blueprint = ?": blueprint,
        "seq < ?": before === undefined ? undefined : await placeOf(before),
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
    records({ run, kind, after, limit = NO_LIMIT }) {
      const [conditions, ...parameters] = where({ "run = ?": run, "kind = ?": kind, "seq > ?": after });
      const source = run === undefined ? "records" : "records INDEXED BY records_by_run";
      return all<LedgerRecord>(
        `SELECT seq, run, time, kind, body, hash FROM ${source} WHERE ${conditions} ORDER BY seq LIMIT ?`,
        ...parameters,
        limit,
      );
    },
    head: async () => (await first("SELECT seq, hash FROM heads WHERE tenant = ?")) ?? { seq: 0, hash: "" },
    plan: async (wanted) => (await parsed("SELECT data FROM plans WHERE tenant = ? AND digest = ?", wanted))[0],
    payload: async (run, wanted) =>
      (
        await first<{ body: string }>(
          "SELECT body FROM payloads WHERE tenant = ? AND run = ? AND digest = ?",
          run,
          wanted,
        )
      )?.body,
    event: async (id) => (await parsed("SELECT data FROM events WHERE tenant = ? AND id = ?", id))[0],
    outstanding: () =>
      parsed("SELECT data FROM events INDEXED BY events_outstanding WHERE tenant = ? AND outstanding = 1 ORDER BY seq"),
    wasAnnounced: async (blueprint, path) =>
      (await first("SELECT 1 FROM announced WHERE tenant = ? AND blueprint = ? AND path = ?", blueprint, path)) !==
      undefined,
    spentOn: async (day) =>
      (await first("SELECT tokens, cost FROM spend WHERE tenant = ? AND day = ?", day)) ?? { tokens: 0, cost: 0 },
    spentSince: (day) => all("SELECT day, tokens, cost FROM spend WHERE tenant = ? AND day >= ? ORDER BY day", day),
    async marks(prefix) {
      const rows = await all<{ name: string; data: string }>(
        "SELECT name, data FROM marks WHERE tenant = ? AND name >= ? AND name < ?",
        prefix,
        `${prefix}\u{10FFFF}`,
      );
      return new Map(rows.map(({ name, data }) => [name.slice(prefix.length), JSON.parse(data)]));
    },
    async expire(before) {
      const open = "SELECT id FROM runs INDEXED BY runs_open WHERE tenant = ?1 AND open = 1";
      await all(
        `DELETE FROM payloads INDEXED BY payloads_by_age WHERE tenant = ?1 AND stored < ?2 AND run NOT IN (${open})`,
        before,
      );
    },
  };
}

/** The one question that spans tenants, and it gives only their names: who has something open, owed or claimed. */
export async function busyTenants(database: Database): Promise<string[]> {
  const sources = [
    "runs INDEXED BY runs_open WHERE open = 1",
    "events INDEXED BY events_outstanding WHERE outstanding = 1",
    "marks WHERE name LIKE 'task:%'",
  ];
  return (
    await database.all<{ tenant: string }>([sources.map((source) => `SELECT tenant FROM ${source}`).join(" UNION ")])
  ).map(({ tenant }) => tenant);
}
