import type { Type } from "../../../generated/formats.ts";
import { itemAt, itemsOf, listOf, objectOf, optional, SCALARS } from "../types.ts";
import { compare, identity, isTrue, type Kind, print, type Value } from "../values.ts";

/** Works on a list through an expression of each item. Attribute filters and `query` steps both lower to these. */
export interface ListOperation {
  /** What the expression must give. "orderable" is text, numbers or booleans of one kind, or lists of those. */
  key?: "orderable" | readonly Kind[];
  /** The expression is a condition, so the items that pass are known to meet it. */
  selects?: boolean;
  returns(list: Type, key: Type): Type;
  run(items: Value[], keyOf: (item: Value) => Value, direction: number): Value;
}

const filled = (items: Type): Type => ({ ...listOf(items), minItems: 1 });

function groups(items: Value[], keyOf: (item: Value) => Value): { key: Value; items: Value[] }[] {
  const found = new Map<string, { key: Value; items: Value[] }>();
  for (const item of items) {
    const key = keyOf(item);
    const name = identity(key);
    const group = found.get(name) ?? { key, items: [] };
    found.set(name, group);
    group.items.push(item);
  }
  return [...found.values()];
}

function sorted(items: Value[], keyOf: (item: Value) => Value, direction: number): Value[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => compare(a.key, b.key, direction))
    .map(({ item }) => item);
}

export const LIST_OPERATIONS: Record<string, ListOperation> = {
  map: {
    returns: (list, key) => ({ ...listOf(key), minItems: list.minItems }),
    run: (items, keyOf) => items.map((item) => keyOf(item)),
  },
  filter: {
    selects: true,
    returns: (list) => listOf(itemsOf(list)),
    run: (items, keyOf) => items.filter((item) => isTrue(keyOf(item))),
  },
  find: {
    selects: true,
    returns: (list) => optional(itemsOf(list)),
    run: (items, keyOf) => items.find((item) => isTrue(keyOf(item))) ?? null,
  },
  sort: { key: "orderable", returns: (list) => list, run: sorted },
  min: { key: "orderable", returns: (list) => itemAt(list), run: (items, keyOf) => sorted(items, keyOf, 1)[0] ?? null },
  max: {
    key: "orderable",
    returns: (list) => itemAt(list),
    run: (items, keyOf) => sorted(items, keyOf, -1)[0] ?? null,
  },
  unique: {
    returns: (list) => ({ ...listOf(itemsOf(list)), minItems: Math.min(list.minItems ?? 0, 1) }),
    run: (items, keyOf) => groups(items, keyOf).map((group) => group.items[0] ?? null),
  },
  group: {
    returns: (list, key) => listOf(objectOf({ key, items: filled(itemsOf(list)) })),
    run: groups,
  },
  groupby: {
    key: SCALARS,
    returns: (list) => ({ type: "object", rest: filled(itemsOf(list)) }),
    run: (items, keyOf) =>
      Object.fromEntries(groups(items, (item) => print(keyOf(item))).map((group) => [group.key, group.items])),
  },
};
