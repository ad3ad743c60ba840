import type { Compiled } from "./blueprint.ts";

/** What only one blueprint of a repository may have. Ids name files, so their case does not set them apart. */
export function claimsOf({ id, definitions }: Pick<Compiled, "id" | "definitions">) {
  return [
    ...(id ? [{ key: `id ${id.toLowerCase()}`, what: `the id "${id}"`, at: ["id"] }] : []),
    ...definitions.map((definition, i) => ({
      key: `definition ${definition}`,
      what: `the definition "${definition}"`,
      at: ["definitions", i],
    })),
  ];
}
