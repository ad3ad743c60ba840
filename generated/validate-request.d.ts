// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ApiRequest } from "./formats.ts";
import type { Validator } from "./validator.ts";
export const validate: Validator<ApiRequest>;
