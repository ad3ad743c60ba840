import type { Identity } from "../../api/pages.ts";
import { ApiError } from "./api.ts";
import type { Page } from "./page.ts";
import { blueprintPage } from "./pages/blueprint.ts";
import { harnessesPage } from "./pages/harnesses.ts";
import { overviewPage } from "./pages/overview.ts";
import { runPage } from "./pages/run.ts";
import { runsPage } from "./pages/runs.ts";

export type Tab = "Overview" | "Runs" | "Harnesses";

const NOWHERE: Page = {
  load: () => Promise.reject(new ApiError(404, "There is no such page.")),
  title: () => "",
  render: () => null,
};

export function routeTo(path: string, query: URLSearchParams, me: Identity): { page: Page; tab?: Tab } {
  const [, tenant = "", list, id] = /^\/tenants\/(\w[\w.-]*)\/(runs|blueprints)(?:\/(\w[\w.-]*))?$/.exec(path) ?? [];
  if (path === "/") return { tab: "Overview", page: overviewPage(query, me) };
  if (list === "blueprints" && id) return { tab: "Overview", page: blueprintPage(tenant, id, me.operator) };
  if (list === "runs") return { tab: "Runs", page: id ? runPage(tenant, id) : runsPage(tenant, query, me) };
  if (path === "/harnesses") return { tab: "Harnesses", page: harnessesPage() };
  return { page: NOWHERE };
}
