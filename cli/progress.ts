// What a person sees of a run: its steps as they go, and how it ended.
import { Fault } from "../runtime/core/fault.ts";
import type { StepReport } from "../runtime/run/interpreter.ts";
import type { RunReport } from "../runtime/run/report.ts";
import { answer, type Common, EXIT, indent, inert, paint, say, warn } from "./terminal.ts";
import type { Listeners } from "./wiring/options.ts";

const MARKS = { started: ["dim", "…"], done: ["green", "✓"], skipped: ["dim", "-"], failed: ["red", "✗"] } as const;
const CLEAR_LINE = "\r\u001B[K";

export function listeners(): Listeners {
  const { stderr } = process;
  const controller = new AbortController();
  // A second signal finds no handler and ends the process at once, which recovery can mend.
  process.once("SIGINT", () => controller.abort(new Fault("cancelled", "cancelled with Ctrl-C")));
  process.once("SIGTERM", () =>
    controller.abort(new Fault("interrupted", "the process was told to stop; blueplan recover finishes the run")),
  );

  function onStep({ step, kind, state, ms }: StepReport): void {
    const [style, mark] = MARKS[state];
    const detail = state === "started" ? kind : state === "skipped" ? "skipped" : `${kind}, ${ms} ms`;
    stderr.write(
      `${CLEAR_LINE}${paint(style, mark, stderr)} ${inert(step)} ${paint("dim", detail, stderr)}${state === "started" ? "" : "\n"}`,
    );
  }

  return {
    signal: controller.signal,
    onStep: stderr.isTTY ? onStep : undefined,
    onNotice: (message) =>
      warn(`${stderr.isTTY ? CLEAR_LINE : ""}${paint("yellow", "note:", stderr)} ${inert(message)}`),
  };
}

const OUTCOME_STYLES = {
  completed: "green",
  unchanged: "green",
  skipped: "green",
  pending: "yellow",
  blocked: "red",
  failed: "red",
} as const;
const EVENT_STATES = { delivered: "delivered", kept: "kept in the ledger", owed: "owed", parked: "parked" };
const MOST_PATHS = 20;

export function describeReport(
  { run, outcome, commit, paths, error, published, event }: RunReport,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const shown =
    paths.length > MOST_PATHS ? [...paths.slice(0, MOST_PATHS), `and ${paths.length - MOST_PATHS} more`] : paths;
  const lines = [
    error && `${error.code}: ${error.message}`,
    commit && `commit  ${commit.slice(0, 12)}`,
    ...shown.map((path) => `${outcome === "skipped" && !commit ? "found " : "file  "}  ${path}`),
    published &&
      commit &&
      `pushed  ${published.ref} on ${published.remote}${published.pull_request ? `, ${published.pull_request.url}` : ""}`,
    event && `event   ${event.type}, ${EVENT_STATES[event.state]}`,
  ];
  const body = inert(lines.filter(Boolean).join("\n"));
  return `${paint(OUTCOME_STYLES[outcome], outcome, stream)}${run ? ` run ${run}` : ""}${body ? `\n${indent(body)}` : ""}`;
}

/** Prints how a run ended, and gives the exit code. A blueprint's own output has stdout to itself. */
export function conclude(options: Common, report: RunReport): number {
  const isAside = report.output !== null || EXIT[report.outcome] !== 0;
  if (options.json || !isAside) answer(options, report, () => describeReport(report));
  else {
    if (report.output) say(process.stdout.isTTY ? inert(report.output) : report.output);
    warn(describeReport(report, process.stderr));
  }
  return EXIT[report.outcome];
}
