import { validate } from "../generated/validate-module.js";
import { PathGrants } from "./check/grants.ts";
import { Compilation, type Observer } from "./compilation.ts";
import { arrange, type Diagnostic, isError } from "./diagnostic.ts";
import { parseDocument } from "./parse.ts";
import { lowerDeclaredInputs } from "./schema.ts";
import type { SourceHost } from "./source.ts";
import { newUnit } from "./steps/context.ts";
import { lowerModuleBody } from "./steps/use.ts";

const ANY_CALLER = { id: "", owner: "", profile: "", scheduled: false, publishes: false, has_model: false };

/** Checks a module on its own, before any blueprint uses it. Grants and `when` depend on a caller, and are left for then. */
export function checkModule(
  path: string,
  host: SourceHost,
  observer?: Observer,
): { errors: Diagnostic[]; dependencies: string[] } {
  const compilation = new Compilation(path, host, observer);
  compilation.run((file) => {
    const module = parseDocument(compilation, file, validate);
    if (!module) return;
    const unit = newUnit(compilation, new PathGrants(compilation, undefined, true), ANY_CALLER);
    const credentials = new Map((module.get("credentials")?.value ?? []).map((slot) => [slot, slot]));
    lowerModuleBody(module, lowerDeclaredInputs(compilation, module), {
      unit,
      credentials,
      constants: {},
      chain: [path],
    });
  });
  const errors = compilation.diagnostics.filter((each) => isError(each) && each.code !== "not-constant");
  return { errors: arrange(errors), dependencies: [...compilation.files.keys()] };
}
