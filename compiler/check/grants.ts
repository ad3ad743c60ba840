import type { Expr, Part, Paths } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import {
  ANY_NAME,
  ANY_TEXT,
  Automaton,
  exactly,
  exampleOf,
  globs,
  type Pattern,
  parseGlob,
} from "../../runtime/core/glob.ts";
import { pathProblem } from "../../runtime/core/paths.ts";
import { type Fields, own } from "../../runtime/core/values.ts";
import type { Compilation } from "../compilation.ts";
import { constantOf } from "../language/builder.ts";
import type { Field } from "../parse.ts";
import type { Span } from "../source.ts";
import type { TypeOf } from "./narrow.ts";

type Access = "read" | "write";

const DIGITS = "[0-9][0-9]";
const SHAPES = new Map([
  ["date", `${DIGITS}${DIGITS}-${DIGITS}-${DIGITS}`],
  ["run.year", DIGITS + DIGITS],
  ["run.month", DIGITS],
  ["run.day", DIGITS],
  ["run.week", `${DIGITS}${DIGITS}-W${DIGITS}`],
]);

/** Holds the paths that steps use against those that the blueprint declares, and notes which globs are needed. */
export class PathGrants {
  private readonly compilation: Compilation;
  private readonly declared: Record<Access, Field<string>[]>;
  /** With a mistake in `paths`, nothing can be said about what it covers. */
  private readonly known: boolean;
  private readonly needed = new Set<Field<string>>();

  constructor(compilation: Compilation, paths: Field<Paths> | undefined, mentioned: boolean) {
    this.compilation = compilation;
    this.declared = { read: paths?.get("read")?.members() ?? [], write: paths?.get("write")?.members() ?? [] };
    const valid = [...this.declared.read, ...this.declared.write].map((glob) => this.compile(glob));
    this.known = (paths !== undefined || !mentioned) && valid.every(Boolean);
  }

  get unused(): Field<string>[] {
    return [...this.declared.read, ...this.declared.write].filter((glob) => !this.needed.has(glob));
  }

  /** A path template is a mistake only if no value can make it match. The runtime checks each real path. */
  usePath(template: Expr, source: Field<string>, access: Access, typeOf: TypeOf, constants: Fields = {}): void {
    const parts = partsOf(template).map((part) => fillIn(part, constants));
    const isLiteral = parts.every((part) => typeof part === "string");
    const [path, shown] = [{ text: parts }, isLiteral ? outline({ text: parts }) : source.value];
    const span = { fragment: source.fragment, start: 0, end: source.value.length };
    const problem = pathProblem(outline(path));
    if (problem) return this.compilation.report("invalid-path", span, shown, problem);
    this.guarded(source, span, () => {
      const pattern = patternOf(path, typeOf);
      // One example settles most cases, and spares comparing the automata.
      const fits = (glob: Automaton) =>
        glob.matches(exampleOf(pattern)) || (!isLiteral && new Automaton(pattern).overlaps(glob));
      if (!this.note(access, fits) && this.known) this.compilation.report("undeclared-path", span, shown, access);
    });
  }

  useGlob(source: Field<string>): void {
    const wanted = this.compile(source);
    if (!wanted || !this.known) return;
    this.guarded(source, source.span, () => {
      this.note("read", (glob) => wanted.overlaps(glob));
      const readable = this.allowing("read").map(({ value }) => value);
      if (!readable.includes(source.value) && !globs(readable).covers(wanted))
        this.compilation.report("undeclared-path", source.span, source.value, "read");
    });
  }

  /** For a step that sees all declared paths. */
  useAll(): void {
    this.note("read", () => true);
  }

  /** For a step that may write any declared path. False if there is none. */
  useAllWritable(): boolean {
    return this.note("write", () => true);
  }

  get writesNothing(): boolean {
    return this.known && this.declared.write.length === 0;
  }

  private allowing(access: Access): Field<string>[] {
    return access === "write" ? this.declared.write : [...this.declared.read, ...this.declared.write];
  }

  private note(access: Access, fits: (glob: Automaton) => boolean): boolean {
    const matching = this.known ? this.allowing(access).filter(({ value }) => fits(globs([value]))) : [];
    for (const glob of matching) if (access === "write" || this.declared.read.includes(glob)) this.needed.add(glob);
    return matching.length > 0;
  }

  private compile(glob: Field<string>): Automaton | undefined {
    const problem = glob.value.startsWith("!")
      ? "a glob cannot exclude"
      : glob.value.includes("{{")
        ? "a glob is literal; write * where the name varies"
        : pathProblem(glob.value.replace(/\\./g, "x"));
    if (!problem) return this.guarded(glob, glob.span, () => globs([glob.value]));
    this.compilation.report("invalid-path", glob.span, glob.value, problem);
    return undefined;
  }

  private guarded<T>(source: Field<string>, span: Span, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.compilation.report("invalid-path", span, source.value, error.message);
      return undefined;
    }
  }
}

export const partsOf = (path: Expr): Part[] =>
  "text" in path ? path.text : [typeof constantOf(path) === "string" ? String(constantOf(path)) : path];

/** A module's input that its caller wrote out is as good as the module's own text. */
function fillIn(part: Part, constants: Fields): Part {
  if (typeof part === "string" || !("var" in part) || !part.var.startsWith("inputs.")) return part;
  const value = own(constants, part.var.slice("inputs.".length));
  return value === undefined || typeof value === "object" ? part : String(value);
}

/** The path with a letter for each value. */
export const outline = (path: Expr): string =>
  partsOf(path)
    .map((part) => (typeof part === "string" ? part : "x"))
    .join("");

/** Whether the path's extension is written out. */
export const hasKnownExtension = (path: Expr): boolean => {
  const last = partsOf(path).at(-1);
  return (typeof last === "string" && /[./]/.test(last)) || partsOf(path).every((part) => typeof part === "string");
};

/** Every path that the template can give. */
export function patternOf(path: Expr, typeOf: TypeOf): Pattern {
  const sequence = partsOf(path).map((part): Pattern => {
    if (typeof part === "string") return exactly(part);
    if ("do" in part || "set" in part || "raw" in part) return ANY_TEXT;
    const type = typeOf(part);
    const shape = SHAPES.get(type.format ?? ("var" in part ? part.var : ""));
    if (type.enum) return { choice: type.enum.map((value) => exactly(String(value))) };
    if (shape) return parseGlob(shape);
    return type.type === "number" || type.type === "integer" || ("call" in part && part.call === "slug")
      ? ANY_NAME
      : ANY_TEXT;
  });
  return { sequence };
}
