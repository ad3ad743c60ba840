import type { ApiRequest, Reasoning } from "../../../../generated/formats.ts";
import type { HarnessView } from "../../../api/harnesses.ts";
import { post } from "../api.ts";
import { type Child, h } from "../dom.ts";
import { harnessPath } from "../paths.ts";
import { ask, field, textIn } from "./actions.ts";
import { muted } from "./basics.ts";

const LEVELS: Record<Reasoning, string> = { low: "Low", medium: "Medium", high: "High" };

const choice = (name: string, chosen: string, options: [value: string, label: string][]) =>
  h(
    "select",
    { name },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

function providerFields({ routes, providers, accounts }: HarnessView, credentialRoutes: string[]): Child {
  return routes.map(({ route, api }) => {
    const box = h("input", {
      type: "checkbox",
      name: "provider",
      value: route,
      checked: providers?.includes(route) ?? true,
    });
    const account = accounts[route];
    const sources = [...new Set([...credentialRoutes, ...(account ? [account.route] : [])])];
    const options = sources.map((each): [string, string] => [each, `A credential on ${each}`]);
    return h(
      "fieldset",
      {},
      h("legend", {}, `Provider ${route} `, muted(api)),
      h("label", { class: "check" }, box, "It may use this route"),
      sources.length > 0 && [
        field("Account", choice(`account ${route}`, account?.route ?? "", [["", "The route's own key"], ...options])),
        field(
          "Credential path",
          h("input", { name: `path ${route}`, value: account?.path, autocomplete: "off" }),
          "Its token field is the key. Only this path is stored.",
        ),
      ],
    );
  });
}

function settingsIn(form: FormData, { routes, providers: before }: HarnessView): ApiRequest {
  const models = textIn(form, "models").match(/[^\s,]+/g);
  const providers = routes.map(({ route }) => route).filter((route) => form.getAll("provider").includes(route));
  const accounts = routes.flatMap(({ route: provider }) => {
    const [route, path] = [textIn(form, `account ${provider}`), textIn(form, `path ${provider}`).trim()];
    if (route && !path) throw new Error(`The account for ${provider} needs its credential's path.`);
    return route ? [[provider, { route, path }] as const] : [];
  });
  return {
    models,
    reasoning: (textIn(form, "reasoning") || null) as Reasoning | null,
    // A list stays a list, so that a route that the profile gains later is not allowed unasked.
    providers: !before && providers.length === routes.length ? null : providers,
    accounts: Object.fromEntries(accounts),
  };
}

export function askForSettings(harness: HarnessView, credentialRoutes: string[]): void {
  const { name, models, reasoning } = harness;
  ask({
    title: `Settings of ${name}`,
    content: [
      field(
        "Available models",
        h("input", { name: "models", value: models?.join(", "), placeholder: "Any", autocomplete: "off" }),
        "Names, with commas between them. A tenant's ceiling still holds.",
      ),
      field(
        "Default reasoning",
        choice("reasoning", reasoning ?? "", [["", "Its own default"], ...Object.entries(LEVELS)]),
      ),
      providerFields(harness, credentialRoutes),
    ],
    confirm: "Save",
    done: `The settings of ${name} are saved.`,
    async submit(form, untouched) {
      // Only what was edited is sent, so that somebody else's change to another setting stays.
      const before = new Map(Object.entries(settingsIn(untouched, harness)));
      const changed = Object.entries(settingsIn(form, harness)).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)),
      );
      if (changed.length > 0) await post(harnessPath(name), Object.fromEntries(changed));
    },
  });
}
