import type { ScopedPause } from "../../../status.ts";
import type { BlueprintPage, PlanView } from "../../blueprint.ts";
import { get, post } from "../api.ts";
import { type Child, h } from "../dom.ts";
import { capital, moment, momentIn, short, when, words } from "../format.ts";
import type { Page } from "../page.ts";
import { actionButton, ask, reasonField, reasonIn } from "../parts/actions.ts";
import { card, code, columns, empty, facts, heading, link, muted, notice } from "../parts/basics.ts";
import { outcomeBadge, stateBadge, strip } from "../parts/outcomes.ts";
import { askToRun } from "../parts/run-form.ts";
import { stepGraph } from "../parts/step-graph.ts";
import { blueprintPath, runPath, runsPath, tenantPath, withQuery } from "../paths.ts";

const PAUSED = { all: "Everything is paused", tenant: "The whole tenant is paused", blueprint: "Paused" };

export function blueprintPage(tenant: string, id: string, isOperator: boolean): Page<BlueprintPage> {
  return {
    load: () => get(blueprintPath(tenant, id)),
    title: () => id,
    isBusy: ({ last }) => last?.outcome === "running",
    render(page) {
      const { plan, state, slot, pause, pin, error } = page;
      const runNow =
        plan &&
        h(
          "button",
          { class: "primary", disabled: pause !== null, onclick: () => askToRun(tenant, id, plan.inputs) },
          "Run now",
        );
      return [
        heading({
          trail: [link("/", "Overview"), link(withQuery("/", { search: `${tenant}/` }), tenant)],
          title: id,
          status: stateBadge(state),
          note: plan?.description,
          actions: [pause ? resumeButton(page, pause, isOperator) : pauseButton(page), runNow],
        }),
        error && notice("bad", words(error.code), capital(error.message)),
        pause &&
          notice(
            "warn",
            PAUSED[pause.scope],
            `By ${pause.by}, `,
            when(pause.since),
            pause.reason && `: ${pause.reason}`,
          ),
        pin && notice("info", `Pinned at ${short(pin.digest)}`, `By ${pin.by}, `, when(pin.since), `: ${pin.reason}`),
        slot && notice("warn", words(state), `No finished run covers the slot of ${moment(slot)}.`),
        historyCard(page),
        plan &&
          columns(card("Steps", muted("Lines show what each step uses"), stepGraph(plan.graph)), [
            scheduleCard(plan, page),
            planCard(plan),
          ]),
        plan && authorityCard(plan),
      ];
    },
  };
}

function pauseButton({ tenant, blueprint }: BlueprintPage): HTMLElement {
  const pause = () =>
    ask({
      title: `Pause ${blueprint}`,
      content: [
        h("p", { class: "muted" }, "Its slots are recorded as missed until it is resumed. A run under way finishes."),
        reasonField(),
      ],
      confirm: "Pause",
      done: `${blueprint} is paused.`,
      submit: (form) => post(`${tenantPath(tenant)}/pause`, { blueprint, reason: reasonIn(form) }),
    });
  return h("button", { id: "pause", onclick: pause }, "Pause");
}

function resumeButton({ tenant, blueprint }: BlueprintPage, { scope }: ScopedPause, isOperator: boolean): Child {
  if (scope === "all" && !isOperator) return null;
  const label = { all: "Resume everything", tenant: "Resume the tenant", blueprint: "Resume" }[scope];
  const resume = () =>
    post(`${scope === "all" ? "" : tenantPath(tenant)}/resume`, scope === "blueprint" ? { blueprint } : {});
  return Object.assign(actionButton(label, "", resume, "The pause is lifted."), { id: "pause" });
}

function historyCard({ tenant, blueprint, history, last }: BlueprintPage): HTMLElement {
  if (!last) return card("Runs", null, empty("It has not run yet."));
  const latest = link(runPath(tenant, last.run), "Last run ", when(last.started));
  return card(
    "Runs",
    link(withQuery(runsPath(tenant), { blueprint }), "All runs"),
    h(
      "div",
      { class: "history" },
      strip(tenant, history),
      h("span", {}, latest, " ", outcomeBadge(last.outcome, last.error?.code)),
    ),
  );
}

function scheduleCard({ schedule, slots }: PlanView, { next }: BlueprintPage): HTMLElement {
  if (!schedule) return card("Schedule", null, empty("It runs only when asked."));
  const { cron, timezone = "UTC" } = schedule;
  const upcoming = h(
    "ul",
    {},
    slots.map((slot) => h("li", {}, momentIn(slot, timezone))),
  );
  return card(
    "Schedule",
    next && muted("Next ", when(next)),
    facts(["Cron", code(cron)], ["Time zone", timezone], [next ? "Next slots" : "Slots, if active", upcoming]),
  );
}

const planCard = ({ owner, source, digest }: PlanView) =>
  card(
    "Plan",
    null,
    facts(["Owner", owner], ["Source", code(source)], ["Digest", h("code", { title: digest }, short(digest))]),
  );

function authorityCard({ authority }: PlanView): HTMLElement {
  const sections = authority.map(({ title, lines }) =>
    h(
      "div",
      {},
      h("h3", {}, title),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    ),
  );
  return card("Authority", muted("All that this plan may do"), h("div", { class: "authority" }, sections));
}
