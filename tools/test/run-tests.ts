import { join } from "node:path";
import { arrange, type Diagnostic, isError } from "../../compiler/diagnostic.ts";
import { replaceFile } from "../../compiler/plans.ts";
import { compileById } from "../../compiler/project.ts";
import type { Expectation, Plan, TestCase } from "../../generated/formats.ts";
import { normaliseSource } from "../../runtime/core/plan.ts";
import { checksNothing, compareOutcome, comparePrompts, type Observed, runCase, strayAnswers } from "./case.ts";
import { type LoadedTests, loadTests } from "./test-file.ts";
import { expectationOf, type Guard, guardSources, referencedTexts, withExpectations } from "./update.ts";

export interface CaseResult {
  blueprint: string;
  name: string;
  status: "passed" | "failed" | "updated";
  problems: string[];
}

interface Trial {
  testCase: TestCase;
  observed: Observed;
  /** What --update can put right. */
  differences: string[];
  /** What only the author can. */
  mistakes: string[];
}

export async function runTests(
  root: string,
  { only, update }: { only?: string; update?: boolean },
): Promise<{ cases: CaseResult[]; diagnostics: Diagnostic[] }> {
  const cases: CaseResult[] = [];
  const diagnostics: Diagnostic[] = [];
  const all = loadTests(root);
  const guard = update ? guardSources(root, all) : undefined;
  for (const tests of all) {
    const { blueprint, reading, document } = tests;
    if (only !== undefined && blueprint !== only) continue;
    const compiled = document && compileById(root, blueprint);
    if (document && !compiled)
      reading.report(
        "wrong-value",
        document.at("blueprint").span,
        `there is no blueprint "${blueprint}"; name one under blueprint`,
      );
    diagnostics.push(...reading.diagnostics, ...(compiled?.diagnostics.filter(isError) ?? []));
    if (!document || !compiled?.plan || reading.failed) continue;
    const trials: Trial[] = [];
    for (const testCase of document.value.cases) trials.push(await tryCase(compiled.plan, testCase, tests));
    const updated = guard ? rewrite(root, tests, trials, guard) : [];
    cases.push(...trials.map((trial) => resultOf(tests, trial, updated.includes(trial))));
  }
  return { cases, diagnostics: arrange(diagnostics) };
}

async function tryCase(plan: Plan, testCase: TestCase, { document, resolve }: LoadedTests): Promise<Trial> {
  const { expect = {} } = testCase;
  const { observed, asked } = await runCase(plan, testCase, document?.value.files, resolve);
  const differences = compareOutcome(expect, observed, resolve);
  if (differences.length === 0 && checksNothing(expect))
    differences.push("it expects nothing; blueplan test --update writes down what comes out");
  const mistakes = [...strayAnswers(plan, testCase), ...comparePrompts(expect, asked)];
  return { testCase, observed, differences, mistakes };
}

function resultOf({ blueprint }: LoadedTests, trial: Trial, isUpdated: boolean): CaseResult {
  const { testCase, differences, mistakes } = trial;
  const problems = [...(isUpdated && checksNothing(testCase.expect ?? {}) ? [] : differences), ...mistakes];
  const status = isUpdated && mistakes.length === 0 ? "updated" : problems.length > 0 ? "failed" : "passed";
  return { blueprint, name: testCase.name, problems, status };
}

/** Writes down what came out, and gives the trials for which it did. A refusal joins a trial's mistakes. */
function rewrite(root: string, { path, reading }: LoadedTests, trials: Trial[], guard: Guard): Trial[] {
  const textsOf = ({ observed, testCase }: Trial) => referencedTexts(observed, testCase.expect);
  const everyText = trials.flatMap(textsOf);
  const staleIn = (trial: Trial) =>
    textsOf(trial).filter(([file, text]) => reading.files.get(file)?.text !== normaliseSource(text));
  const isContested = (file: string, text: string) => everyText.some(([other, its]) => other === file && its !== text);

  const updated: Trial[] = [];
  for (const trial of trials) {
    // A case that lacks an answer is incomplete, which is no outcome to expect.
    if (trial.differences.length === 0 || trial.observed.error?.code === "answer-missing") continue;
    const refusals = staleIn(trial).flatMap(([file, text]) => {
      const reason = guard(file) ?? (isContested(file, text) ? "it is expected to hold different texts" : undefined);
      return reason ? [`--update does not overwrite ${file}, since ${reason}`] : [];
    });
    trial.mistakes.push(...refusals);
    if (refusals.length === 0) updated.push(trial);
  }
  if (updated.length === 0) return [];
  const expectations = trials.map((trial): Expectation | undefined =>
    updated.includes(trial) ? expectationOf(trial.observed, trial.testCase.expect) : trial.testCase.expect,
  );
  const edited = withExpectations(reading.files.get(path)?.text ?? "", expectations);
  for (const [file, text] of [...updated.flatMap(staleIn), [path, edited] as const])
    replaceFile(join(root, file), text);
  return updated;
}
