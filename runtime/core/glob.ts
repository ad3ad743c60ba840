// Globs as small automata. A matching library can test one path, but the ceiling must also know whether
// one glob lies wholly within another, and the compiler whether a path template can ever match.
import { Fault, holdTo } from "./fault.ts";
import { quote } from "./values.ts";

/** Pairs of code points, each an inclusive range. */
type Characters = readonly (readonly [number, number])[];
export type Pattern =
  { one: Characters } | { repeat: Pattern } | { sequence: readonly Pattern[] } | { choice: readonly Pattern[] };

const SLASH = 47;
const LAST = 0x10ffff;
const NAME_CHARACTER: Pattern = {
  one: [
    [0, SLASH - 1],
    [SLASH + 1, LAST],
  ],
};

export const ANY_NAME: Pattern = { repeat: NAME_CHARACTER };
export const ANY_TEXT: Pattern = { repeat: { one: [[0, LAST]] } };

const codePoint = (character: string) => character.codePointAt(0) ?? 0;

export function exactly(text: string): Pattern {
  return { sequence: Array.from(text, (character) => ({ one: [[codePoint(character), codePoint(character)]] })) };
}

/** One text that the pattern matches, with an x for whatever may be anything. */
export function exampleOf(pattern: Pattern): string {
  if ("one" in pattern)
    return holds(pattern.one, codePoint("x")) ? "x" : String.fromCodePoint(pattern.one[0]?.[0] ?? 0);
  if ("repeat" in pattern) return exampleOf(pattern.repeat);
  return ("sequence" in pattern ? pattern.sequence : pattern.choice.slice(0, 1)).map(exampleOf).join("");
}

// Two stars cross folders only as a whole name. Anywhere else they are two single stars.
const TOKEN = /(?<=^|[/{,])\*\*(?:\/|$|(?=[},]))|\[[^\]]+\]|\\.|./gsu;

/** `*`, `?` and `[a-z]` stay within one folder, `**` crosses folders, and `{a,b}` is a choice. All match dotfiles. */
export function parseGlob(glob: string): Pattern {
  const tokens: string[] = glob.match(TOKEN) ?? [];
  let next = 0;

  function sequence(inBraces: boolean): Pattern {
    const parts: Pattern[] = [];
    for (let token = tokens[next]; token !== undefined; token = tokens[next]) {
      if (inBraces && (token === "," || token === "}")) break;
      next++;
      parts.push(token === "{" ? choice() : atom(token));
    }
    return { sequence: parts };
  }

  function choice(): Pattern {
    const options = [sequence(true)];
    for (let token = tokens[next++]; token !== "}"; token = tokens[next++]) {
      if (token === undefined) throw new Fault("path-refused", `the glob ${quote(glob)} has a { that is not closed`);
      options.push(sequence(true));
    }
    return { choice: options };
  }

  return sequence(false);
}

function atom(token: string): Pattern {
  if (token === "**/") return { choice: [exactly(""), { sequence: [ANY_TEXT, exactly("/")] }] };
  if (token === "**") return ANY_TEXT;
  if (token === "*") return ANY_NAME;
  if (token === "?") return NAME_CHARACTER;
  if (token.length > 1 && token.startsWith("[")) return characterClass(token.slice(1, -1));
  return exactly(token.replace(/^\\(?=.)/su, ""));
}

function characterClass(body: string): Pattern {
  const negated = /^[!^]./.test(body);
  const listed = Array.from(
    body.slice(Number(negated)).matchAll(/(.)(?:-(.))?/gsu),
    ([, from = "", to = from]) => [codePoint(from), codePoint(to)] as const,
  );
  const cuts = boundaries([...listed, [SLASH, SLASH]]);
  const ranges = cuts.map((from, i) => [from, (cuts[i + 1] ?? LAST + 1) - 1] as const);
  return { one: ranges.filter(([from]) => from !== SLASH && holds(listed, from) !== negated) };
}

const holds = (characters: Characters, code: number) => characters.some(([from, to]) => from <= code && code <= to);

