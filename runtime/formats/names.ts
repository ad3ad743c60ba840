// When two names that people typed are the same name.

/** Without case, spacing, emphasis and emoji. Signs stay, and so does the gap between two numbers. */
export function plainName(name: string): string {
  return (
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(\*{1,3}|`)([^*`]+)\1/g, "$2")
      .replace(/[\s_]+/g, " ")
      .replace(/(?<=[\p{L}\p{N}])(-| - )(?=[\p{L}\p{N}])/gu, " ")
      .replace(/(?<!\d) | (?!\d)|\p{Extended_Pictographic}|\p{Default_Ignorable_Code_Point}/gu, "") || name.trim()
  );
}

/** Words, with the signs that tell C++ from C#, A- from A and <5 from >5. */
const WORD = /(?:(?<![\p{L}\p{N}])[-+<>≤≥]=?(?=\d))?[\p{L}\p{M}\p{N}]+(?:[+#]+|-(?![\p{L}\p{N}]))?/gu;

/** Also without punctuation, as in "Cost ($):". */
function looseName(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .match(WORD);
  return words?.join(" ").replace(/(?<!\d) | (?!\d)/g, "") ?? name.trim();
}

function indexBy(names: readonly string[], keyOf: (name: string) => string): (name: string) => number[] | undefined {
  const places = new Map<string, number[]>();
  for (const [i, key] of names.map(keyOf).entries()) {
    const known = places.get(key);
    if (known) known.push(i);
    else places.set(key, [i]);
  }
  return (name) => places.get(keyOf(name));
}

/** Gives the places of a name among headings or columns. Punctuation is overlooked only when nothing matches with it. */
export function nameFinder(names: readonly string[]): (name: string) => number[] {
  const [plain, loose] = [indexBy(names, plainName), indexBy(names, looseName)];
  // Whoever asks for "Done %" does not mean "Done".
  return (name) => plain(name) ?? (/[%\p{Sc}]/u.test(name) ? undefined : loose(name)) ?? [];
}
