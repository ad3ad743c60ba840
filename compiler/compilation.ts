import { posix } from "node:path";
import type { Expr, Type, VarExpr } from "../generated/formats.ts";
import { LIMITS, type Limit } from "../runtime/core/limits.ts";
import { pathProblem } from "../runtime/core/paths.ts";
import { normaliseSource } from "../runtime/core/plan.ts";
import type { ArgumentsOf, Code } from "./catalogue.ts";
import { type Diagnostic, diagnose, isError, placeOf } from "./diagnostic.ts";
import { type SourceFile, type SourceHost, type Span, wholeFile } from "./source.ts";

/** Lets an editor see what the checker sees. */
export interface Observer {
  onType?(span: Span, type: Type): void;
  /** A name was not found, and these were the choices. */
  onUnknown?(name: string, choices: ReadonlyMap<string, Type | undefined>): void;
}

/** Ends a compilation that has passed a limit. Its diagnostic is already reported. */
export class Abandoned extends Error {}

/** Stands for an expression whose mistake has been reported. */
export const MISTAKE: Expr = { var: "?" };

const MOST_DIAGNOSTICS = 500;

/** What the phases share while one blueprint is compiled. */
export class Compilation {
  readonly host: SourceHost;
  readonly diagnostics: Diagnostic[] = [];
  /** Every path that was asked for, found or not, since a change to any of them can change the result. */
  readonly files = new Map<string, SourceFile | undefined>();
  /** The span of each name in a dotted reference. */
  readonly nameSpans = new Map<VarExpr, Span[]>();
  private readonly spans = new Map<object, Span>();
  private readonly whole: Span;
  private readonly watcher: Observer;
  private rehearsing = false;
  private nodes = 0;
  private depth = 0;

  constructor(path: string, host: SourceHost, observer: Observer = {}) {
    this.host = host;
    this.watcher = observer;
    this.whole = { fragment: wholeFile({ path, text: "" }), start: 0, end: 0 };
  }

  get failed(): boolean {
    return this.diagnostics.some(isError);
  }

  get observer(): Observer {
    return this.rehearsing ? {} : this.watcher;
  }

  get isRehearsal(): boolean {
    return this.rehearsing;
  }

  /** For a check that will be made again with better types. Only a limit is reported, since it ends the compilation. */
  rehearse<T>(work: () => T): T {
    this.rehearsing = true;
    try {
      return work();
    } finally {
      this.rehearsing = false;
    }
  }

  report<C extends Code>(code: C, span: Span, ...args: ArgumentsOf<C>): void {
    if (this.rehearsing && code !== "limit-exceeded") return;
    if (this.diagnostics.push(diagnose(code, placeOf(span), ...args)) >= MOST_DIAGNOSTICS && this.failed)
      throw new Abandoned();
  }

  /** Reports a mistake, and gives the expression that silences its consequences. */
  mistake<C extends Code>(code: C, span: Span, ...args: ArgumentsOf<C>): Expr {
    this.report(code, span, ...args);
    return MISTAKE;
  }

  holdTo(limit: Limit, amount: number, span: Span): void {
    if (amount <= LIMITS[limit].most) return;
    this.report("limit-exceeded", span, limit);
    throw new Abandoned();
  }

  /** Notes where a node of the plan came from. `size` is what it counts towards the plan's limit. */
  place<T extends object>(node: T, span: Span, size = 1): T {
    this.spans.set(node, span);
    this.holdTo("planNodes", (this.nodes += size), span);
    return node;
  }

  spanOf(node: object): Span {
    return this.spans.get(node) ?? this.whole;
  }

  /** Every recursion over a source goes through here, so none can overflow the stack. */
  nested<T>(span: Span, work: () => T): T {
    this.holdTo("nesting", ++this.depth, span);
    this.holdTo("planNodes", (this.nodes += 0.1), span);
    const result = work();
    this.depth--;
    return result;
  }

  /** A reference as a path from the repository's root. */
  resolve(reference: string, span: Span): string | undefined {
    const path = posix.join(posix.dirname(span.fragment.file.path), reference).replace(/\/$/, "");
    if (!reference.startsWith("/") && !pathProblem(path)) return path;
    this.report("outside-repository", span, reference);
    return undefined;
  }

  /** Without `span`, a file that is not there is no mistake. */
  load(path: string, span?: Span): SourceFile | undefined {
    const known = this.files.get(path);
    if (known) return known;
    const text = this.host.read(path);
    const file = typeof text === "string" ? { path, text: normaliseSource(text) } : undefined;
    this.files.set(path, file);
    if (typeof text !== "string" && (span || text.problem !== "missing"))
      this.report("unreadable-source", span ?? this.whole, path, text.problem);
    return file;
  }

  loadReference(reference: string, span: Span): SourceFile | undefined {
    const path = this.resolve(reference, span);
    const file = path === undefined ? undefined : this.load(path, span);
    // Each reference is parsed and inlined anew, however little comes of it.
    this.holdTo("planNodes", (this.nodes += 20 + (file?.text.length ?? 0) / 50), span);
    return file;
  }

  /** Does the work on the main file, unless that cannot be read or a limit ends it. */
  run<T>(work: (main: SourceFile) => T): T | undefined {
    try {
      const main = this.load(this.whole.fragment.file.path, this.whole);
      return main && work(main);
    } catch (error) {
      if (error instanceof Abandoned) return undefined;
      throw error;
    }
  }
}
