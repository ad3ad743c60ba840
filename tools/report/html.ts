// A run as one page: no script, nothing fetched, every value escaped, and the same bytes each time.
import { escapeHtml } from "../../runtime/core/escape.ts";
import { digest } from "../../runtime/core/plan.ts";
import type { Dossier } from "../../runtime/run/dossier.ts";
import { factsOf } from "./facts.ts";

const STYLE = `
:root { color-scheme: light dark; --muted: #5d6675; --line: #dde1e8; --panel: #f6f7f9; --good: #14713d; --bad: #b3261e; --wait: #8a5a00; }
@media (prefers-color-scheme: dark) { :root { --muted: #9aa4b2; --line: #333a45; --panel: #1b1f26; --good: #6fd69b; --bad: #ff9288; --wait: #f0c060; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: .95rem; margin: 1rem 0 .25rem; }
h1 span { font-size: .9rem; vertical-align: middle; padding: .15rem .6rem; border: 1px solid; border-radius: 1rem; white-space: nowrap; color: var(--good); }
h1 .failed, h1 .blocked { color: var(--bad); } h1 .pending, h1 .running { color: var(--wait); }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .3rem 1rem .3rem 0; border-bottom: 1px solid var(--line); }
th, footer, small { color: var(--muted); font-weight: normal; } td { white-space: pre-wrap; } td:last-child { overflow-wrap: anywhere; }
td, pre, code { font: 13px/1.6 ui-monospace, monospace; }
pre { background: var(--panel); padding: .75rem 1rem; border-radius: .4rem; margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
ins { color: var(--good); text-decoration: none; } del { color: var(--bad); text-decoration: none; }
footer { margin-top: 2rem; font-size: 13px; overflow-wrap: anywhere; }
`;

const block = (text: string) => `<pre>${escapeHtml(text)}</pre>`;
const cells = (tag: string, texts: string[]) => texts.map((text) => `<${tag}>${escapeHtml(text)}</${tag}>`).join("");
const table = (header: string[], rows: string[][]) =>
  `<table><tr>${cells("th", header)}</tr>\n${rows.map((row) => `<tr>${cells("td", row)}</tr>\n`).join("")}</table>`;
const section = (title: string, body: string | null | false) => (body ? `<h2>${title}</h2>\n${body}\n` : "");

export function toHtml(dossier: Dossier): string {
  const { run, blueprint, outcome, steps, answers, message, diff, event_body, records, expired } = dossier;
  const exchanges = answers.map(
    ({ step, question, answer, note }) =>
      `<h3>${escapeHtml(step)}: asked</h3>${block(question)}\n<h3>${escapeHtml(step)}: answered <small>${escapeHtml(note)}</small></h3>${block(answer)}`,
  );
  const main = [
    `<main>\n<h1>${escapeHtml(blueprint)} <span class="${outcome}">${outcome}</span></h1>\n`,
    `<table>${factsOf(dossier)
      .map(([name, value]) => `<tr>${cells("th", [name])}${cells("td", [value])}</tr>\n`)
      .join("")}</table>\n`,
    expired ? "<p>Its prompts, answers and diff have expired.</p>\n" : "",
    section(
      "Steps",
      steps.length > 0 &&
        table(
          ["step", "kind", "state", "ms"],
          steps.map(({ step, kind, state, ms }) => [step, kind, state, String(ms)]),
        ),
    ),
    section("Questions and answers", exchanges.join("\n")),
    section("Commit message", message && block(message)),
    section(
      "Diff",
      diff && `<pre>${escapeHtml(diff).replace(/^\+.*/gm, "<ins>$&</ins>").replace(/^-.*/gm, "<del>$&</del>")}</pre>`,
    ),
    section("Event", event_body && block(JSON.stringify(event_body, null, 2))),
    section(
      "Ledger",
      table(
        ["record", "time", "kind", "hash"],
        records.map(({ seq, time, kind, hash }) => [String(seq), time, kind, hash]),
      ),
    ),
    "</main>",
  ].join("");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(`${blueprint}, run ${run}`)}</title>
<style>${STYLE}</style>
${main}
<footer>Digest of this page's main element: <code>${digest(main)}</code></footer>
</html>
`;
}
