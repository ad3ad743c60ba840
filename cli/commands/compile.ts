import { isError } from "../../compiler/diagnostic.ts";
import type { ProjectOptions } from "../../compiler/project.ts";
import { asGithub, asSarif, asText } from "../diagnostics.ts";
import { type Common, count, say } from "../terminal.ts";
import { compileRepository } from "../wiring/project.ts";

export interface CompileOptions extends Common {
  check?: boolean;
  types?: boolean;
  format?: "text" | "github" | "sarif";
}

export default function compile(options: CompileOptions): Promise<number> {
  return compileAndReport(options, options.check ? "check" : "write");
}

export async function compileAndReport(options: CompileOptions, mode: ProjectOptions["mode"]): Promise<number> {
  const { root, blueprints, diagnostics, written, removed } = await compileRepository(options, mode, options.types);
  const errors = diagnostics.filter(isError).length;
  const warnings = diagnostics.filter(({ severity }) => severity === "warning").length;

  if (options.json) say(JSON.stringify({ diagnostics, written, removed }));
  else if (options.format === "sarif") say(JSON.stringify(asSarif(diagnostics), null, 2));
  else {
    const verdict =
      errors > 0
        ? count(errors, "error")
        : `${count(blueprints.length, "blueprint")} ${mode === "validate" ? "valid" : "up to date"}`;
    const lines = [
      options.format === "github" ? asGithub(diagnostics) : asText(root, diagnostics),
      ...(written.length > 20 ? [`wrote ${written.length} files`] : written.map((path) => `wrote ${path}`)),
      ...removed.map((path) => `removed ${path}`),
      blueprints.length + errors === 0
        ? "no blueprints in blueprints/; blueplan init adds one"
        : verdict + (warnings > 0 ? `, ${count(warnings, "warning")}` : ""),
    ];
    say(lines.filter(Boolean).join("\n"));
  }
  return errors > 0 ? 1 : 0;
}
