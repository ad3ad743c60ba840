import { join, posix } from "node:path";
import { parseDocument as parseEditable } from "yaml";
import { Compilation } from "../../compiler/compilation.ts";
import { arrange, type Diagnostic, isError } from "../../compiler/diagnostic.ts";
import { diskHost, filesIn, YAML_FILE } from "../../compiler/disk.ts";
import { type Field, parseDocument } from "../../compiler/parse.ts";
import { replaceFile } from "../../compiler/plans.ts";
import { compileById } from "../../compiler/project.ts";
import type { Expectation, Plan, TestCase, TestFile, TestFiles } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-test.js";
import { BLUEPRINTS } from "../../runtime/core/paths.ts";
import { mapValues, own } from "../../runtime/core/values.ts";
import { compareOutcome, comparePrompts, type Observed, runCase } from "./case.ts";
import type { Resolve } from "./world.ts";

export const TESTS = `${BLUEPRINTS}/tests`;
export const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: true } as const;

export interface CaseResult {
  blueprint: string;
  name: string;
  status: "passed" | "failed" | "updated";
  problems: string[];
}

export async function runTests(
  root: string,
  { only, update }: { only?: string; update?: boolean },
): Promise<{ cases: CaseResult[]; diagnostics: Diagnostic[] }> {
  const cases: CaseResult[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const path of filesIn(root, TESTS, YAML_FILE)) {
    const reading = new Compilation(path, diskHost(root));
    const document = reading.run((file) => parseDocument(reading, file, validate));
    const id = document?.get("blueprint")?.value ?? posix.basename(path).replace(YAML_FILE, "");
    if (only !== undefined && id !== only) continue;
    const compiled = document?.sound ? compileById(root, id) : undefined;
    if (document?.sound && !compiled)
      reading.report(
        "wrong-value",
        document.at("blueprint").span,
        `there is no blueprint "${id}"; name one under blueprint`,
      );
    const resolve = document?.sound ? loadFixtures(reading, document) : undefined;
    diagnostics.push(...reading.diagnostics, ...(compiled?.diagnostics.filter(isError) ?? []));
    if (document && resolve && compiled?.plan && !reading.failed)
      cases.push(...(await runFile(root, reading, path, document.value, compiled.plan, resolve, update)));
  }
  return { cases, diagnostics: arrange(diagnostics) };
}

/** Loads every `{ file }` at once, so that a missing one is reported where it is named. */
function loadFixtures(reading: Compilation, document: Field<TestFile>): Resolve {
  const texts = new Map<string, string>();
  const ofCase = (each: Field<TestCase>) => [
    each.get("files"),
    ...(each.get("history")?.members() ?? []).map((commit) => commit.get("files")),
    ...(each.get("as_of")?.members() ?? []),
  ];
  const cases = document.at("cases").members();
  const load = (files: Field<TestFiles> | undefined, mustExist: boolean) => {
    for (const { value, span } of files?.members() ?? []) {
      const path = value && typeof value === "object" ? reading.resolve(value.file, span) : undefined;
      if (path && value && typeof value === "object")
        texts.set(value.file, reading.load(path, mustExist ? span : undefined)?.text ?? "");
    }
  };
  for (const files of [document.get("files"), ...cases.flatMap(ofCase)]) load(files, true);
  // An expected file may be yet to be written by --update.
  for (const each of cases) load(each.get("expect")?.get("files"), false);
  return (files = {}) =>
    mapValues(files, (value) => (value && typeof value === "object" ? (texts.get(value.file) ?? "") : value));
}

async function runFile(
  root: string,
  reading: Compilation,
  path: string,
  file: TestFile,
  plan: Plan,
  resolve: Resolve,
  update = false,
): Promise<CaseResult[]> {
  const editable = update ? parseEditable(reading.files.get(path)?.text ?? "") : undefined;
  const results: CaseResult[] = [];
  for (const [i, testCase] of file.cases.entries()) {
    const { name, expect } = testCase;
    const { observed, asked } = await runCase(plan, testCase, file.files, resolve);
    const differences = expect
      ? compareOutcome(expect, observed, resolve)
      : ["it expects nothing; blueplan test --update writes down what comes out"];
    const unmet = comparePrompts(expect ?? {}, asked);
    // A case that lacks an answer is incomplete, which is no outcome to expect.
    const rewrites = editable && differences.length > 0 && observed.error?.code !== "answer-missing";
    if (rewrites)
      editable.setIn(
        ["cases", i, "expect"],
        editable.createNode(
          expectationOf(observed, expect, (reference, text) => replaceFile(join(root, TESTS, reference), text)),
        ),
      );
    const problems = [
      ...(rewrites && !expect ? [] : !expect && observed.error ? compareOutcome({}, observed, resolve) : differences),
      ...unmet,
    ];
    results.push({
      blueprint: plan.id,
      name,
      problems,
      status: rewrites && unmet.length === 0 ? "updated" : problems.length > 0 ? "failed" : "passed",
    });
  }
  if (editable && results.some(({ status }) => status !== "passed"))
    replaceFile(join(root, path), editable.toString(YAML_STYLE));
  return results;
}

/** A file that was expected by reference stays so, and the file that it refers to is rewritten. */
function expectationOf(
  observed: Observed,
  old: Expectation | undefined,
  rewrite: (reference: string, text: string) => void,
): Expectation {
  const files = mapValues(observed.files ?? {}, (text, path) => {
    const was = own(old?.files, path);
    if (text === null || !was || typeof was === "string") return text;
    rewrite(was.file, text);
    return was;
  });
  return { ...observed, ...(observed.files && { files }), ...(old?.prompts && { prompts: old.prompts }) };
}
