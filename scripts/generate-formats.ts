// Makes the types and validators in generated/ from schemas/.
import { readdirSync, readFileSync } from "node:fs";
import { _, Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from schemas/ by `npm run generate`. Do not edit.\n";
const names = readdirSync("schemas").map((file) => file.replace(".schema.json", ""));
const schemaText = (name: string) => readFileSync(`schemas/${name}.schema.json`, "utf8");

/** People write these by hand, so their validators collect every error, with the schema at hand for suggestions. */
const HAND_WRITTEN = new Set(["blueprint", "module", "profile", "test", "lock", "task", "request"]);

function validator(name: string): string {
  const handWritten = HAND_WRITTEN.has(name);
  const ajv = new Ajv({
    code: { source: true, esm: true, lines: true, formats: _`{}` },
    allErrors: handWritten,
    verbose: handWritten,
    inlineRefs: false,
    discriminator: true,
    allowUnionTypes: true,
    // Counting code units needs no helper from Ajv, so the validators import nothing.
    unicode: false,
    logger: false,
    keywords: ["tsType", "patternErrorMessage"],
    schemas: names.map((each) => JSON.parse(schemaText(each), withoutProse)),
  });
  return BANNER + standalone.default(ajv, { validate: `${name}.schema.json` });
}

function withoutProse(key: string, value: unknown): unknown {
  return (key === "description" || key === "title") && typeof value === "string" ? undefined : value;
}

/** One flat set of definitions, so that a type shared by several formats is declared once. */
async function types(): Promise<string> {
  const definitions: Record<string, object> = {};
  for (const name of names) {
    const { definitions: own, $id: _id, ...root } = JSON.parse(schemaText(name), flattenForTypes);
    Object.assign(definitions, own, { [root.title]: root });
  }
  const source = await compile({ definitions, additionalProperties: false }, "Formats", {
    bannerComment: "",
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 120 },
  });
  const json = "export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };\n";
  return BANNER + json + source.replace(/^(\/\*\*\n)? \* This interface was .*\n.*\n( \*\/\n)?/gm, keepCommentEnds);
}

function keepCommentEnds(_whole: string, opening: string | undefined, closing: string | undefined): string {
  return opening ? "" : (closing ?? "");
}

/** A described $ref would otherwise be declared again under a numbered name. */
function flattenForTypes(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("oneOf" in value) return { oneOf: value.oneOf };
  if (!("$ref" in value)) return value;
  const { $ref, ...rest } = value;
  return { ...rest, tsType: String($ref).replace(/.*\//, "") };
}

export async function formatFiles(): Promise<Record<string, string>> {
  const files: Record<string, string> = { "generated/formats.ts": await types() };
  for (const name of names.filter((each) => each !== "event")) {
    const { title } = JSON.parse(schemaText(name));
    files[`generated/validate-${name}.js`] = validator(name);
    files[`generated/validate-${name}.d.ts`] =
      `${BANNER}import type { ${title} } from "./formats.ts";\nimport type { Validator } from "./validator.ts";\n` +
      `export const validate: Validator<${title}>;\n`;
  }
  files["generated/validator.ts"] =
    `${BANNER}import type { ErrorObject } from "ajv";\n` +
    "export type Validator<T> = ((data: unknown) => data is T) & { errors?: ErrorObject[] | null };\n";
  return files;
}
