// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ModuleLock } from "./formats.ts";
import type { Validator } from "./validator.ts";
export const validate: Validator<ModuleLock>;
