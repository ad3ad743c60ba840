import type { DailySpend } from "../../glances.ts";
import { h, styled } from "../dom.ts";
import { compact, cost, count, day } from "../format.ts";
import { card, empty, muted } from "./basics.ts";

/** The bars are tokens, since a route need not have prices. */
export function spendChart(days: readonly DailySpend[]): HTMLElement {
  const period = muted(`Last ${days.length} days, UTC`);
  const total = (measure: "tokens" | "cost") => days.reduce((sum, each) => sum + each[measure], 0);
  const most = Math.max(...days.map(({ tokens }) => tokens));
  if (most === 0) return card("Spend", period, empty("No model has been asked in this time."));

  const bars = days.map((each) => {
    const title = `${day(each.day)}: ${count(each.tokens, "token")}${each.cost ? `, cost ${cost(each.cost)}` : ""}`;
    const bar = styled(h("i"), { height: `${(each.tokens / most) * 100}%` });
    return h("div", { title, role: "img", "aria-label": title }, bar);
  });
  const figure = (value: string, label: string) => h("div", {}, h("strong", {}, value), muted(label));
  return card(
    "Spend",
    period,
    h(
      "div",
      { class: "spend" },
      h(
        "div",
        { class: "figures" },
        figure(compact(total("tokens")), "tokens"),
        total("cost") > 0 && figure(cost(total("cost")), "cost"),
        figure(compact(days.at(-1)?.tokens ?? 0), "tokens today"),
      ),
      h("div", { class: "axis" }, `${compact(most)} a day`),
      h("div", { class: "bars" }, bars),
      h("div", { class: "axis" }, h("span", {}, day(days[0]?.day ?? "")), h("span", {}, "Today")),
    ),
  );
}
