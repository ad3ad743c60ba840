// What proves a run: its plan, commit, event and ledger records.
import type { Dossier } from "../../../../runtime/run/dossier.ts";
import { h } from "../dom.ts";
import { count, moment, short, words } from "../format.ts";
import { block, card, code, facts, muted } from "./basics.ts";

const digest = (text: string | null | undefined) => text && h("code", { title: text }, short(text));
const clock = (time: string) => new Date(time).toLocaleTimeString("en-GB");

export function evidenceCard({
  plan,
  base,
  commit,
  approval,
  published,
  event,
  event_body,
}: Dossier): HTMLElement | null {
  if (!plan) return null;
  const request = published?.pull_request;
  return card(
    "Evidence",
    null,
    facts(
      ["Plan", digest(plan)],
      ["Base", digest(base)],
      ["Diff", digest(approval?.digest)],
      ["Approved by", approval?.by],
      ["Commit", digest(commit)],
      ["Published", published && [code(published.ref), ` on ${published.remote}`]],
      [
        "Pull request",
        // The address is the forge's word, and could be of any scheme.
        request &&
          h("a", { href: /^https?:\/\//.test(request.url) && request.url, rel: "noreferrer" }, `#${request.number}`),
      ],
      ["Event", event && [code(event.type), " ", muted(event.state === "kept" ? "kept in the ledger" : event.state)]],
    ),
    event_body &&
      h("details", { id: "event" }, h("summary", {}, "The event's body"), block(JSON.stringify(event_body, null, 2))),
  );
}

export function ledgerCard({ records }: Dossier): HTMLElement {
  const rows = records.map(({ seq, time, kind, hash, body }) =>
    h(
      "details",
      { id: `record-${seq}` },
      h(
        "summary",
        {},
        words(kind),
        typeof body.by === "string" && muted(` by ${body.by}`),
        h("span", { class: "muted aside", title: moment(time) }, clock(time)),
      ),
      block(JSON.stringify({ seq, time, hash, body }, null, 2)),
    ),
  );
  return card("Ledger", muted(count(records.length, "record")), rows);
}
