// Values that have the right type, but are known at compile time not to work.
import type { CallExpr, Expr } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { parseMoment, parseTime } from "../../runtime/core/time.ts";
import { own, quote } from "../../runtime/core/values.ts";
import type { Compilation } from "../compilation.ts";
import { constantOf } from "../language/builder.ts";

const ROUNDING_METHODS = ["common", "floor", "ceil"];
/** How many of a function's first arguments are times. */
const TIME_ARGUMENTS: Record<string, number> = { date: 1, add_days: 1, days_between: 2 };
const DATE_PARTS: Record<string, { form: RegExp; example: string }> = {
  "run.year": { form: /^\d{4}$/, example: "2027" },
  "run.month": { form: /^(0[1-9]|1[0-2])$/, example: "01" },
  "run.day": { form: /^(0[1-9]|[12]\d|3[01])$/, example: "04" },
  "run.week": { form: /^\d{4}-W(0[1-9]|[1-4]\d|5[0-3])$/, example: "2027-W01" },
};

export function checkConstantArguments(compilation: Compilation, { call, args }: CallExpr): void {
  for (const time of args.slice(0, own(TIME_ARGUMENTS, call) ?? 0))
    checkTime(compilation, time, (text) => parseTime(text, "UTC"));
  const method = call === "round" ? args[2] : undefined;
  const name = constantOf(method);
  if (method && typeof name === "string" && !ROUNDING_METHODS.includes(name))
    compilation.report(
      "invalid-constant",
      compilation.spanOf(method),
      `round has no method ${quote(name)}${suggest(name, ROUNDING_METHODS)}`,
    );
}

/** For a step's key that takes a time, or one such as "7 days ago". */
export function checkMoment(compilation: Compilation, moment: Expr | undefined): void {
  if (moment) checkTime(compilation, moment, (text) => parseMoment(text, 0, "UTC"), ', or a span such as "7 days ago"');
}

function checkTime(compilation: Compilation, time: Expr, parse: (text: string) => number, otherForms = ""): void {
  const report = (message: string) => compilation.report("invalid-constant", compilation.spanOf(time), message);
  if ("var" in time && own(DATE_PARTS, time.var)) report(`${time.var} is not a whole date; use run.date`);
  const text = constantOf(time);
  try {
    if (typeof text === "string") parse(text);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    report(error.message + otherForms);
  }
}

/** The parts of the run's date are padded, so `run.month == '1'` never holds. */
export function checkDatePart(compilation: Compilation, subject: Expr, constants: readonly Expr[]): void {
  const name = "var" in subject ? subject.var : "";
  const part = own(DATE_PARTS, name);
  for (const constant of constants) {
    const value = constantOf(constant);
    if (part && typeof value === "string" && !part.form.test(value))
      compilation.report(
        "invalid-constant",
        compilation.spanOf(constant),
        `${name} is never ${quote(value)}; it is written like "${part.example}"`,
      );
  }
}
