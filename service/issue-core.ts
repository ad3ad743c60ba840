// All that is assumed about issue-core is in this file. Its documentation gives the paths, the states and the
// fields of a new issue. It does not give the bodies of GET and PATCH, or promise that a claim is atomic.
import type { IntakeSettings } from "../generated/formats.ts";
import { describeResponse, http, joinUrl, jsonOf, pick } from "../runtime/adapters/http.ts";
import type { Settings } from "../runtime/adapters/settings.ts";
import { Fault, messageOf } from "../runtime/core/fault.ts";
import { type Fields, isFields, type Value } from "../runtime/core/values.ts";

export interface Issue {
  id: string;
  /** As a task, still to be validated. */
  task: Fields;
}

export interface IssueQueue {
  /** The open issues that carry every label. */
  open(): Promise<Issue[]>;
  /** False if the server says that somebody else has it. */
  claim(id: string): Promise<boolean>;
  close(id: string): Promise<void>;
  reopen(id: string): Promise<void>;
}

const TIMEOUT_MS = 30_000;

export function issueCore(configured: IntakeSettings | undefined, settings: Settings): IssueQueue {
  const { ISSUE_CORE_API_KEY, AGENT_HARNESS_INTAKE_LABELS } = process.env;
  const url = settings.url(configured?.url ?? { env: "ISSUE_CORE_URL" }, "intake.url");
  const key = settings.secret(configured?.key ?? (ISSUE_CORE_API_KEY || undefined), "intake.key");
  const labels = configured?.labels ?? AGENT_HARNESS_INTAKE_LABELS?.match(/[^,\s]+/g) ?? ["automated"];

  /** Undefined for one of the `tolerated` statuses. */
  async function call(path: string, change?: object, tolerated: number[] = []): Promise<Value | undefined> {
    const request = {
      url: joinUrl(url, path),
      headers: { authorization: key && `Bearer ${key}` },
      timeoutMs: TIMEOUT_MS,
    };
    const response = await http(change ? { ...request, method: "PATCH", body: JSON.stringify(change) } : request).catch(
      (error) => {
        throw new Fault("route-unavailable", `cannot reach issue-core at ${messageOf(error)}`);
      },
    );
    if (tolerated.includes(response.status)) return undefined;
    if (response.status >= 300)
      throw new Fault(
        "route-unavailable",
        `issue-core answered ${describeResponse(response, (text) => settings.secrets.scrub(text))}`,
      );
    return jsonOf(response);
  }

  const patch = (id: string, change: object, ...tolerated: number[]) =>
    call(`issues/${encodeURIComponent(id)}`, change, [404, ...tolerated]);

  return {
    async open() {
      // Whether several labels mean "all" or "any" is unknown, so one is sent and the rest are checked here.
      const body = await call(
        `issues/?${new URLSearchParams({ state: "open", ...(labels[0] && { label: labels[0] }) }).toString()}`,
      );
      const list = [body, pick(body, "issues"), pick(body, "items")].find(Array.isArray);
      if (!list)
        throw new Fault(
          "route-unavailable",
          "issue-core's answer is neither a list of issues nor has one under issues or items",
        );
      return list.filter(isFields).flatMap((issue) => {
        const id = issue.issue_id ?? issue.id;
        const carried = [issue.labels].flat().map((label) => pick(label, "name") ?? label);
        const isWanted = (issue.state ?? "open") === "open" && labels.every((label) => carried.includes(label));
        return isWanted && (typeof id === "string" || typeof id === "number")
          ? [{ id: String(id), task: { ...issue, id } }]
          : [];
      });
    },
    claim: async (id) =>
      (await patch(id, { state: "in_progress", assignee: configured?.assignee ?? "blueplan" }, 409)) !== undefined,
    async close(id) {
      await patch(id, { state: "closed" });
    },
    async reopen(id) {
      await patch(id, { state: "open", assignee: null });
    },
  };
}
