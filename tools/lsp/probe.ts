// Completes unfinished text well enough for it to parse.

/** Put at the cursor, it makes the name there unknown, and the checker then lists what it would have taken. */
export const PROBE = "zzprobezz";
/** What the author may not have typed yet of the tag at the cursor. */
const TAG_ENDS = ["", " }}", " %}", "'", ")", ") }}", "' }}", ") %}", "' %}"];
/** Each attempt is a compilation, so only so many unclosed blocks are tried one by one. */
const MOST_UNCLOSED = 3;
const BLOCK_TAG = /\{%-?\s*(end)?(if|for|macro|filter)\b|\{\{~?(?:#|(\/))(if|unless|each|with)\b/g;

/** The text with the probe at the offset, in each way that might finish it, the least changed first. */
export function* probedTexts(text: string, offset: number): Generator<string> {
  const [before, after] = [text.slice(0, offset) + PROBE, text.slice(offset)];
  const ends = blockEnds(before);
  for (let count = 0; count <= Math.min(ends.length, MOST_UNCLOSED); count++)
    for (const tagEnd of TAG_ENDS) yield before + tagEnd + ends.slice(0, count).join("") + after;
  // What follows may close an inner block and leave an outer one open.
  for (const tagEnd of TAG_ENDS) yield before + tagEnd + ends.join("");
}

/** The end tags of the blocks that are open after the text, the innermost first. */
function blockEnds(text: string): string[] {
  const ends: string[] = [];
  for (const [, nunjucksEnd, tag, handlebarsEnd, helper] of text.matchAll(BLOCK_TAG)) {
    if (nunjucksEnd ?? handlebarsEnd) ends.pop();
    else ends.push(tag ? `{% end${tag} %}` : `{{/${helper}}}`);
  }
  return ends.reverse();
}
