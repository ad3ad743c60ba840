import { asList, print } from "../../runtime/core/values.ts";
import type { Dossier } from "../../runtime/run/dossier.ts";
import { tokensOf } from "../../runtime/run/records.ts";

/** The head of a report, as names and values. */
export function factsOf(dossier: Dossier): [string, string][] {
  const {
    run,
    tenant,
    blueprint,
    outcome,
    error,
    slot,
    key,
    attempt,
    started,
    ended,
    inputs,
    plan,
    base,
    commit,
    paths,
    published,
    event,
    usage,
    approval,
    replaces,
    records,
  } = dossier;
  const facts: [string, string | null | false][] = [
    ["run", run],
    ["blueprint", `${blueprint}, of ${tenant}`],
    ["outcome", outcome],
    ["reason", error && `${error.code}: ${error.message}`],
    ["slot", slot],
    ["key", key],
    ["started", `${started}${attempt > 1 ? `, ${attempt} attempts` : ""}`],
    ["ended", ended],
    ["inputs", Object.keys(inputs).length > 0 && JSON.stringify(inputs)],
    [replaces?.mode === "revert" ? "reverts" : "redoes", replaces ? `run ${replaces.run}` : null],
    ["replaced", dossier.replaced_by && `by run ${dossier.replaced_by}`],
    ["plan", plan],
    ["base", base],
    ["commit", commit],
    ["files", paths.join("\n")],
    [
      "approval",
      approval
        ? `${approval.by ? `by ${approval.by}` : `wanted until ${approval.expires}`}\nfor the diff ${approval.digest}`
        : null,
    ],
    [
      "published",
      published &&
        `${published.ref} on ${published.remote}${published.pull_request ? `\n${published.pull_request.url}` : ""}`,
    ],
    ["event", event && `${event.type} ${event.id}, ${event.state === "kept" ? "kept in the ledger" : event.state}`],
    ["tokens", tokensOf(usage) > 0 && `${usage.input_tokens} in, ${usage.output_tokens} out`],
    ["cost", usage.cost !== null && usage.cost.toFixed(6)],
    ...records
      .filter(({ kind }) => kind === "agent-started")
      .slice(-1)
      .map(({ body }): [string, string] => [
        "agent",
        [
          `${print(body.harness ?? "")} ${print(body.version ?? "")}`,
          ...asList(body.limitations ?? []).map(print),
        ].join("\n"),
      ]),
    ...records
      .filter(({ kind }) => kind === "credential")
      .map(({ body }): [string, string] => ["credential", `${print(body.path ?? "")}: ${print(body.evidence ?? "")}`]),
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}
