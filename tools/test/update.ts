// What `test --update` may overwrite, and how it edits a test file.
import { posix } from "node:path";
import { type Document, isNode, type Node, parseDocument, visit } from "yaml";
import { compileBlueprint } from "../../compiler/blueprint.ts";
import { diskHost } from "../../compiler/disk.ts";
import { blueprintFiles } from "../../compiler/project.ts";
import type { Expectation, TestFile } from "../../generated/formats.ts";
import { mapValues, own } from "../../runtime/core/values.ts";
import { parseYaml } from "../../runtime/core/yaml.ts";
import type { Observed } from "./case.ts";
import { type LoadedTests, TESTS, YAML_STYLE } from "./test-file.ts";

/** Gives the reason why a path must be left alone, if there is one. */
export type Guard = (path: string) => string | undefined;

export function guardSources(root: string, tests: readonly LoadedTests[]): Guard {
  const host = diskHost(root);
  const sources = blueprintFiles(root).flatMap((path) => compileBlueprint(path, host).dependencies);
  // Some file systems ignore case.
  const among = (paths: string[], path: string) => paths.some((each) => each.toLowerCase() === path.toLowerCase());
  const inputs = tests.flatMap((each) => each.inputs);
  return (path) => {
    if (!path.startsWith(`${TESTS}/`)) return `it is outside ${TESTS}`;
    if (posix.dirname(path) === TESTS && /\.ya?ml$/i.test(path)) return "it would be read as a test file";
    if (among(sources, path)) return "it is a source of a blueprint";
    return among(inputs, path) ? "a case starts from it" : undefined;
  };
}

/** How a file that is still there was expected, if that was by reference. */
function referenceTo(path: string, text: string | null, expected: Expectation | undefined) {
  const was = own(expected?.files, path);
  return text !== null && was && typeof was === "object" ? was : undefined;
}

/** The files that an expectation refers to, as paths from the root, each with the text that came out for it. */
export function referencedTexts(observed: Observed, expected: Expectation | undefined): [string, string][] {
  return Object.entries(observed.files ?? {}).flatMap(([path, text]) => {
    const reference = referenceTo(path, text, expected);
    return reference ? [[posix.join(TESTS, reference.file), text ?? ""]] : [];
  });
}

/** A file that was expected by reference stays so. */
export function expectationOf(observed: Observed, old: Expectation | undefined): Expectation {
  const files = mapValues(observed.files ?? {}, (text, path) => referenceTo(path, text, old) ?? text);
  return { ...observed, ...(observed.files && { files }), ...(old?.prompts && { prompts: old.prompts }) };
}

/** The test file's text with one expectation for each case. Those that it already has stay as they are written. */
export function withExpectations(text: string, wanted: readonly (Expectation | undefined)[]): string {
  const document = parseDocument(text);
  const read = (yaml: string) => (parseYaml(yaml).value as unknown as TestFile).cases;
  let current = read(text);
  for (const [i, expectation] of wanted.entries()) {
    if (!expectation || JSON.stringify(expectation) === JSON.stringify(current[i]?.expect)) continue;
    const path = ["cases", i, "expect"];
    const old = document.getIn(path, true);
    if (isNode(old)) expandAliasesInto(document, old);
    document.setIn(path, document.createNode(expectation, { aliasDuplicateObjects: false }));
    // Later cases may merge this one in, and would inherit the change.
    const edited = document.getIn(["cases", i]);
    if (isNode(edited) && edited.anchor) current = read(document.toString(YAML_STYLE));
  }
  return document.toString(YAML_STYLE);
}

/** A node that is replaced takes its anchors with it, so whatever refers to them gets its own copy. */
function expandAliasesInto(document: Document, replaced: Node): void {
  const anchored = new Set<unknown>();
  visit(replaced, {
    Value(_key, node) {
      if (node.anchor) anchored.add(node);
    },
  });
  if (anchored.size === 0) return;
  visit(document, {
    Alias(_key, alias) {
      const target = alias.resolve(document);
      if (!target || !anchored.has(target)) return undefined;
      const copy = target.clone() as Node;
      visit(copy, {
        Value(_inner, node) {
          node.anchor = undefined;
        },
      });
      return copy;
    },
  });
}
