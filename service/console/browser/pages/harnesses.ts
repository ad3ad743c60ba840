import type { HarnessList, HarnessView } from "../../../api/harnesses.ts";
import type { Setup } from "../../installs.ts";
import { get, post } from "../api.ts";
import { h } from "../dom.ts";
import { capital, words } from "../format.ts";
import type { Page } from "../page.ts";
import { actionButton } from "../parts/actions.ts";
import { badge, card, code, facts, heading, muted, notice, type Tone, withCode } from "../parts/basics.ts";
import { capabilitiesCard } from "../parts/capabilities.ts";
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
      capabilitiesCard(harnesses),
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
      [
        "Providers",
        names(
          providers,
          usable ? `Any that it can use (${usable})` : "No route of the profile has an API that it speaks",
        ),
      ],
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
