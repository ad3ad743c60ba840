import type { StepReport } from "../../../../runtime/run/interpreter.ts";
import { h, styled } from "../dom.ts";
import { duration } from "../format.ts";
import { muted } from "./basics.ts";

type Placed = StepReport & { start: number };

const isWithin = (inner: StepReport, { step }: StepReport) =>
  [".", "["].some((mark) => inner.step.startsWith(step + mark));

/** Steps are reported as they end, one after another, so a module comes after its own steps. Here it goes before them. */
function place(steps: readonly StepReport[]): Placed[] {
  const placed: Placed[] = [];
  let clock = 0;
  for (const step of steps) {
    const first = placed.findLastIndex((each) => !isWithin(each, step)) + 1;
    const start = placed[first]?.start ?? clock;
    placed.splice(first, 0, { ...step, start });
    clock = Math.max(clock, start + step.ms);
  }
  return placed;
}

export function timeline(steps: readonly StepReport[]): HTMLElement {
  const placed = place(steps);
  const total = placed.reduce((end, { start, ms }) => Math.max(end, start + ms), 1);
  const percent = (ms: number) => `${(ms / total) * 100}%`;
  const rows = placed.map(({ step, kind, state, ms, start }) => {
    const bar = styled(h("i", { class: state === "failed" ? "bad" : "info" }), {
      "--start": percent(start),
      width: percent(ms),
    });
    return h(
      "li",
      {},
      h("span", {}, step, " ", muted(kind)),
      h("span", { class: "track" }, state !== "skipped" && bar),
      h("span", { class: state === "failed" ? "problem" : "muted" }, state === "done" ? duration(ms) : state),
    );
  });
  return h("ol", { class: "timeline" }, rows);
}
