import { isScalar } from "yaml";
import type { Validator } from "../generated/validator.ts";
import type { DataPath } from "../runtime/core/conform.ts";
import { formatProblems } from "../runtime/core/format-problems.ts";
import { isFields } from "../runtime/core/values.ts";
import { parseYaml, type YamlDocument } from "../runtime/core/yaml.ts";
import type { Compilation } from "./compilation.ts";
import { scalarFragment } from "./scalar.ts";
import { type Fragment, type SourceFile, type Span, wholeFile } from "./source.ts";

interface Document {
  file: SourceFile;
  yaml: YamlDocument;
  /** The places that have a reported mistake in or below them. */
  spoilt: Set<string>;
  /** The places that are themselves mistaken or misspelt. */
  broken: Set<string>;
}

const keyOf = (path: DataPath) => path.join("\0");

type Member<T> = T extends readonly (infer Item)[] ? Item : T extends object ? Exclude<T[keyof T], undefined> : never;

/** A value in a YAML file that knows where it stands, and whether it passed its schema. */
export class Field<T> {
  readonly value: T;
  private readonly document: Document;
  private readonly path: DataPath;

  constructor(document: Document, path: DataPath, value: T) {
    this.document = document;
    this.path = path;
    this.value = value;
  }

  get name(): string {
    return String(this.path.at(-1));
  }

  /** False if there is a mistake anywhere in it. Only then can `value` differ from its type. */
  get sound(): boolean {
    return !this.document.spoilt.has(keyOf(this.path));
  }

  /** Finding a node takes time, so spans and fragments do it only when a position is asked for. */
  get span(): Span {
    return this.spanAt([]);
  }

  get keySpan(): Span {
    return this.spanAt([], "key");
  }

  spanAt(below: DataPath, part?: "key"): Span {
    const { file, yaml } = this.document;
    return {
      fragment: { file, text: "", toFile: () => yaml.rangeAt([...this.path, ...below], part) },
      start: 0,
      end: 0,
    };
  }

  /** A scalar's text, for the expression parsers. */
  get fragment(): Fragment {
    const { file, yaml } = this.document;
    return scalarFragment(file, String(this.value), () => {
      const node = yaml.nodeAt(this.path);
      return isScalar(node) ? node : undefined;
    });
  }

  /** Whether the author gave this key, rightly or not. */
  mentions(key: keyof T & string): boolean {
    return this.value[key] !== undefined || this.document.broken.has(keyOf([...this.path, key]));
  }

  /** A key that the schema requires, of a sound field. */
  at<K extends keyof T & string>(key: K): Field<T[K]> {
    return new Field(this.document, [...this.path, key], this.value[key]);
  }

  /** A key, if it is given and sound. */
  get<K extends keyof T & string>(key: K): Field<Exclude<T[K], undefined>> | undefined {
    const field = this.open(key);
    return field?.sound ? field : undefined;
  }

  /** A key whose own form is right, though its members may have mistakes. */
  open<K extends keyof T & string>(key: K): Field<Exclude<T[K], undefined>> | undefined {
    const field = this.at(key) as Field<Exclude<T[K], undefined>>;
    return field.value === undefined || this.document.broken.has(keyOf(field.path)) ? undefined : field;
  }

  /** A list's items or a mapping's values. */
  members(): Field<Member<T>>[] {
    const entries = Array.isArray(this.value) ? [...this.value.entries()] : Object.entries(this.value ?? {});
    return entries.map(([key, value]) => new Field(this.document, [...this.path, key], value as Member<T>));
  }

  /** The same place, with its value narrowed by the caller. */
  as<U>(value: U): Field<U> {
    return new Field(this.document, this.path, value);
  }
}

const YAML_CODES = {
  syntax: "yaml-syntax",
  "unquoted-template": "unquoted-template",
  "unquoted-comma": "unquoted-comma",
} as const;

/** YAML reads `1.10` as the number 1.1, so the message alone would show something that the author did not write. */
function quotingHint(node: unknown, message: string): string {
  const isNumber = isScalar(node) && typeof node.value === "number";
  return isNumber && /must be [^"]*\btext\b/.test(message) ? `; put it in quotes: "${node.source}"` : "";
}

/** Parses and validates a file. What is sound in it can be compiled further, so that all its mistakes show at once. */
export function parseDocument<T>(
  compilation: Compilation,
  file: SourceFile,
  validate: Validator<T>,
): Field<T> | undefined {
  const yaml = parseYaml(file.text);
  const document: Document = { file, yaml, spoilt: new Set(), broken: new Set() };
  const root = new Field(document, [], yaml.value as T);
  const prefixes = (path: DataPath) =>
    Array.from({ length: path.length + 1 }, (_unset, length) => keyOf(path.slice(0, length)));

  function spoil(path: DataPath): void {
    document.broken.add(keyOf(path));
    for (const prefix of prefixes(path)) document.spoilt.add(prefix);
  }

  for (const { kind, message, path, start, end, limit } of yaml.problems) {
    const span = { fragment: wholeFile(file), start, end };
    if (kind === "limit") compilation.report("limit-exceeded", span, limit ?? "nesting");
    else compilation.report(YAML_CODES[kind], span, message);
    if (!path) return undefined;
    spoil(path);
  }
  if (validate(yaml.value)) return root;

  const misread = new Set(document.broken);
  for (const { kind, path, part, message, meant, inSchema } of formatProblems(validate.errors ?? [], yaml.value)) {
    if (prefixes(path).some((prefix) => misread.has(prefix))) continue;
    compilation.report(
      kind === "unknown-key" && inSchema && !meant ? "unsupported-keyword" : kind,
      root.spanAt(path, part),
      kind === "wrong-value" && !part ? message + quotingHint(yaml.nodeAt(path), message) : message,
    );
    spoil(kind === "missing-key" ? [...path, meant ?? ""] : path);
    if (kind === "unknown-key" && meant) spoil([...path.slice(0, -1), meant]);
  }
  return isFields(yaml.value) ? root : undefined;
}
