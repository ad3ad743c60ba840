// The library: the same compile and run as the command line, for programs.
import type { Listeners, Options, Start } from "./cli/wiring/options.ts";
import { type Diagnostic, isError } from "./compiler/diagnostic.ts";
import type { Json } from "./generated/formats.ts";
import { Fault } from "./runtime/core/fault.ts";
import { type RunReport, reportFault } from "./runtime/run/report.ts";

export type { Blueprint, EventData, Json, Plan, Profile, RunEvent } from "./generated/formats.ts";
export type { Diagnostic, RunReport };

export interface CompileOptions extends Omit<Options, "state"> {
  /** `write` (the default) updates the plans, `check` compares them, and `validate` leaves them alone. */
  mode?: "write" | "check" | "validate";
  /** Also write a .d.ts for each blueprint's inputs and event. */
  types?: boolean;
}

export interface CompileResult {
  /** False if any diagnostic is an error. */
  ok: boolean;
  blueprints: string[];
  diagnostics: Diagnostic[];
  written: string[];
  removed: string[];
}

/** Mistakes in blueprints are diagnostics. It throws only where there is no repository, or the profile is unusable. */
export async function compile({ mode = "write", types, ...options }: CompileOptions = {}): Promise<CompileResult> {
  const { compileRepository } = await import("./cli/wiring/project.ts");
  const { blueprints, diagnostics, written, removed } = await compileRepository(options, mode, types);
  return { ok: !diagnostics.some(isError), blueprints, diagnostics, written, removed };
}

export interface RunOptions<Inputs> extends Options, Start, Listeners {
  inputs?: Inputs;
}

/** Runs a compiled plan. It never throws: whatever happens is in the report's `outcome` and `error`. */
export async function run<Inputs extends object = Record<string, Json>>(
  id: string,
  options: RunOptions<Inputs> = {},
): Promise<RunReport> {
  const [{ withWorkspace }, { startRun }] = await Promise.all([
    import("./cli/wiring/workspace.ts"),
    import("./cli/wiring/start-run.ts"),
  ]);
  const { signal, onStep, onNotice, inputs = {} } = options;
  const stop = new AbortController();
  const cancel = () => stop.abort(new Fault("cancelled", "cancelled by the caller"));
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    return await withWorkspace(options, { signal: stop.signal, onStep, onNotice }, ({ session }) =>
      startRun(session(), id, { inputs: JSON.parse(JSON.stringify(inputs)) }, options),
    );
  } catch (error) {
    return reportFault(error);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
