// The operations that each give one page of the console.
import manifest from "../../package.json" with { type: "json" };
import { blueprintPage } from "../console/blueprint.ts";
import { CONCERNS, overviewOf } from "../console/overview.ts";
import { HttpError, numberIn, type Operation } from "./call.ts";

export interface Identity {
  name: string;
  operator: boolean;
  tenants: string[];
  /** False where the console is served alone. */
  fires_schedules: boolean;
  version: string;
}

const LAST_PAGE = 1_000_000;

export const PAGE_OPERATIONS: Operation[] = [
  {
    method: "GET",
    path: "/v1/me",
    summary: "the token's name and tenants",
    handle: async ({ by, isOperator, visible, backend }): Promise<Identity> => ({
      name: by,
      operator: isOperator,
      tenants: visible.map(({ name }) => name),
      fires_schedules: backend.firesSchedules,
      version: manifest.version,
    }),
  },
  {
    method: "GET",
    path: "/v1/overview",
    summary: "what needs attention, the daily spend, and a page of the blueprints whose name or tenant has the search",
    query: ["concern", "search", "page"],
    handle(call) {
      const { query } = call;
      const concern = CONCERNS.find((each) => each === query.get("concern"));
      if (query.has("concern") && !concern)
        throw new HttpError(400, "bad-request", `concern must be one of ${CONCERNS.join(", ")}`);
      const page = numberIn(query, "page", { least: 1, most: LAST_PAGE, usual: 1 });
      return overviewOf(call, { concern, search: query.get("search") ?? "", page });
    },
  },
  {
    method: "GET",
    path: "/v1/tenants/{tenant}/blueprints/{blueprint}",
    summary: "a blueprint's state, steps, authority, inputs, next slots and latest runs",
    handle: (call) => blueprintPage(call, call.names.blueprint ?? ""),
  },
];
