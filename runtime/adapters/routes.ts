import type { Tenant } from "../core/ceiling.ts";
import { Fault } from "../core/fault.ts";
import { own } from "../core/values.ts";
import type { ChooseHarness } from "../run/agent-ports.ts";
import type { CredentialRoute, Routes, Store } from "../run/ports.ts";
import type { Confine } from "./bubblewrap.ts";
import type { Settings } from "./settings.ts";

export function named<T>(routes: Record<string, T> | undefined, name: string, section: string): T {
  const route = own(routes, name);
  if (!route) throw new Fault("route-unavailable", `the profile has no ${section}.${name}`);
  return route;
}

export interface Surroundings {
  /** The paths that no sandboxed program may see. */
  hidden(): string[];
  /** The operator's own state, and this host's state folder. */
  operator: Store;
  folder: string;
}

/** Each adapter is loaded when a plan first needs it. */
export function routesOf(tenant: Tenant, settings: Settings, around: Surroundings): Routes {
  const { profile, local } = tenant;
  const credentials = new Map<string, CredentialRoute>();
  let confine: Promise<Confine> | undefined;
  let chooser: Promise<ChooseHarness> | undefined;
  const bubblewrap = () =>
    (confine ??= import("./bubblewrap.ts").then(({ openBubblewrap }) =>
      openBubblewrap(profile.sandbox?.mounts ?? [], around.hidden()),
    ));
  const routes: Routes = {
    recorded: async () =>
      profile.recorded ? (await import("./recorded.ts")).recordedAnswers(settings.path(profile.recorded)) : undefined,
    async model(name) {
      if (local && !profile.models)
        throw new Fault(
          "route-unavailable",
          "no model is set up; set OPENAI_API_KEY or OPENAI_BASE_URL, or give a profile with --profile",
        );
      const route = named(profile.models, name, "models");
      return (await import("./models/client.ts")).httpModel(route, `models.${name}`, settings);
    },
    async event(name) {
      const route = local ? undefined : named(profile.events, name, "events");
      return !route || route.api === "ledger"
        ? undefined
        : (await import("./events.ts")).httpEvents(route, `events.${name}`, settings);
    },
    async credential(name) {
      const route =
        credentials.get(name) ??
        (await import("./credentials/route.ts")).credentialRoute(
          named(profile.credentials, name, "credentials"),
          `credentials.${name}`,
          settings,
        );
      credentials.set(name, route);
      return route;
    },
    mail: async () => (await import("./mail.ts")).readMailbox,
    fetch: async () => (await import("./fetch.ts")).fetcher(settings.secrets),
    sandbox: async () => (await import("./sandbox.ts")).sandboxOf(await bubblewrap(), settings.secrets),
    async harness(model, needs) {
      chooser ??= import("./harnesses/choose.ts").then(async ({ harnessChooser }) =>
        harnessChooser({ tenant, settings, routes, around, confine: await bubblewrap() }),
      );
      return (await chooser)(model, needs);
    },
  };
  return routes;
}
