import { createRequire } from "node:module";
import type { RE2JS } from "re2js";
import { Fault, holdTo, messageOf } from "./fault.ts";

const compiled = new Map<string, RE2JS>();
const MOST_KEPT = 200;

/** Tenants' patterns run on RE2, in linear time. It is loaded on first use, since most plans have none. */
export function compileRegex(pattern: string): RE2JS {
  let regex = compiled.get(pattern);
  if (regex) return regex;
  holdTo("patternLength", pattern.length, "the pattern");
  const engine: typeof RE2JS = createRequire(import.meta.url)("re2js").RE2JS;
  try {
    regex = engine.compile(engine.translateRegExp(pattern));
  } catch (error) {
    throw new Fault(
      "bad-value",
      `${pattern} is no RE2 pattern: ${messageOf(error).replace("error parsing regexp: ", "")}`,
    );
  }
  if (compiled.size >= MOST_KEPT) compiled.clear();
  compiled.set(pattern, regex);
  return regex;
}
