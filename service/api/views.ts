// What each kind of token is shown. A tenant's gets only what is listed here, so a new code or key starts out hidden.
import type { RunError } from "../../generated/formats.ts";
import { BLOCKERS, FAILURES, type FaultCode, WAITS } from "../../runtime/core/fault.ts";
import { type Fields, isFields } from "../../runtime/core/values.ts";
import type { Dossier } from "../../runtime/run/dossier.ts";
import type { RunSummary } from "../../runtime/run/summary.ts";
import type { BlueprintStatus, ScopedPause, TenantStatus } from "../status.ts";

export interface View {
  error(error: RunError): RunError;
  pause(pause: ScopedPause): ScopedPause;
  run(run: RunSummary): RunSummary;
  dossier(dossier: Dossier): Dossier;
  status(status: TenantStatus): TenantStatus;
}

const same = <T>(value: T) => value;
export const OPERATOR_VIEW: View = { error: same, pause: same, run: same, dossier: same, status: same };

/** The faults whose messages are made of the tenant's own plans, files and answers. */
const OWN_FAULTS: ReadonlySet<string> = new Set<FaultCode>([
  "plan-missing",
  "plan-stale",
  "plan-invalid",
  "plan-unapproved",
  "input-invalid",
  "budget-spent",
  "shallow-history",
  "unpushed-commits",
  "changed-since",
  "file-missing",
  "file-invalid",
  "path-refused",
  "assertion-failed",
  "too-many-items",
  "bad-value",
  "type-error",
  "limit-exceeded",
  "over-budget",
  "model-truncated",
  "model-refused",
  "answer-invalid",
  "host-refused",
  "secret-leak",
  "branch-moving",
  "approval-needed",
  "approval-rejected",
  "approval-expired",
  "cancelled",
]);

/** Those that begin with the tenant's own, and the part that follows it: a grant, a proxy's or a program's words. */
const OPERATOR_PARTS: Partial<Record<string, RegExp>> = {
  "above-ceiling": /\nAn operator can grant.*/s,
  "fetch-failed": /(?<=cannot fetch from \S+): .*/s,
  "mail-failed": /(?<=cannot read mail on \S+): .*/s,
  "exec-failed": /: bwrap: .*/s,
} satisfies Partial<Record<FaultCode, RegExp>>;

const MEANINGS: Partial<Record<string, string>> = { ...BLOCKERS, ...FAILURES, ...WAITS };

const OWN_KEYS = new Set(
  `by id blueprint key slot inputs state attempt attempts started ended plan base commit paths published approval
   usage spent step asked question usable model recorded route path event payload execution run_digest discarded
   replaces replacedBy interrupted revision branch harness version tools number limitations`.split(/\s+/),
);

function error({ code, message }: RunError): RunError {
  if (OWN_FAULTS.has(code)) return { code, message };
  const part = OPERATOR_PARTS[code];
  if (part) return { code, message: message.replace(part, "") };
  const step = /^step [\w.#[\]]+: /.exec(message)?.[0] ?? "";
  return { code, message: `${step}${MEANINGS[code] ?? ""} The operator can see the details.`.trim() };
}

/** The reason for pausing everything is written for operators, and may be about another tenant. */
const pause = (paused: ScopedPause): ScopedPause =>
  paused.scope === "all" ? { ...paused, reason: undefined } : paused;

const run = <T extends RunSummary>(summary: T): T => ({ ...summary, error: summary.error && error(summary.error) });

function recordBody(body: Fields): Fields {
  const own = Object.fromEntries(Object.entries(body).filter(([key]) => OWN_KEYS.has(key)));
  const { code, message } = body.error !== undefined && isFields(body.error) ? body.error : {};
  return typeof code === "string" && typeof message === "string"
    ? { ...own, error: { ...error({ code, message }) } }
    : own;
}

const blueprint = (status: BlueprintStatus): BlueprintStatus => ({
  ...status,
  last: status.last && run(status.last),
  pause: status.pause && pause(status.pause),
  error: status.error && error(status.error),
});

export const TENANT_VIEW: View = {
  error,
  pause,
  run,
  dossier: (dossier) => ({
    ...run(dossier),
    records: dossier.records.map((record) => ({ ...record, body: recordBody(record.body) })),
  }),
  status: (status) => ({
    ...status,
    error: status.error && error(status.error),
    blueprints: status.blueprints.map(blueprint),
    open: status.open.map(run),
    events: status.events.map((event) => ({ ...event, error: event.error && "the receiver has not taken it" })),
  }),
};
