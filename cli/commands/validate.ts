import { type CompileOptions, compileAndReport } from "./compile.ts";

export default function validate(options: CompileOptions): Promise<number> {
  return compileAndReport(options, "validate");
}
