// Random expressions and templates over the inputs of memory.ts.
import fc from "fast-check";

/** Seeded, so that a failure repeats. SEED and RUNS explore further. */
export const settings = (numRuns) => ({
  includeErrorInReport: true,
  seed: Number(process.env.SEED ?? 2027),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});

const pick = (...choices) => fc.constantFrom(...choices);
/** Fills each § of one of the shapes from the arbitraries, in order. */
export const shaped = (shapes, ...parts) =>
  fc.tuple(pick(...[shapes].flat()), ...parts).map(([shape, ...fills]) => shape.replace(/§/g, () => fills.shift()));
export const oneOf = (depthIdentifier, maxDepth, ...choices) => fc.oneof({ depthIdentifier, maxDepth }, ...choices);
export const many = (part, maxLength = 4) => fc.array(part, { maxLength }).map((parts) => parts.join(""));

const word = pick("", "a", "Apple", "pear tree", " x ", "é", "b|c", "<i>", "10", "a,b", "line\nbreak");
const number = fc.oneof(fc.integer({ min: -3, max: 12 }), pick(0.1, 2.5, -1.5, 1e6));

export const inputValues = fc.record(
  {
    s: word,
    n: number,
    i: fc.integer({ min: -2, max: 9 }),
    b: fc.boolean(),
    maybe: word,
    words: fc.array(word, { maxLength: 4 }),
    numbers: fc.array(number, { maxLength: 4 }),
    rows: fc.array(
      fc.record(
        { id: word, state: pick("open", "closed"), score: number, tags: fc.array(word, { maxLength: 2 }), note: word },
        { requiredKeys: ["id", "state", "score", "tags"], noNullPrototype: true },
      ),
      { maxLength: 3 },
    ),
    user: fc.record({ name: word, age: fc.nat(90) }, { requiredKeys: ["name"], noNullPrototype: true }),
    counts: fc.dictionary(pick("x", "Y", "z"), fc.nat(5), { noNullPrototype: true }),
  },
  { requiredKeys: ["s", "n", "i", "b", "words", "numbers", "rows", "counts"], noNullPrototype: true },
);

export const prose = pick("text", " ", "\n", "  ", "\n  ", "a.b\n", "\n\n", "- ", "\t");
export { pick };
