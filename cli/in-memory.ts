import { compileById } from "../compiler/project.ts";
import type { Plan } from "../generated/formats.ts";
import { asText } from "./diagnostics.ts";
import { answer, type Common, UsageError } from "./terminal.ts";

/** A blueprint's plan, from its sources as they are now. Where it has errors, prints them, with `fields` under --json. */
export function planInMemory(options: Common, root: string, id: string, fields: object = {}): Plan | undefined {
  const compiled = compileById(root, id);
  if (!compiled) throw new UsageError(`no blueprint in ${root}/blueprints has the id "${id}"`);
  const { plan, diagnostics } = compiled;
  const error = { code: "compile-errors", message: `${id} does not compile` };
  if (!plan) answer(options, { ...fields, error, diagnostics }, () => `${asText(root, diagnostics)}\n${error.message}`);
  return plan;
}
