import type { Identity } from "../../../api/pages.ts";
import type { Attention, Concern, Overview } from "../../overview.ts";
import { get } from "../api.ts";
import { type Child, h } from "../dom.ts";
import { capital, count, number, when, words } from "../format.ts";
import type { Page } from "../page.ts";
import { badge, card, code, columns, empty, heading, link, muted, pager, type Tone, table } from "../parts/basics.ts";
import { stateBadge, strip } from "../parts/outcomes.ts";
import { spendChart } from "../parts/spend-chart.ts";
import { blueprintPath, runPath, runsPath, withQuery } from "../paths.ts";

const CONCERNS: Record<Concern, [Tone, string]> = {
  approval: ["info", "Awaiting approval"],
  failed: ["bad", "Failed"],
  blocked: ["warn", "Blocked"],
  due: ["warn", "Due"],
};
const TYPING_MS = 200;

let typing: ReturnType<typeof setTimeout> | undefined;

type Query = Partial<Record<"concern" | "search" | "page", string | number | null>>;

export function overviewPage(given: URLSearchParams, me: Identity): Page<Overview> {
  const query = { concern: given.get("concern"), search: given.get("search"), page: given.get("page") };
  const changing = (change: Query) => withQuery("/", { ...query, ...change });
  const hasMany = me.tenants.length > 1;

  function tiles({ counts }: Overview): HTMLElement {
    const each = (Object.keys(CONCERNS) as Concern[]).map((concern) => {
      const [[tone, label], isChosen] = [CONCERNS[concern], concern === query.concern];
      const attributes = {
        id: `tile-${concern}`,
        class: `tile ${counts[concern] > 0 ? tone : "plain"}`,
        href: `#${changing({ concern: isChosen ? null : concern })}`,
        "aria-current": isChosen && "true",
      };
      return h("a", attributes, h("span", {}, label), h("strong", {}, number(counts[concern])));
    });
    return h("div", { class: "tiles" }, each);
  }

  function attentionCard({ counts, attention }: Overview): HTMLElement {
    const chosen = query.concern as Concern | null;
    const total = chosen ? counts[chosen] : Object.values(counts).reduce((sum, each) => sum + each);
    const rest = `The newest ${attention.length} of ${number(total)}.${chosen ? "" : " Choose a tile above for more."}`;
    return card(
      chosen ? CONCERNS[chosen][1] : "Needs attention",
      chosen && link(changing({ concern: null }), "Show all"),
      attention.length > 0
        ? h(
            "ul",
            { class: "attention" },
            attention.map((item) => attentionRow(item, hasMany)),
          )
        : empty(chosen ? "Nothing at the moment." : "Nothing needs attention."),
      total > attention.length && h("p", { class: "pager muted" }, rest),
    );
  }

  /** The page may have been drawn again, or left, since the key was pressed. */
  function search(): void {
    const box = document.getElementById("search");
    if (box instanceof HTMLInputElement) location.replace(`#${changing({ search: box.value, page: null })}`);
  }

  function searchBox(): HTMLElement {
    const label = hasMany ? "Find a blueprint or tenant" : "Find a blueprint";
    const box = h("input", {
      id: "search",
      type: "search",
      value: query.search ?? "",
      placeholder: label,
      "aria-label": label,
    });
    box.addEventListener("input", () => {
      clearTimeout(typing);
      typing = setTimeout(search, TYPING_MS);
    });
    return box;
  }

  function blueprintList({ blueprints, matches, page, pages, loading }: Overview): Child {
    if (matches === 0 && loading > 0) return empty("Reading the repositories…");
    if (matches === 0 && query.search) return empty("No blueprint has that in its name.");
    if (matches === 0)
      return empty("No plan is committed yet.", [
        "Run ",
        code("blueplan init"),
        " and ",
        code("blueplan compile"),
        ", then commit.",
      ]);
    const rows = blueprints.map(({ tenant, blueprint, state, next, history }) => [
      [link(blueprintPath(tenant, blueprint), h("strong", {}, blueprint)), hasMany && h("small", {}, tenant)],
      stateBadge(state),
      strip(tenant, history),
      history[0] && when(history[0].started),
      next && when(next),
    ]);
    return [
      table("blueprints", ["Blueprint", "State", "History", "Last run", "Next slot"], rows),
      pages > 1 &&
        pager(
          `Page ${page} of ${pages}, ${count(matches, "blueprint")}`,
          ["Previous", page > 1 && changing({ page: page - 1 })],
          ["Next", page < pages && changing({ page: page + 1 })],
        ),
    ];
  }

  return {
    load: () => get(withQuery("/overview", query)),
    title: () => "Overview",
    isBusy: ({ loading }) => loading > 0,
    render: (overview) => [
      heading({
        title: "Overview",
        note: [
          hasMany ? count(me.tenants.length, "tenant") : me.tenants[0],
          overview.loading > 0 && `. ${number(overview.loading)} not read yet, and not counted below.`,
        ],
      }),
      tiles(overview),
      columns(attentionCard(overview), spendChart(overview.spend)),
      card("Blueprints", searchBox(), blueprintList(overview)),
    ],
  };
}

function attentionRow(
  { concern, tenant, blueprint, run, time, code, message }: Attention,
  hasMany: boolean,
): HTMLElement {
  const path = run ? runPath(tenant, run) : blueprint ? blueprintPath(tenant, blueprint) : runsPath(tenant);
  const [tone, label] = CONCERNS[concern];
  return h(
    "li",
    {},
    link(
      path,
      h("span", {}, h("strong", {}, blueprint ?? tenant), hasMany && blueprint && muted(` ${tenant}`)),
      badge(tone, concern === "due" ? words(code) : label),
      h("span", { class: "muted why" }, concern === "approval" ? "A diff waits for a decision" : capital(message)),
      muted(time && when(time)),
    ),
  );
}
