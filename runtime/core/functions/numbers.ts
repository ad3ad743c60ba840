import type { Type } from "../../../generated/formats.ts";
import { INTEGER, itemsOf, join, listOf, NUMBER } from "../types.ts";
import { type Builtin, builtin, listWith, number, orAbsent, ordered, text } from "./builtin.ts";
import { finite, numberLike } from "./operators.ts";

function parser(doc: string, result: Type, parse: (input: string) => number): Builtin {
  return builtin({
    doc,
    parameters: [ordered("value"), orAbsent(number("default"))],
    returns: (value, fallback) => (value.type === "string" ? join(result, fallback) : result),
    run([value, fallback]) {
      const parsed = parse(String(value));
      return Number.isFinite(parsed) ? parsed : fallback;
    },
  });
}

export const numberFunctions: Record<string, Builtin> = {
  abs: builtin({
    doc: "Without its sign.",
    parameters: [number("value")],
    returns: numberLike,
    run: ([n]) => Math.abs(n),
  }),
  round: builtin({
    doc: "Rounded to so many decimals, or by `'floor'` or `'ceil'`.",
    parameters: [number("value"), number("precision", 0), text("method", "common")],
    returns: (_value, precision) => (precision.enum?.every((digits) => digits === 0) ? INTEGER : NUMBER),
    run([n, precision, method]) {
      const round = method === "ceil" ? Math.ceil : method === "floor" ? Math.floor : Math.round;
      return finite(round(n * 10 ** precision) / 10 ** precision, `rounding to ${precision} decimals`);
    },
  }),
  int: parser("The whole number that the text starts with, else `default`.", INTEGER, (input) =>
    Number.parseInt(input, 10),
  ),
  float: parser("The number that the text starts with, else `default`.", NUMBER, Number.parseFloat),
  sum: builtin({
    doc: "The total of the numbers, or of one `attribute` of each item.",
    parameters: [listWith(number("list")), number("start", 0)],
    returns: (list, start) => numberLike(join(itemsOf(list), INTEGER), start),
    run: ([numbers, start]) => finite(start + numbers.reduce((total, n) => total + n, 0), "the sum"),
  }),
  range: builtin({
    doc: "The numbers from `start` up to but not including `stop`. With one argument, from 0 up to it.",
    parameters: [number("start"), orAbsent(number("stop")), number("step", 1)],
    returns: (start, _stop, step) => listOf(numberLike(start, step)),
    run([first, second, by], { meter }) {
      const [start, stop, step] = second === null ? [0, first, 1] : [first, second, by || 1];
      const length = Math.max(Math.ceil((stop - start) / step), 0);
      meter.spend(length);
      meter.spendCharacters(length * 5);
      return Array.from({ length }, (_unset, i) => start + i * step);
    },
  }),
};
