import { runTests } from "../../tools/test/run-tests.ts";
import { asText } from "../diagnostics.ts";
import { answer, type Common, colourDiff, indent, inert, paint, UsageError } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default async function test(
  options: Common & { update?: boolean; save?: string },
  id?: string,
): Promise<number> {
  const root = projectRoot(options);
  if (options.save) return save(options, root, options.save);
  const { cases, diagnostics } = await runTests(root, { only: id, update: options.update });
  if (cases.length + diagnostics.length === 0)
    throw new UsageError(`there is no test case${id ? ` for "${id}"` : ""} in blueprints/tests`);

  const failed = cases.filter(({ status }) => status === "failed").length;
  const marks = { passed: paint("green", "✓"), updated: paint("yellow", "updated"), failed: paint("red", "✗") };
  answer(options, { passed: cases.length - failed, failed, cases, diagnostics }, () =>
    [
      asText(root, diagnostics),
      ...cases.flatMap(({ blueprint, name, status, problems }) => [
        `${marks[status]} ${inert(`${blueprint}: ${name}`)}`,
        ...problems.map((problem) => indent(colourDiff(problem), "    ")),
      ]),
      `${cases.length - failed} passed, ${failed} failed${diagnostics.length > 0 ? ", and some could not run" : ""}`,
    ]
      .filter(Boolean)
      .join("\n"),
  );
  return failed + diagnostics.length > 0 ? 1 : 0;
}

async function save(options: Common, root: string, id: string): Promise<number> {
  const [{ withRun }, { saveCase }] = await Promise.all([
    import("../on-run.ts"),
    import("../../tools/test/save-case.ts"),
  ]);
  const saved = await withRun(options, id, (session, run) => saveCase(root, session, run));
  answer(
    options,
    saved,
    () => `added "${saved.name}" to ${saved.file}\nIt holds the run's files and answers; read it before you commit it.`,
  );
  return 0;
}
