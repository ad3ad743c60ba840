import { distance } from "fastest-levenshtein";

const simplify = (word: string) => word.toLowerCase().replace(/[_-]/g, "");
const sortLetters = (word: string) => Array.from(word).sort().join("");

/** The candidate that the word is most likely a slip for. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = simplify(word);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const meant = simplify(candidate);
    if (Math.abs(meant.length - typed.length) >= least) continue;
    // Swapped letters are one slip, though they are two edits.
    const slips = Math.min(distance(typed, meant), sortLetters(typed) === sortLetters(meant) ? 1 : Infinity);
    if (slips < least && slips < Math.max(typed.length, 2)) [best, least] = [candidate, slips];
  }
  return best;
}

const MOST_LISTED = 15;

/** The end of a message about an unknown word: the likely one, or else those there are. */
export function suggest(word: string, candidates: readonly string[]): string {
  const meant = closest(word, candidates);
  if (meant) return `; did you mean "${meant}"?`;
  if (candidates.length === 0) return "";
  return `; there ${candidates.length === 1 ? "is" : "are"}: ${candidates.slice(0, MOST_LISTED).join(", ")}${candidates.length > MOST_LISTED ? ", …" : ""}`;
}
