import type { Dossier } from "../../../../runtime/run/dossier.ts";
import type { RunView } from "../../../api/runs.ts";
import { get, post } from "../api.ts";
import { type Child, h, hasInvisible } from "../dom.ts";
import { capital, cost, count, duration, moment, number, short, when, words } from "../format.ts";
import type { Page } from "../page.ts";
import { actionButton, ask, reasonField, reasonIn } from "../parts/actions.ts";
import { block, card, code, columns, empty, facts, heading, link, muted, notice } from "../parts/basics.ts";
import { diffView } from "../parts/diff.ts";
import { evidenceCard, ledgerCard } from "../parts/evidence.ts";
import { lookOf, outcomeBadge } from "../parts/outcomes.ts";
import { timeline } from "../parts/timeline.ts";
import { blueprintPath, runPath, runsPath } from "../paths.ts";

const awaitsApproval = ({ error }: Dossier) => error?.code === "approval-needed";

export function runPage(tenant: string, id: string): Page<RunView> {
  const trail = [link(runsPath(tenant), `Runs of ${tenant}`), code(id)];
  return {
    load: () => get(runPath(tenant, id)),
    title: (run) => (run.outcome === "queued" ? "Queued run" : `Run of ${run.blueprint}`),
    isBusy: ({ outcome }) => outcome === "queued" || outcome === "running",
    render: (run) =>
      run.outcome === "queued"
        ? [
            heading({ trail, title: "New run", status: outcomeBadge("queued") }),
            h(
              "section",
              { class: "card" },
              empty("It begins when its tenant's earlier jobs are done, and a worker is free."),
            ),
          ]
        : [
            heading({
              trail,
              title: link(blueprintPath(tenant, run.blueprint), run.blueprint),
              status: h("span", { role: "status" }, outcomeBadge(run.outcome, run.error?.code)),
              note: ["Started ", when(run.started)],
              actions: actionsOn(run),
            }),
            notices(run),
            columns(
              [changesCard(run), stepsCard(run), answersCard(run)],
              [summaryCard(run), evidenceCard(run), ledgerCard(run)],
            ),
          ],
  };
}

function actionsOn(run: Dossier): Child {
  const path = runPath(run.tenant, run.run);
  if (!awaitsApproval(run) || !run.approval) {
    const isEvent = run.error?.code.startsWith("event-");
    return (
      ["failed", "blocked", "pending"].includes(run.outcome) &&
      actionButton(
        isEvent ? "Send the event again" : "Retry",
        "primary",
        () => post(`${path}/retry`),
        "The retry is queued.",
      )
    );
  }
  // The digest is that of the diff that was drawn with this button, so a newer diff cannot be approved unseen.
  const { digest } = run.approval;
  const approve = () =>
    ask({
      title: "Approve this diff",
      content: [
        h(
          "p",
          {},
          "The diff ",
          code(short(digest)),
          ` is committed exactly as shown. It changes ${count(run.paths.length, "file")}:`,
        ),
        h(
          "ul",
          { class: "paths" },
          run.paths.map((each) => h("li", {}, code(each))),
        ),
        hasInvisible(`${run.diff}${run.message}`.replaceAll("\r\n", "\n")) &&
          notice("warn", "It has invisible characters", "Look at them first."),
      ],
      confirm: "Approve and commit",
      done: "The approval is queued.",
      submit: () => post(`${path}/approve`, { digest }),
    });
  const reject = () =>
    ask({
      title: "Reject this diff",
      content: [h("p", { class: "muted" }, "Nothing is committed. A retry asks for new answers."), reasonField()],
      confirm: "Reject",
      isDanger: true,
      done: "The rejection is queued.",
      submit: (form) => post(`${path}/reject`, { reason: reasonIn(form) }),
    });
  return [h("button", { onclick: reject }, "Reject"), h("button", { class: "primary", onclick: approve }, "Approve")];
}

function notices(run: Dossier): Child {
  const { outcome, error, approval, records, expired } = run;
  const last = records.at(-1);
  return [
    last?.kind.endsWith("-requested") &&
      notice("info", words(last.kind), "Asked for ", when(last.time), ", and not yet done."),
    last?.kind.endsWith("-not-applied") &&
      notice("warn", words(last.kind), typeof last.body.reason === "string" && capital(last.body.reason)),
    awaitsApproval(run) && approval
      ? notice(
          "info",
          "Nothing is committed until you approve",
          "Read the changes below. The request expires ",
          when(approval.expires),
          ".",
        )
      : error && notice(lookOf(outcome, error.code)[0], words(error.code), capital(error.message)),
    expired && notice("plain", "No longer kept", "This run's prompts, answers and diff have expired."),
  ];
}

function changesCard(run: Dossier): Child {
  const { diff, message, paths, commit, outcome } = run;
  if (outcome === "skipped")
    return card("Changes", null, empty(["It was skipped, since ", code(paths[0] ?? "its work"), " exists."]));
  if (!diff)
    return outcome === "unchanged" && card("Changes", null, empty("It changed no file, so there is no commit."));
  return card(
    commit ? "Changes" : "Proposed changes",
    null,
    message && h("div", { class: "message" }, h("h3", {}, "Commit message"), h("p", {}, message)),
    diffView(diff, awaitsApproval(run)),
  );
}

function stepsCard({ steps, outcome }: Dossier): Child {
  const none = outcome === "running" ? "The steps appear when the last has ended." : "No step is on record.";
  return card("Steps", null, steps.length > 0 ? timeline(steps) : empty(none));
}

function answersCard({ answers }: Dossier): Child {
  const exchanges = answers.map(({ step, question, answer, note }, i) =>
    h(
      "details",
      { id: `answer-${i}`, class: "exchange", open: i === answers.length - 1 },
      h("summary", {}, h("strong", {}, step), h("span", { class: "muted aside" }, note)),
      h("h3", {}, "Prompt"),
      block(question),
      h("h3", {}, "Answer"),
      block(answer),
    ),
  );
  return answers.length > 0 && card("Prompts and answers", null, exchanges);
}

function summaryCard({
  tenant,
  slot,
  started,
  ended,
  attempt,
  approval,
  usage,
  inputs,
  key,
  replaces,
  replaced_by,
}: Dossier): HTMLElement {
  const { input_tokens: sent, output_tokens: received } = usage;
  const other = (run: string) => link(runPath(tenant, run), code(run));
  const given = Object.entries(inputs).map(([name, value]) => h("li", {}, code(`${name}: ${JSON.stringify(value)}`)));
  return card(
    "Summary",
    null,
    facts(
      ["Slot", moment(slot)],
      [attempt > 1 || approval ? "Start to end" : "Took", ended && duration(Date.parse(ended) - Date.parse(started))],
      ["Attempts", attempt > 1 && String(attempt)],
      ["Tokens", sent + received > 0 ? `${number(sent)} in, ${number(received)} out` : muted("None")],
      ["Cost", usage.cost === null ? sent + received > 0 && muted("The route has no price") : cost(usage.cost)],
      ["Inputs", given.length > 0 && h("ul", {}, given)],
      ["Key", key && code(key)],
      [replaces?.mode === "revert" ? "Reverts" : "Redoes", replaces && other(replaces.run)],
      ["Replaced by", replaced_by && other(replaced_by)],
    ),
  );
}
