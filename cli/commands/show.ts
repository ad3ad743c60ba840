import { type Dossier, dossierOf } from "../../runtime/run/dossier.ts";
import { factsOf } from "../../tools/report/facts.ts";
import { toHtml } from "../../tools/report/html.ts";
import { withRun } from "../on-run.ts";
import { answer, type Common, colourDiff, indent, inert, paint, table, UsageError } from "../terminal.ts";

export default async function show(options: Common & { html?: boolean }, id: string): Promise<number> {
  if (options.html && options.json) throw new UsageError("give --html or --json, not both");
  const dossier = await withRun(options, id, dossierOf);
  answer(options, dossier, () => (options.html ? toHtml(dossier) : toText(dossier)));
  return 0;
}

function toText(dossier: Dossier): string {
  const { steps, answers, diff, message, event_body, expired } = dossier;
  const section = (title: string, body: string | null | false) =>
    body && `\n${paint("bold", inert(title))}\n${indent(body)}`;
  const sections = [
    factsOf(dossier)
      .map(([name, value]) => `${paint("dim", name.padEnd(11))}${inert(value).replaceAll("\n", `\n${" ".repeat(11)}`)}`)
      .join("\n"),
    section(
      "Steps",
      steps.length > 0 &&
        table([
          ["STEP", "KIND", "STATE", "MS"],
          ...steps.map(({ step, kind, state, ms }) => [step, kind, state, String(ms)]),
        ]),
    ),
    ...answers.flatMap(({ step, question, answer: text, note }) => [
      section(`${step}: asked`, inert(question)),
      section(`${step}: answered${note && ` (${note})`}`, inert(text)),
    ]),
    section("Commit message", message && inert(message)),
    section("Diff", diff && colourDiff(diff)),
    section("Event", event_body && inert(JSON.stringify(event_body, null, 2))),
    expired && "\nIts prompts, answers and diff have expired.",
  ];
  return sections.filter(Boolean).join("\n");
}
