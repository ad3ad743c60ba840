import type { HarnessList, HarnessView } from "../../../api/harnesses.ts";
import type { Setup } from "../../installs.ts";
import { get, post } from "../api.ts";
import { type Child, h } from "../dom.ts";
import { capital, words } from "../format.ts";
import type { Page } from "../page.ts";
import { actionButton } from "../parts/actions.ts";
import { badge, card, code, facts, heading, muted, notice, type Tone } from "../parts/basics.ts";
import { askForSettings } from "../parts/harness-form.ts";
import { harnessPath } from "../paths.ts";

const SETUPS: Record<Setup["state"] | "absent", [Tone, string]> = {
  absent: ["plain", "Not installed"],
  installing: ["info", "Installing"],
  checking: ["info", "Checking"],
  ready: ["good", "Installed"],
  failed: ["bad", "Install failed"],
  unusable: ["warn", "Cannot start"],
};

const isUnderWay = ({ setup }: HarnessView) => setup?.state === "installing" || setup?.state === "checking";

/** The adapters mark code with backticks. */
const withCode = (text: string): Child => text.split("`").map((part, i) => (i % 2 ? code(part) : part));

export function harnessesPage(): Page<HarnessList> {
  return {
    load: () => get("/harnesses"),
    title: () => "Harnesses",
    isBusy: ({ harnesses }) => harnesses.some(isUnderWay),
    render: ({ harnesses, credential_routes }) => [
      heading({
        title: "Harnesses",
        note: "The coding agents that can do an agent step. Settings hold for every host, and an install for this one.",
      }),
      h(
        "div",
        { class: "harnesses" },
        harnesses.map((harness) => harnessCard(harness, credential_routes)),
      ),
      card("Capabilities", null, capabilityTable(harnesses)),
    ],
  };
}

function harnessCard(harness: HarnessView, credentialRoutes: string[]): HTMLElement {
  const { name, version, setup, models, reasoning, providers, routes, accounts, limitations } = harness;
  const names = (list: string[] | null, any: string) => (list ? list.join(", ") || "None" : muted(any));
  const usable = routes.map(({ route }) => route).join(", ");
  const linked = Object.entries(accounts).map(([provider, { route, path }]) =>
    h("li", {}, `${provider}: `, code(path), ` on ${route}`),
  );
  return card(
    name,
    h("span", { role: "status" }, badge(...SETUPS[setup?.state ?? "absent"])),
    facts(
      ["Package", code(`${harness.package}@${version}`)],
      ["Models", names(models, "Any that a tenant may use")],
      ["Reasoning", reasoning ? words(reasoning) : muted("Its own default")],
      ["Providers", names(providers, usable ? `Any: ${usable}` : "No route of the profile has an API that it speaks")],
      ["Accounts", linked.length > 0 ? h("ul", {}, linked) : muted("Each route's own key")],
    ),
    isUnderWay(harness) &&
      h(
        "div",
        { class: "progress" },
        h("progress", { "aria-label": `Setting up ${name}` }),
        h(
          "small",
          {},
          setup?.state === "installing" ? capital(setup.progress.at(-1) ?? "") : "Starting it in the sandbox",
        ),
      ),
    setup && "problem" in setup && notice(...SETUPS[setup.state], capital(setup.problem)),
    limitations.length > 0 &&
      h(
        "details",
        { id: `limitations-${name}` },
        h("summary", {}, "Limitations"),
        h(
          "ul",
          {},
          limitations.map((each) => h("li", {}, withCode(each))),
        ),
      ),
    controls(harness, credentialRoutes),
  );
}

function controls(harness: HarnessView, credentialRoutes: string[]): HTMLElement {
  const { name, installed, enabled, setup } = harness;
  const path = harnessPath(name);
  const toggle = actionButton(
    "Enabled",
    "switch",
    () => post(path, { enabled: !enabled }),
    `The harness ${name} is ${enabled ? "disabled" : "enabled"}.`,
  );
  const install = (label: string, kind: string, done: string) =>
    actionButton(label, kind, () => post(`${path}/install`), done);
  return h(
    "footer",
    { class: "actions" },
    Object.assign(toggle, { role: "switch", ariaChecked: String(enabled) }),
    h("button", { onclick: () => askForSettings(harness, credentialRoutes) }, "Settings"),
    !installed && !isUnderWay(harness) && install("Install", "primary", `Installing ${name}.`),
    setup?.state === "unusable" && install("Check again", "", `Checking ${name}.`),
  );
}

/** Where all harnesses provide a capability in the same way, that is said once. */
function capabilityTable(harnesses: readonly HarnessView[]): HTMLElement {
  const rows = (harnesses[0]?.capabilities ?? []).map(({ capability }) => {
    const ways = new Map<string, { names: string[]; way: HarnessView["capabilities"][number] }>();
    for (const { name, capabilities } of harnesses) {
      const way = capabilities.find((each) => each.capability === capability);
      const key = JSON.stringify(way);
      if (way) ways.set(key, { way, names: [...(ways.get(key)?.names ?? []), name] });
    }
    return Array.from(ways.values(), ({ names, way: { binding, source, check } }, i) =>
      h(
        "tr",
        {},
        i === 0 && h("th", { scope: "row", rowspan: ways.size }, words(capability)),
        h("td", {}, names.length === harnesses.length ? muted("All") : names.join(", ")),
        h("td", {}, binding ? withCode(binding) : badge("warn", "Not provided")),
        h("td", { class: "muted" }, withCode(source)),
        h("td", { class: "muted" }, withCode(check)),
      ),
    );
  });
  const headers = ["Capability", "Harness", "Provided by", "Set by", "Checked by"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h(
    "div",
    { class: "scrolling", tabindex: 0 },
    h("table", { class: "capabilities" }, h("thead", {}, h("tr", {}, headers)), h("tbody", {}, rows)),
  );
}
