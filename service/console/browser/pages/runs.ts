import type { RunSummary } from "../../../../runtime/run/summary.ts";
import type { Identity } from "../../../api/pages.ts";
import type { RunList } from "../../../api/runs.ts";
import { get } from "../api.ts";
import { type Child, h } from "../dom.ts";
import { capital, count, when } from "../format.ts";
import type { Page } from "../page.ts";
import { code, empty, heading, link, muted, pager, table } from "../parts/basics.ts";
import { outcomeBadge } from "../parts/outcomes.ts";
import { blueprintPath, go, runPath, runsPath, withQuery } from "../paths.ts";

const PAGE_SIZE = 25;

export function runsPage(tenant: string, query: URLSearchParams, me: Identity): Page<RunList> {
  const [blueprint, before] = [query.get("blueprint"), query.get("before")];
  const from = (run: string | null) => withQuery(runsPath(tenant), { blueprint, before: run });

  function tenantChoice(): HTMLElement {
    const options = me.tenants.map((name) => h("option", { selected: name === tenant }, name));
    const select = h("select", { id: "tenant", "aria-label": "Tenant" }, options);
    select.addEventListener("change", () => go(runsPath(select.value)));
    return select;
  }

  return {
    load: () => get(withQuery(runsPath(tenant), { blueprint, before, limit: PAGE_SIZE })),
    title: () => `Runs of ${blueprint ?? tenant}`,
    isBusy: ({ runs }) => runs.some(({ outcome }) => outcome === "running"),
    render: ({ runs, next }) => [
      heading({
        title: "Runs",
        note: blueprint
          ? [
              "Of ",
              link(blueprintPath(tenant, blueprint), blueprint),
              ". ",
              link(runsPath(tenant), `Show all of ${tenant}`),
            ]
          : `Of ${tenant}, newest first`,
        actions: me.tenants.length > 1 && tenantChoice(),
      }),
      h(
        "section",
        { class: "card" },
        runs.length > 0
          ? table("runs", ["Run", "Outcome", "Result", "Tokens", "Started"], runs.map(row))
          : empty(before ? "There are no older runs." : "Nothing has run yet."),
        (next ?? before) && pager(null, ["Newest", before && from(null)], ["Older", next && from(next)]),
      ),
    ],
  };
}

function row({ tenant, run, blueprint, outcome, error, commit, paths, usage, started }: RunSummary): Child[] {
  const tokens = usage.input_tokens + usage.output_tokens;
  const files = paths.length > 1 ? count(paths.length, "file") : paths[0];
  const problem = error?.code !== "approval-needed" && error?.message;
  return [
    link(runPath(tenant, run), h("strong", {}, blueprint), h("small", {}, code(run))),
    outcomeBadge(outcome, error?.code),
    h("span", { class: "why" }, commit && [code(commit.slice(0, 7)), " "], muted(problem ? capital(problem) : files)),
    tokens > 0 && tokens.toLocaleString("en"),
    when(started),
  ];
}
