import type { Expr, Step } from "../../generated/formats.ts";
import type { Target } from "../core/escape.ts";
import type { Scope } from "../core/evaluate.ts";
import type { Change, LogEntry, LogQuery, Question } from "../core/ports.ts";
import type { Value } from "../core/values.ts";

/** The repository as a step sees it: the run's own writes, then the base commit. Undeclared paths are refused. */
export interface Files {
  read(path: string, at?: number): Promise<string | null>;
  list(glob: string, at?: number): Promise<string[]>;
  /** Null deletes the file. */
  write(path: string, text: string | null): Promise<void>;
  /** Every file that the plan declares. With `textOnly`, any other is left out and is no fault. */
  all(textOnly?: boolean): Promise<Change[]>;
  log(query: LogQuery): Promise<LogEntry[]>;
}

/** All that a step can reach. */
export interface StepContext {
  readonly scope: Scope;
  readonly files: Files;
  value(expr: Expr, scope?: Scope): Value;
  text(expr: Expr, target?: Target): string;
  /** A date, a time or "7 days ago", in the run's time zone. */
  moment(text: string): number;
  ask(question: Question, files?: readonly Change[]): Promise<Value>;
  /** Runs nested steps, and gives the scope that they leave. */
  runSteps(steps: readonly Step[], scope: Scope): Promise<Scope>;
}

export type Executor<S extends Step> = (step: S, context: StepContext) => Value | Promise<Value>;
