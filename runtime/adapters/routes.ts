import type { Tenant } from "../core/ceiling.ts";
import { Fault } from "../core/fault.ts";
import { own } from "../core/values.ts";
import type { Routes } from "../run/ports.ts";
import type { Settings } from "./settings.ts";

export function named<T>(routes: Record<string, T> | undefined, name: string, section: string): T {
  const route = own(routes, name);
  if (!route) throw new Fault("route-unavailable", `the profile has no ${section}.${name}`);
  return route;
}

/** Each adapter is loaded when a plan first needs it. */
export function routesOf({ profile, local }: Tenant, settings: Settings): Routes {
  return {
    async model(name) {
      if (local && !profile.models)
        throw new Fault(
          "route-unavailable",
          "no model is set up; set OPENAI_API_KEY or OPENAI_BASE_URL, or give a profile with --profile",
        );
      const route = named(profile.models, name, "models");
      if (route.api === "recorded")
        return (await import("./models/recorded.ts")).recordedModel(settings.path(route.answers));
      return (await import("./models/client.ts")).httpModel(route, `models.${name}`, settings);
    },
    async event(name) {
      const route = local ? undefined : named(profile.events, name, "events");
      return !route || route.api === "ledger"
        ? undefined
        : (await import("./events.ts")).httpEvents(route, `events.${name}`, settings);
    },
  };
}
