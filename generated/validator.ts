// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ErrorObject } from "ajv";
export type Validator<T> = ((data: unknown) => data is T) & { errors?: ErrorObject[] | null };
