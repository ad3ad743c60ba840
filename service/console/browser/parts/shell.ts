// What surrounds every page.
import type { Identity } from "../../../api/pages.ts";
import { type Child, h } from "../dom.ts";
import { runsPath } from "../paths.ts";
import type { Tab } from "../routes.ts";

export interface Shell {
  elements: Child;
  main: HTMLElement;
  banner: HTMLElement;
  /** With a tenant, the list of runs is that tenant's from now on. */
  select(tab: Tab | undefined, tenant: string | undefined): void;
}

const THEME = "blueplan-theme";

/** Without a choice, the system's holds. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? "";
}

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  if ((localStorage.getItem(THEME) ?? system) !== system) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, system === "dark" ? "light" : "dark");
  applyTheme();
}

export const brand = (): Child => [h("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "Blueplan"];

export function createShell(me: Identity, signOut: () => void): Shell {
  const main = h("main", {}, h("p", { class: "loading" }, "Loading…"));
  const banner = h("p", { class: "banner", role: "status" });
  const runs = h("a", { href: `#${runsPath(me.tenants[0] ?? "")}` }, "Runs");
  const tabs = [h("a", { href: "#/" }, "Overview"), runs];
  if (me.operator) tabs.push(h("a", { href: "#/harnesses" }, "Harnesses"));

  const account = h(
    "div",
    { class: "account" },
    h("span", { class: "who", title: me.operator ? "An operator's token" : "A tenant's token" }, me.name),
    h("button", {
      class: "quiet theme",
      "aria-label": "Switch between light and dark",
      title: "Light or dark",
      onclick: switchTheme,
    }),
    h("button", { class: "quiet", onclick: signOut }, "Sign out"),
  );
  const alone = "This console runs alone: it does what you ask, and leaves schedules and intake to a worker.";
  return {
    main,
    banner,
    elements: [
      h("button", { class: "skip", onclick: () => main.querySelector("h1")?.focus() }, "Skip to the content"),
      h(
        "header",
        { class: "top" },
        h("div", {}, h("span", { class: "brand" }, brand()), h("nav", { "aria-label": "Pages" }, tabs), account),
      ),
      banner,
      main,
      h("footer", {}, `Blueplan ${me.version}. `, !me.fires_schedules && alone),
      h("div", { id: "toast", role: "status" }),
    ],
    select(tab, tenant) {
      if (tenant && me.tenants.includes(tenant)) runs.hash = runsPath(tenant);
      for (const each of tabs) each.ariaCurrent = each.textContent === tab ? "page" : null;
    },
  };
}
