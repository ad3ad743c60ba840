// How outcomes and states look, the same on every page.
import type { RunSummary } from "../../../../runtime/run/summary.ts";
import type { DueState } from "../../../status.ts";
import type { Mark } from "../../history.ts";
import { h } from "../dom.ts";
import { moment, words } from "../format.ts";
import { runPath } from "../paths.ts";
import { badge, muted, type Tone } from "./basics.ts";

type Outcome = RunSummary["outcome"] | "queued";

const OUTCOMES: Record<Outcome, Tone> = {
  completed: "good",
  unchanged: "plain",
  skipped: "plain",
  failed: "bad",
  blocked: "warn",
  pending: "warn",
  running: "info",
  queued: "info",
};
const BY_CODE: Partial<Record<string, [Tone, string]>> = {
  "approval-needed": ["info", "Awaiting approval"],
  "approval-rejected": ["plain", "Rejected"],
  cancelled: ["plain", "Cancelled"],
};
const STATES: Record<DueState, [Tone, string]> = {
  ok: ["good", "On schedule"],
  due: ["info", "Due"],
  overdue: ["warn", "Overdue"],
  paused: ["warn", "Paused"],
  disabled: ["plain", "Disabled"],
  unscheduled: ["plain", "On request"],
  unreadable: ["bad", "Unreadable"],
};

export const lookOf = (outcome: Outcome, code?: string | null): [Tone, string] =>
  BY_CODE[code ?? ""] ?? [OUTCOMES[outcome], words(outcome)];
export const outcomeBadge = (outcome: Outcome, code?: string | null): HTMLElement => badge(...lookOf(outcome, code));
export const stateBadge = (state: DueState): HTMLElement => badge(...STATES[state]);

/** Oldest on the left. It is one stop for the Tab key, and the arrows move within it. */
export function strip(tenant: string, history: readonly Mark[]): HTMLElement {
  if (history.length === 0) return muted("No runs yet");
  const cells = history.map(({ run, outcome, code, started }, i) => {
    const [tone, label] = lookOf(outcome, code);
    const title = `${label}, ${moment(started)}`;
    return h("a", { class: tone, href: `#${runPath(tenant, run)}`, title, "aria-label": title, tabindex: i ? -1 : 0 });
  });
  function move(event: KeyboardEvent): void {
    const step = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    cells[cells.findIndex((cell) => cell === event.target) + step]?.focus();
  }
  return h("div", { class: "strip", role: "group", "aria-label": "Latest runs", onkeydown: move }, cells.toReversed());
}
