import type { Expr, Type } from "../../generated/formats.ts";
import { PersistentMap } from "./persistent-map.ts";

/** The names that a blueprint's or module's expressions see. */
export interface StepScope {
  types: Map<string, Type>;
  /** Steps that exist but have not run yet. */
  later: Set<string>;
  used: Set<string>;
  /** The steps could not be read, so any name is taken on trust. */
  incomplete?: boolean;
  /** Set while a `when` is checked: names that exist, but only at run time. */
  runTimeOnly?: (name: string) => boolean;
}

/** The same for equal expressions. All expressions are pure, so a fact about one holds for its twins. */
export const factKey = (expr: Expr): string => JSON.stringify(expr);

interface Knowledge {
  locals: PersistentMap<Type>;
  /** Narrower types that the enclosing conditions have established, by `factKey`. */
  facts: ReadonlyMap<string, Type>;
  /** Variables that a loop sets, each with the type that it must keep. */
  pinned: PersistentMap<Type>;
}

/** What the checker knows at one point. Immutable, so that the branches of a condition can each add to it. */
export class Env {
  readonly scope: StepScope;
  readonly known: Knowledge;

  constructor(
    scope: StepScope,
    known: Knowledge = { locals: new PersistentMap(), facts: new Map(), pinned: new PersistentMap() },
  ) {
    this.scope = scope;
    this.known = known;
  }

  typeOf(name: string): Type | undefined {
    const local = this.known.locals.get(name);
    if (!local) this.scope.used.add(name);
    return local ?? this.scope.types.get(name);
  }

  fact(expr: Expr): Type | undefined {
    return this.known.facts.size === 0 ? undefined : this.known.facts.get(factKey(expr));
  }

  knowing(expr: Expr, type: Type): Env {
    return new Env(this.scope, { ...this.known, facts: new Map(this.known.facts).set(factKey(expr), type) });
  }

  /** Gives a name a new value, so what was known about the old one no longer holds. Without a type, it is unset. */
  with(name: string, type: Type | undefined): Env {
    const locals = this.known.locals.with(name, type);
    const facts = [...this.known.facts].filter(
      ([key]) => !key.includes(`"var":"${name}"`) && !key.includes(`"var":"${name}.`),
    );
    return new Env(this.scope, { ...this.known, locals, facts: new Map(facts) });
  }

  pinning(name: string, type: Type): Env {
    return new Env(this.scope, { ...this.with(name, type).known, pinned: this.known.pinned.with(name, type) });
  }
}
