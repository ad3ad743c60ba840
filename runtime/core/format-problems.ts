// Turns Ajv's errors about a hand-written file into one plain problem for each mistake.
import type { ErrorObject } from "ajv";
import { type DataPath, describePath } from "./conform.ts";
import { closest, suggest } from "./suggest.ts";
import { describeChoices, either } from "./types.ts";
import { isFields, own, quote, type Value } from "./values.ts";

export interface FormatProblem {
  kind: "unknown-key" | "missing-key" | "wrong-value";
  path: DataPath;
  part?: "key";
  message: string;
  /** The key that is missing, or that an unknown one was likely meant to be. */
  meant?: string;
  /** The key stands in a tenant's own JSON Schema. */
  inSchema?: boolean;
}

const NOUNS: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  null: "empty",
};

const ONLY_SUMMARIES = new Set(["anyOf", "propertyNames", "discriminator"]);

export function formatProblems(all: readonly ErrorObject[], root: Value): FormatProblem[] {
  const byPlace = new Map<string, ErrorObject[]>();
  const hasErrorsBelow = new Set<string>();
  for (const error of all) {
    const place = error.instancePath;
    if (!byPlace.get(place)?.push(error)) byPlace.set(place, [error]);
    for (let cut = place.indexOf("/"); cut !== -1; cut = place.indexOf("/", cut + 1))
      hasErrorsBelow.add(place.slice(0, cut));
  }
  const problems = [...byPlace].flatMap(([place, siblings]) => {
    const here = siblings.filter(({ keyword }) => !ONLY_SUMMARIES.has(keyword));
    const [first] = here;
    if (!first) return [];
    const path = toPath(place, root);
    const isCollection = typeof first.data === "object" && first.data !== null;
    const mistyped = here.filter(({ keyword }) => keyword === "type");
    const others = here.filter(({ keyword }) => keyword !== "type" && !(keyword === "enum" && isCollection));
    // Where several forms are allowed, the form that the author chose is the one whose type fits.
    const choseAForm = siblings.some(({ keyword }) => keyword === "anyOf");
    if (choseAForm && hasErrorsBelow.has(place) && others.length === 0) return [];
    if (others.length > 0 && (choseAForm || mistyped.length === 0))
      return others.flatMap((error) => describeError(error, path, siblings));
    if (mistyped.length === 0) return describeError(first, path, siblings);
    const kinds = [...new Set(mistyped.flatMap(({ params }) => params.type))].map((type) => NOUNS[type] ?? type);
    return [wrong(path, `must be ${either(kinds)}, not ${first.data === null ? "empty" : quote(first.data)}`)];
  });
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

/** On one line, for data that is no file and has no positions. `whole` is what to call it. */
export const describeProblems = (all: readonly ErrorObject[], root: Value, whole: string): string =>
  formatProblems(all, root)
    .map(({ message }) => message.replace("the file", whole))
    .join("; ");

function toPath(pointer: string, root: Value): DataPath {
  let holder: Value | undefined = root;
  return pointer
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const inList = Array.isArray(holder);
      holder = Array.isArray(holder) ? holder[Number(key)] : isFields(holder) ? own(holder, key) : undefined;
      return inList ? Number(key) : key;
    });
}

const nameOf = (path: DataPath) => describePath(path.slice(typeof path.at(-1) === "number" ? -2 : -1)) || "the file";
const wrong = (path: DataPath, problem: string): FormatProblem => ({
  kind: "wrong-value",
  path,
  message: `${nameOf(path)} ${problem}`,
});

function describeError(error: ErrorObject, path: DataPath, siblings: readonly ErrorObject[]): FormatProblem[] {
  const { keyword, params, parentSchema, data } = error;
  const keys = Object.keys(parentSchema?.properties ?? {});
  switch (keyword) {
    case "additionalProperties": {
      const key: string = params.additionalProperty;
      const [meant, inSchema] = [closest(key, keys), keys.includes("additionalProperties")];
      const message =
        inSchema && !meant
          ? `the checker does not understand ${quote(key)}; it knows ${keys.join(", ")}`
          : `${nameOf(path)} has no key ${quote(key)}${suggest(key, keys)}`;
      return [{ kind: "unknown-key", path: [...path, key], part: "key", message, meant, inSchema }];
    }
    case "required": {
      const misspelt = siblings.some(
        (other) =>
          other.keyword === "additionalProperties" &&
          closest(other.params.additionalProperty, keys) === params.missingProperty,
      );
      return misspelt
        ? []
        : [
            {
              kind: "missing-key",
              path,
              part: "key",
              meant: params.missingProperty,
              message: `${nameOf(path)} needs the key "${params.missingProperty}"`,
            },
          ];
    }
    case "enum": {
      const allowed = params.allowedValues.filter((value: unknown) => value !== null);
      const meant = typeof data === "string" && closest(data, allowed.map(String));
      return [
        wrong(
          path,
          meant
            ? `cannot be ${quote(data)}; did you mean "${meant}"?`
            : `must be ${describeChoices(allowed)}, not ${quote(data)}`,
        ),
      ];
    }
    case "const":
      return [wrong(path, `must be ${quote(params.allowedValue)}, not ${quote(data)}`)];
    case "pattern": {
      const problem = `must be ${parentSchema?.patternErrorMessage}`;
      // A pattern on a mapping's keys is reported at the mapping.
      const isKey = siblings.some((other) => other.keyword === "propertyNames" && other.params.propertyName === data);
      return isKey
        ? [
            {
              kind: "wrong-value",
              path: [...path, String(data)],
              part: "key",
              message: `the name ${quote(data)} ${problem}`,
            },
          ]
        : [wrong(path, `${problem}, not ${quote(data)}`)];
    }
    case "minProperties":
    case "maxProperties":
      return [wrong(path, `must have exactly one of ${either(keys)}`)];
    case "minLength":
      return [wrong(path, "must not be empty")];
    default:
      return [wrong(path, String(error.message).replace("NOT", "not"))];
  }
}
