// The overview's data. Its size does not grow with the number of tenants or runs.
import type { RunError } from "../../generated/formats.ts";
import type { RunSummary } from "../../runtime/run/summary.ts";
import type { Call } from "../api/call.ts";
import type { BlueprintStatus, TenantStatus } from "../status.ts";
import { type DailySpend, type Glance, spendDays } from "./glances.ts";
import { historyOf, type Mark } from "./history.ts";

/** The most pressing first. */
export const CONCERNS = ["approval", "failed", "blocked", "due"] as const;
export type Concern = (typeof CONCERNS)[number];

export interface Attention {
  concern: Concern;
  tenant: string;
  blueprint: string | null;
  run: string | null;
  time: string | null;
  /** A fault's code, or `due` or `overdue`. */
  code: string;
  message: string;
}

export type BlueprintRow = Pick<BlueprintStatus, "blueprint" | "state" | "next"> & { tenant: string; history: Mark[] };

export interface Overview {
  counts: Record<Concern, number>;
  /** The newest few of each concern, or more of the one that was asked for. */
  attention: Attention[];
  spend: DailySpend[];
  blueprints: BlueprintRow[];
  matches: number;
  page: number;
  pages: number;
  /** How many tenants have not been read yet. */
  loading: number;
}

export interface OverviewQuery {
  concern?: Concern;
  search: string;
  page: number;
}

const PAGE_SIZE = 25;
const STRIP_LENGTH = 20;
const FEW = 4;
const MANY = 200;
const LONGEST_MESSAGE = 300;
/** A person ended these, so nobody needs telling. */
const INTENDED = ["approval-rejected", "cancelled"];

export async function overviewOf(call: Call, { concern, search, page: asked }: OverviewQuery): Promise<Overview> {
  const { backend, visible, view } = call;
  const glances = await call.glances.of(visible);
  const statuses = glances.map(({ status }) => view.status(status));
  const attention = statuses.flatMap(attentionOf).sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""));
  const about = (wanted: Concern) => attention.filter((each) => each.concern === wanted);

  const words = search.toLowerCase().split(/\s+/);
  // Those that have never run come last. Any other order would move rows under the reader.
  const matches = statuses
    .flatMap(({ tenant, blueprints }) => blueprints.map((status) => ({ tenant, status })))
    .filter(({ tenant, status }) => words.every((word) => `${tenant}/${status.blueprint}`.toLowerCase().includes(word)))
    .sort((a, b) => Number(!a.status.last) - Number(!b.status.last))
    .map(({ tenant, status: { blueprint, state, next } }) => ({ tenant, blueprint, state, next }));
  const pages = Math.max(Math.ceil(matches.length / PAGE_SIZE), 1);
  const page = Math.min(asked, pages);
  const blueprints: BlueprintRow[] = [];
  for (const row of matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
    const tenant = visible.find(({ name }) => name === row.tenant);
    const history =
      tenant && (await backend.host.withSession(tenant, (session) => historyOf(session, row.blueprint, STRIP_LENGTH)));
    blueprints.push({ ...row, history: history ?? [] });
  }

  return {
    counts: Object.fromEntries(CONCERNS.map((each) => [each, about(each).length])) as Overview["counts"],
    attention: concern ? about(concern).slice(0, MANY) : CONCERNS.flatMap((each) => about(each).slice(0, FEW)),
    spend: totalSpend(glances, backend.host.now()),
    blueprints,
    matches: matches.length,
    page,
    pages,
    loading: visible.length - glances.length,
  };
}

function attentionOf({ tenant, error, blueprints, open, events }: TenantStatus): Attention[] {
  const found: Attention[] = [];
  const add = (concern: Concern, { code, message }: RunError, where: Partial<Attention>) => {
    const nowhere = { blueprint: null, run: null, time: null };
    found.push({ concern, tenant, ...nowhere, ...where, code, message: message.slice(0, LONGEST_MESSAGE) });
  };

  if (error) add("blocked", error, {});
  const runs = new Map([...open, ...blueprints.flatMap(({ last }) => last ?? [])].map((run) => [run.run, run]));
  for (const summary of runs.values()) {
    const [concern, { blueprint, run, started: time }] = [concernOf(summary), summary];
    if (concern && summary.error) add(concern, summary.error, { blueprint, run, time });
  }
  for (const { run, blueprint, state, type, error: reason } of events)
    if (reason && !runs.has(run))
      add("blocked", { code: `event-${state}`, message: `${type} is not delivered: ${reason}` }, { blueprint, run });
  for (const { blueprint, state, slot, last, error: problem } of blueprints) {
    if (problem) add("blocked", problem, { blueprint });
    // A slot whose run has failed or waits is listed once, as that run.
    const isListed = found.some((each) => each.run && each.run === last?.run && last.slot >= (slot ?? ""));
    if ((state === "due" || state === "overdue") && !isListed)
      add("due", { code: state, message: "no finished run covers this slot" }, { blueprint, time: slot });
  }
  return found;
}

function concernOf({ outcome, error }: RunSummary): Concern | undefined {
  if (!error || INTENDED.includes(error.code)) return undefined;
  if (error.code === "approval-needed") return "approval";
  return outcome === "failed" ? "failed" : "blocked";
}

function totalSpend(glances: readonly Glance[], now: number): DailySpend[] {
  const totals = new Map(spendDays(now).map((day) => [day, { day, tokens: 0, cost: 0 }]));
  for (const { day, tokens, cost } of glances.flatMap(({ spend }) => spend)) {
    const total = totals.get(day);
    if (total) totals.set(day, { day, tokens: total.tokens + tokens, cost: total.cost + cost });
  }
  return [...totals.values()];
}
