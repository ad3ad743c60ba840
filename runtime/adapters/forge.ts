import type { PullRequest } from "../../generated/formats.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Value } from "../core/values.ts";
import type { Secrets } from "../run/secrets.ts";
import { describeResponse, type HttpResponse, http, joinUrl, jsonOf, numberAt, pick, textAt } from "./http.ts";

export interface Forge {
  /** In any state: a pull request that was merged or closed is not opened again. */
  find(head: string, base: string): Promise<(PullRequest & { commit: string }) | undefined>;
  open(head: string, base: string, commitMessage: string): Promise<PullRequest>;
}

export interface ForgeAccess {
  api: "gitea" | "github";
  url: string;
  repo: string;
  token: string | undefined;
}

const TIMEOUT_MS = 30_000;
const LONGEST_TITLE = 250;

export function connectForge({ api, url, repo, token }: ForgeAccess, secrets: Secrets): Forge {
  const headers = {
    accept: "application/json",
    authorization: token && `${api === "gitea" ? "token" : "Bearer"} ${token}`,
  };
  const failure = (words: string) => new Fault("remote-unreachable", `the pull request API of ${repo}: ${words}`);
  const refusal = (response: HttpResponse) => failure(describeResponse(response, (text) => secrets.scrub(text)));

  function call(path: string, body?: object): Promise<HttpResponse> {
    const request = { url: joinUrl(url, `repos/${repo}/pulls${path}`), headers, timeoutMs: TIMEOUT_MS };
    return http(body ? { ...request, method: "POST", body: JSON.stringify(body) } : request).catch((error) => {
      throw failure(messageOf(error));
    });
  }

  function read(json: Value | undefined) {
    const [number, page] = [numberAt(json, "number"), textAt(json, "html_url")];
    return number === undefined || page === undefined
      ? undefined
      : { number, url: page, commit: textAt(json, "head", "sha") ?? "" };
  }

  async function find(head: string, base: string) {
    const query = new URLSearchParams({ head: `${repo.split("/")[0]}:${head}`, base, state: "all" });
    const response = await call(api === "gitea" ? `/${encodeURIComponent(base)}/${head}` : `?${query.toString()}`);
    if (response.status === 404 && api === "gitea") return undefined;
    if (response.status !== 200) throw refusal(response);
    return read(api === "gitea" ? jsonOf(response) : pick(jsonOf(response), 0));
  }

  return {
    find,
    async open(head, base, commitMessage) {
      const [title = "", ...body] = commitMessage.split("\n");
      const response = await call("", {
        head,
        base,
        title: title.slice(0, LONGEST_TITLE),
        body: body.join("\n").trim(),
      });
      // Gitea answers a duplicate with 409, and GitHub with 422.
      const opened =
        response.status === 201
          ? read(jsonOf(response))
          : [409, 422].includes(response.status)
            ? await find(head, base)
            : undefined;
      if (!opened) throw refusal(response);
      return opened;
    },
  };
}
