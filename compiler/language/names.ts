import type { Expr } from "../../generated/formats.ts";
import type { Call } from "./calls.ts";

export type Binding =
  /** `path` is a variable of the plan, or a field of one. */
  | { path: string; settable?: boolean; onUse?(): void }
  | { macro(call: Call): Expr }
  | { imported: ReadonlyMap<string, Binding> };

/**
 * What names mean at one point of a Nunjucks template. The kinds follow its frames:
 * `set` reaches through a loop to an outer variable, but never out of an include or a macro.
 */
export class Names {
  readonly bindings = new Map<string, Binding>();
  readonly kind: "template" | "sealed" | "loop" | "capture";
  private readonly outer: Names | undefined;
  /** Names that were read from the steps' scope while this frame was open. */
  private readonly readOutside = new Set<string>();

  /** A sealed frame is a file imported without context, which sees nothing of the blueprint. */
  constructor(kind: Names["kind"], outer?: Names) {
    this.kind = kind;
    this.outer = outer;
  }

  get isSealed(): boolean {
    return this.kind === "sealed" || (this.outer?.isSealed ?? false);
  }

  find(name: string): Binding | undefined {
    const binding = this.bindings.get(name) ?? this.outer?.find(name);
    if (!binding) this.readOutside.add(name);
    return binding;
  }

  /** The binding that a `set` here would change, or why it cannot. Undefined means a new variable. */
  target(name: string): Binding | "unsupported" | undefined {
    const own = this.bindings.get(name);
    if (own || this.kind === "template" || this.kind === "sealed") return own;
    const outer = this.outer?.target(name);
    if (this.kind === "capture") return "unsupported";
    return outer ?? (this.readOutside.has(name) ? "unsupported" : undefined);
  }

  /** The frame of the file that this one is in. */
  get top(): Names {
    return this.kind === "template" || this.kind === "sealed" ? this : (this.outer?.top ?? this);
  }
}
