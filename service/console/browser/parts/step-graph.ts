// The steps in order, with a line from each to the later ones that use its value.
import type { GraphNode } from "../../blueprint.ts";
import { h, styled, svg } from "../dom.ts";
import { capital, words } from "../format.ts";

const ROW = 52;
const RAIL_GAP = 11;
const MOST_RAILS = 8;
const MARGIN = 8;
/** The kinds that reach outside the repository, and those that change it or tell of it. */
const OUTSIDE = ["generate", "agent", "fetch", "mail", "exec"];
const EFFECTS = [
  "write",
  "write_data",
  "append",
  "append_rows",
  "delete",
  "approval",
  "commit",
  "push",
  "pull_request",
  "event",
];

const middleOf = (place: number) => place * ROW + ROW / 2;

/** By step, counted from 1: the nearest rail that is free until its last user. Short lines choose first, so that few cross. */
function railsOf(nodes: readonly GraphNode[]): Map<number, number> {
  const lastUsers = new Map(nodes.flatMap(({ uses }, to) => uses.map((from) => [from, to] as const)));
  const takenUntil = Array<number>(MOST_RAILS).fill(0);
  const rails = new Map<number, number>();
  for (const [from, to] of [...lastUsers].sort(([a, aEnd], [b, bEnd]) => aEnd - bEnd || b - a)) {
    if (to === from + 1) continue;
    const rail = takenUntil.findIndex((until) => until <= from) + 1 || MOST_RAILS;
    takenUntil[rail - 1] = Math.max(to, takenUntil[rail - 1] ?? 0);
    rails.set(from, rail);
  }
  return rails;
}

function line(from: number, to: number, dotX: number, railX: number): SVGElement {
  const [top, bottom, bend] = [middleOf(from), middleOf(to), ROW / 2];
  const leaving = `Q${railX} ${top} ${railX} ${top + bend}`;
  const around = `${leaving}V${bottom - bend}Q${railX} ${bottom} ${dotX} ${bottom}`;
  return svg("path", { d: `M${dotX} ${top}${to === from + 1 ? `V${bottom}` : around}` });
}

export function stepGraph(nodes: readonly GraphNode[]): HTMLElement {
  const rails = railsOf(nodes);
  const dotX = 2 * MARGIN + RAIL_GAP * Math.max(0, ...rails.values());
  const railX = (from: number) => dotX - MARGIN - RAIL_GAP * (rails.get(from) ?? 0);
  const lines = nodes.flatMap(({ uses }, to) =>
    uses.map((from) => ({ from, to, element: line(from, to, dotX, railX(from)) })),
  );
  const dots = nodes.map(({ kind }, i) => {
    const tone = OUTSIDE.includes(kind) ? "info" : EFFECTS.includes(kind) ? "good" : "plain";
    return svg("circle", { class: tone, cx: dotX, cy: middleOf(i), r: 5 });
  });
  const light = (place?: number) => {
    for (const { from, to, element } of lines) element.classList.toggle("lit", from === place || to === place);
  };
  const rows = nodes.map(({ id, kind, does, uses }, i) => {
    const used = uses.map((place) => nodes[place]?.id ?? nodes[place]?.kind).join(", ");
    return h(
      "li",
      { title: capital(does), onpointerenter: () => light(i), onpointerleave: () => light() },
      h("div", {}, h("strong", {}, id ?? words(kind)), id && h("code", {}, kind)),
      h("div", { class: "muted" }, capital(does), used && h("span", { class: "unseen" }, `. Uses ${used}.`)),
    );
  });
  const drawing = svg(
    "svg",
    { width: dotX + MARGIN, height: nodes.length * ROW, "aria-hidden": "true" },
    lines.map(({ element }) => element),
    dots,
  );
  return styled(h("div", { class: "graph" }, drawing, h("ol", {}, rows)), { "--row": `${ROW}px` });
}
