import { type BlueprintChange, diffAuthority, toMarkdown } from "../../tools/authority-diff.ts";
import { asText } from "../diagnostics.ts";
import { answer, type Common, inert, paint } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default async function diff(
  options: Common & { format?: string; failOnWidening?: boolean },
  revision: string,
): Promise<number> {
  const root = projectRoot(options);
  const { blueprints, diagnostics } = await diffAuthority(root, revision);
  if (diagnostics.length > 0) {
    answer(
      options,
      { diagnostics },
      () => `${asText(root, diagnostics)}\nauthority cannot be compared until the blueprints compile`,
    );
    return 1;
  }
  const widened = blueprints.some(({ changes }) => changes.some(({ kind }) => kind === "wider"));
  answer(options, { widened, blueprints }, () =>
    options.format === "markdown" ? toMarkdown(blueprints) : toText(blueprints),
  );
  return widened && options.failOnWidening ? 1 : 0;
}

const MARKS = { wider: ["red", "+"], narrower: ["green", "-"], other: ["dim", "~"] } as const;

function toText(blueprints: readonly BlueprintChange[]): string {
  const lines = blueprints.flatMap(({ id, status, changes }) => [
    `${paint("bold", inert(id))} (${status})`,
    ...changes.map(({ kind, message }) => `  ${paint(MARKS[kind][0], `${MARKS[kind][1]} ${inert(message)}`)}`),
  ]);
  return lines.join("\n") || "no plan has changed";
}
