// Reads a test file, with the fixtures that it refers to.
import { posix } from "node:path";
import { Compilation } from "../../compiler/compilation.ts";
import { diskHost, filesIn, YAML_FILE } from "../../compiler/disk.ts";
import { type Field, parseDocument } from "../../compiler/parse.ts";
import type { TestCase, TestFile, TestFiles } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-test.js";
import { BLUEPRINTS } from "../../runtime/core/paths.ts";
import { mapValues } from "../../runtime/core/values.ts";
import type { Resolve } from "./world.ts";

export const TESTS = `${BLUEPRINTS}/tests`;
export const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: true } as const;

export interface LoadedTests {
  path: string;
  blueprint: string;
  reading: Compilation;
  /** Absent unless the file has the right form. */
  document?: Field<TestFile>;
  resolve: Resolve;
  /** The fixtures that its cases start from, as paths from the root. */
  inputs: string[];
}

export const loadTests = (root: string): LoadedTests[] =>
  filesIn(root, TESTS, YAML_FILE).map((path) => loadFile(root, path));

function loadFile(root: string, path: string): LoadedTests {
  const reading = new Compilation(path, diskHost(root));
  const parsed = reading.run((file) => parseDocument(reading, file, validate));
  const blueprint = parsed?.get("blueprint")?.value ?? posix.basename(path).replace(YAML_FILE, "");
  const document = parsed?.sound ? parsed : undefined;
  const cases = document?.at("cases").members() ?? [];
  const names = new Set<string>();
  for (const { value, span } of cases.map((each) => each.at("name"))) {
    if (names.has(value)) reading.report("wrong-value", span, `an earlier case is already named "${value}"`);
    names.add(value);
  }
  return { path, blueprint, reading, document, ...loadFixtures(reading, document?.get("files"), cases) };
}

/** Loads every `{ file }` at once, so that a missing one is reported where it is named. */
function loadFixtures(
  reading: Compilation,
  shared: Field<TestFiles> | undefined,
  cases: Field<TestCase>[],
): Pick<LoadedTests, "resolve" | "inputs"> {
  const texts = new Map<string, string>();
  const ofCase = (each: Field<TestCase>) => [
    each.get("files"),
    ...(each.get("history")?.members() ?? []).map((commit) => commit.get("files")),
    ...(each.get("as_of")?.members() ?? []),
  ];
  const load = (files: Field<TestFiles> | undefined, mustExist: boolean) =>
    (files?.members() ?? []).flatMap(({ value, span }) => {
      if (!value || typeof value !== "object") return [];
      const path = reading.resolve(value.file, span);
      if (path) texts.set(value.file, reading.load(path, mustExist ? span : undefined)?.text ?? "");
      return path ?? [];
    });
  const inputs = [shared, ...cases.flatMap(ofCase)].flatMap((files) => load(files, true));
  // An expected file may be yet to be written by --update.
  for (const each of cases) load(each.get("expect")?.get("files"), false);
  return {
    inputs,
    resolve: (files = {}) =>
      mapValues(files, (value) => (value && typeof value === "object" ? (texts.get(value.file) ?? "") : value)),
  };
}
