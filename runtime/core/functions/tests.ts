import { compileRegex } from "../regex.ts";
import { BOOLEAN } from "../types.ts";
import { isTrue, type Kind, kindOf, type Value } from "../values.ts";
import { anything, type Builtin, builtin, number, pattern, text } from "./builtin.ts";

function test(doc: string, holds: (value: Value) => boolean): Builtin {
  return builtin({
    doc,
    parameters: [anything("value")],
    returns: BOOLEAN,
    constantTime: true,
    run: ([value]) => holds(value),
  });
}

const isKind = (kind: Kind, noun: string) => test(`Whether the value is ${noun}.`, (value) => kindOf(value) === kind);

/** What may follow `is`, under the name "is NAME". */
export const tests: Record<string, Builtin> = {
  "is defined": test("Whether the value is there. `is undefined` and `is none` are its opposite.", (value) =>
    value !== null),
  "is truthy": test("Whether `if` would take it. `is falsy` is its opposite.", isTrue),
  "is string": isKind("string", "text"),
  "is number": isKind("number", "a number"),
  "is mapping": isKind("object", "an object"),
  "is even": builtin({
    doc: "Whether the number is even.",
    parameters: [number("value")],
    returns: BOOLEAN,
    run: ([n]) => n % 2 === 0,
  }),
  "is odd": builtin({
    doc: "Whether the number is odd and positive.",
    parameters: [number("value")],
    returns: BOOLEAN,
    run: ([n]) => n % 2 === 1,
  }),
  "is divisibleby": builtin({
    doc: "Whether the division leaves nothing over.",
    parameters: [number("value"), number("divisor")],
    returns: BOOLEAN,
    run: ([n, divisor]) => n % divisor === 0,
  }),
  "is lower": builtin({
    doc: "Whether the text has no capitals.",
    parameters: [text("text")],
    returns: BOOLEAN,
    run: ([s]) => s === s.toLowerCase(),
  }),
  "is upper": builtin({
    doc: "Whether the text has no small letters.",
    parameters: [text("text")],
    returns: BOOLEAN,
    run: ([s]) => s === s.toUpperCase(),
  }),
};

/** Predicates on text, which serve both as filters and after `is`. */
export const predicates: Record<string, Builtin> = {
  match: builtin({
    doc: "Whether an RE2 pattern occurs in the text. Takes linear time.",
    parameters: [text("text"), pattern],
    returns: BOOLEAN,
    run([subject, source], { meter }) {
      meter.spend(subject.length);
      return compileRegex(source).test(subject);
    },
  }),
  startswith: builtin({
    doc: "Whether the text starts so.",
    parameters: [text("text"), text("prefix")],
    returns: BOOLEAN,
    run: ([s, prefix]) => s.startsWith(prefix),
  }),
  endswith: builtin({
    doc: "Whether the text ends so.",
    parameters: [text("text"), text("suffix")],
    returns: BOOLEAN,
    run: ([s, suffix]) => s.endsWith(suffix),
  }),
};
