import type { Type } from "../../../generated/formats.ts";
import {
  anyFieldOf,
  BOOLEAN,
  INTEGER,
  isMistake,
  itemAt,
  itemsOf,
  join,
  listOf,
  objectOf,
  optional,
  present,
  STRING,
} from "../types.ts";
import { type Fields, isFields, isTrue, type Value, weigh } from "../values.ts";
import {
  anything,
  type Builtin,
  builtin,
  collection,
  flag,
  list,
  listWith,
  number,
  object,
  scalar,
  sequence,
  sized,
  text,
} from "./builtin.ts";

/** Absent fields are not there to loop over. */
const entries = (fields: Fields) => Object.entries(fields).filter(([, value]) => value !== null);
const membersOf = (holder: Type) => (holder.type === "object" ? present(anyFieldOf(holder)) : itemsOf(holder));
const members = (holder: Value[] | Fields) => (isFields(holder) ? entries(holder).map(([, value]) => value) : holder);
const partOf = (whole: Type) => (whole.type === "string" ? STRING : listOf(itemsOf(whole)));
const flatItems = (items: Type): Type =>
  items.type === "array" ? (items.nullable ? optional(itemsOf(items)) : itemsOf(items)) : items;

function end(doc: string, index: number): Builtin {
  return builtin({
    doc,
    parameters: [sequence("list")],
    returns: (whole) => (whole.type === "string" ? optional(STRING) : itemAt(whole)),
    constantTime: true,
    run: ([whole]) => whole.at(index) ?? null,
  });
}

/** Text is cut between characters, since half of one cannot be written. */
function cut(whole: string | Value[], part: <T>(items: T[]) => T[]): Value {
  return typeof whole === "string" ? part(Array.from(whole)).join("") : part(whole);
}

export const listFunctions: Record<string, Builtin> = {
  default: builtin({
    doc: "`fallback` where the value is absent, or with `boolean` wherever it is false. Also `d`.",
    parameters: [anything("value"), anything("fallback"), flag("boolean", false)],
    returns: (value, fallback) => (isMistake(value) ? value : join(present(value), fallback)),
    constantTime: true,
    run: ([value, fallback, whenFalse]) => ((whenFalse ? isTrue(value) : value !== null) ? value : fallback),
  }),
  length: builtin({
    doc: "The number of items, fields or UTF-16 units. Also `count`.",
    parameters: [sized("value")],
    returns: INTEGER,
    constantTime: true,
    run([value], { meter }) {
      if (!isFields(value)) return value.length;
      meter.spendOn(value);
      return entries(value).length;
    },
  }),
  first: end("The first item. Absent for an empty list.", 0),
  last: end("The last item. Absent for an empty list.", -1),
  reverse: builtin({
    doc: "Back to front.",
    parameters: [sequence("list")],
    returns: (whole) => (whole.type === "string" ? STRING : whole),
    run: ([whole]) => (typeof whole === "string" ? Array.from(whole).reverse().join("") : whole.toReversed()),
  }),
  head: builtin({
    doc: "The first so many items or characters.",
    parameters: [sequence("list"), number("count")],
    returns: partOf,
    run: ([whole, count]) => cut(whole, (items) => items.slice(0, Math.max(count, 0))),
  }),
  tail: builtin({
    doc: "The last so many items or characters.",
    parameters: [sequence("list"), number("count")],
    returns: partOf,
    run: ([whole, count]) => cut(whole, (items) => items.slice(Math.max(items.length - count, 0))),
  }),
  join: builtin({
    doc: "The items, or one `attribute` of each, as one text.",
    parameters: [listWith(scalar("list")), text("separator", "")],
    returns: STRING,
    run([items, separator], { meter }) {
      meter.spendCharacters(weigh(items) + items.length * separator.length);
      return items.join(separator);
    },
  }),
  list: builtin({
    doc: "The list itself, as Jinja users write after `map`.",
    parameters: [list("list")],
    returns: (same) => same,
    constantTime: true,
    run: ([same]) => same,
  }),
  concat: builtin({
    doc: "One list after another.",
    parameters: [list("list"), list("more")],
    returns: (a, b) => listOf(join(itemsOf(a), itemsOf(b))),
    run: ([a, b]) => a.concat(b),
  }),
  flatten: builtin({
    doc: "A list of lists as one list, one level deep.",
    parameters: [list("list")],
    returns: (whole) => listOf(flatItems(itemsOf(whole))),
    run([items], { meter }) {
      for (const item of items) meter.spendOn(item);
      return items.flat();
    },
  }),
  batch: builtin({
    doc: "Lists of at most `size` items each.",
    parameters: [list("list"), number("size")],
    returns: (whole) => listOf({ ...listOf(itemsOf(whole)), minItems: 1 }),
    run([items, wanted]) {
      const size = Math.max(Math.floor(wanted), 1);
      return Array.from({ length: Math.ceil(items.length / size) }, (_unset, i) =>
        items.slice(i * size, (i + 1) * size),
      );
    },
  }),
  keys: builtin({
    doc: "An object's field names.",
    parameters: [object("object")],
    returns: listOf(STRING),
    run: ([fields]) => entries(fields).map(([key]) => key),
  }),
  values: builtin({
    doc: "An object's values.",
    parameters: [object("object")],
    returns: (holder) => listOf(membersOf(holder)),
    run: ([fields]) => members(fields),
  }),
  items: builtin({
    doc: "An object's fields, each as `{ key, value }`.",
    parameters: [object("object")],
    returns: (holder) => listOf(objectOf({ key: STRING, value: membersOf(holder) })),
    run: ([fields]) => entries(fields).map(([key, value]) => ({ key, value })),
  }),
  // Handlebars enters a with block for 0, which is otherwise false.
  with: builtin({
    parameters: [anything("value")],
    returns: BOOLEAN,
    constantTime: true,
    run: ([value]) => value === 0 || isTrue(value),
  }),
  // Handlebars has one loop for lists and objects.
  "each member": builtin({
    parameters: [collection("list")],
    returns: (holder) => listOf(membersOf(holder)),
    constantTime: true,
    run: ([holder]) => members(holder),
  }),
  "each key": builtin({
    parameters: [collection("list"), number("index")],
    returns: (holder) => (holder.type === "object" ? STRING : INTEGER),
    constantTime: true,
    run([holder, index], { meter }) {
      if (!isFields(holder)) return index;
      meter.spendOn(holder);
      return entries(holder)[index]?.[0] ?? null;
    },
  }),
};