/** The first character of each run that the ranges cannot tell apart. */
function boundaries(ranges: Characters): number[] {
  return [...new Set([0, ...ranges.flatMap(([from, to]) => [from, to + 1])])]
    .filter((code) => code <= LAST)
    .sort((a, b) => a - b);
}

interface Node {
  id: number;
  reads?: Characters;
  next: Node[];
}

/** The nodes that can be reached by the text so far. Made on demand and remembered. */
interface State {
  id: number;
  nodes: Node[];
  accepts: boolean;
  after: Map<number, State>;
}

export class Automaton {
  private readonly nodes: Node[] = [];
  private readonly states = new Map<string, State>();
  private readonly end = this.node([]);
  private readonly start: State;

  constructor(pattern: Pattern) {
    this.start = this.state([this.build(pattern, this.end)]);
  }

  matches(text: string): boolean {
    return this.read(text).accepts;
  }

  /** Whether some match starts with this text, so that a search can leave out whole folders. */
  mayContinue(prefix: string): boolean {
    return this.read(prefix).nodes.length > 0;
  }

  covers(other: Automaton): boolean {
    return !other.hasMatch(this, false);
  }

  overlaps(other: Automaton): boolean {
    return this.hasMatch(other, true);
  }

  /** Whether this matches some path on which the other gives `verdict`. No path has an empty name in it. */
  private hasMatch(other: Automaton, verdict: boolean): boolean {
    const alphabet = boundaries(
      [...this.nodes, ...other.nodes].flatMap((node) => node.reads ?? []).concat([[SLASH, SLASH]]),
    );
    const open = new Map<string, readonly [State, State, boolean]>([["", [this.start, other.start, true]]]);
    for (const [mine, theirs, startsName] of open.values()) {
      if (mine.accepts && theirs.accepts === verdict && !startsName) return true;
      holdTo("globStates", open.size, "the glob");
      for (const code of alphabet) {
        const next = this.step(mine, code);
        if (next.nodes.length === 0 || (code === SLASH && startsName)) continue;
        const pair = [next, other.step(theirs, code), code === SLASH] as const;
        const key = `${next.id} ${pair[1].id} ${pair[2]}`;
        if (!open.has(key)) open.set(key, pair);
      }
    }
    return false;
  }

  private read(text: string): State {
    let state = this.start;
    for (const character of text) state = this.step(state, codePoint(character));
    return state;
  }

  private step(state: State, code: number): State {
    let next = state.after.get(code);
    if (!next) {
      next = this.state(state.nodes.flatMap((node) => (node.reads && holds(node.reads, code) ? node.next : [])));
      state.after.set(code, next);
    }
    return next;
  }

  private state(from: Node[]): State {
    const reached = new Set(from);
    for (const node of reached) if (!node.reads) for (const next of node.next) reached.add(next);
    const nodes = [...reached].filter((node) => node.reads || node === this.end).sort((a, b) => a.id - b.id);
    const key = nodes.map((node) => node.id).join();
    const state = this.states.get(key) ?? {
      id: this.states.size,
      nodes,
      accepts: reached.has(this.end),
      after: new Map(),
    };
    this.states.set(key, state);
    holdTo("globStates", this.states.size, "the glob");
    return state;
  }

  private node(next: Node[], reads?: Characters): Node {
    const node = { id: this.nodes.length, reads, next };
    holdTo("globStates", this.nodes.push(node), "the glob");
    return node;
  }

  private build(pattern: Pattern, next: Node): Node {
    if ("one" in pattern) return this.node([next], pattern.one);
    if ("choice" in pattern) return this.node(pattern.choice.map((option) => this.build(option, next)));
    if ("sequence" in pattern) return pattern.sequence.reduceRight((rest, part) => this.build(part, rest), next);
    const loop = this.node([next]);
    loop.next.push(this.build(pattern.repeat, loop));
    return loop;
  }
}

const known = new Map<string, Automaton>();
const MOST_KEPT = 1000;

/** Matches what any of the globs matches. */
export function globs(list: readonly string[]): Automaton {
  const key = JSON.stringify(list);
  const automaton = known.get(key) ?? new Automaton({ choice: list.map(parseGlob) });
  if (known.size >= MOST_KEPT) known.clear();
  known.set(key, automaton);
  return automaton;
}
