// The author's text is parsed with a placeholder for each value, so the parser says where each one stands.
import { parseAllDocuments, type Scalar, visit } from "yaml";
import type { Piece } from "./escape.ts";
import { Fault } from "./fault.ts";
import { quote } from "./values.ts";

/** Private-use characters, which YAML takes for letters, around the index of a piece. */
const PLACEHOLDER = /\uE000(\d+)\uE001/g;
/** What only double quotes can hold. YAML 1.1 breaks lines at U+0085, U+2028 and U+2029. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

/** Text that YAML reads back as the same text without quotes. */
const isPlain = (text: string) =>
  /^(?!(true|false|null|yes|no|on|off)$)(\p{L}[\p{L}\d ./()_@-]*(?<! )|\d{4}-[\dW-]+)$/iu.test(text);
const isWord = (text: string) => /^[\w.+-]+$/.test(text);
const isPrintable = (text: string) => text.search(UNPRINTABLE) === -1;
const escapeUnprintable = (json: string) =>
  json.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
const doubleQuoted = (text: string) => escapeUnprintable(JSON.stringify(text));
const firstIndent = (text: string) => /^( *)[^ \r\n]/m.exec(text)?.[1]?.length ?? 0;

export const assembleYaml = (pieces: readonly Piece[]): string =>
  pieces.every(({ from }) => from === "author")
    ? pieces.map(({ text }) => text).join("")
    : new YamlTemplate(pieces).write();

class YamlTemplate {
  private readonly pieces: readonly Piece[];
  private readonly skeleton: string;
  private readonly lineEnd: string;

  constructor(pieces: readonly Piece[]) {
    this.pieces = pieces;
    this.skeleton = pieces.map(({ text, from }, i) => (from === "author" ? text : `\uE000${i}\uE001`)).join("");
    this.lineEnd = /\r?\n/.exec(this.skeleton)?.[0] ?? "\n";
  }

  write(): string {
    let [written, offset] = ["", 0];
    for (const scalar of this.scalars()) {
      const [start, end] = scalar.range ?? [offset, offset];
      if (end === start) continue;
      written += this.betweenScalars(this.skeleton.slice(offset, start)) + this.scalar(scalar, start, end);
      offset = end;
    }
    return written + this.betweenScalars(this.skeleton.slice(offset));
  }

  private scalars(): Scalar[] {
    const scalars: Scalar[] = [];
    for (const document of parseAllDocuments(this.skeleton, {
      schema: "failsafe",
      uniqueKeys: false,
      prettyErrors: false,
    })) {
      const [error] = document.errors;
      if (error) {
        const lines = this.skeleton.slice(0, error.pos[0]).split("\n").length;
        const line = this.fill(this.skeleton.split(/\r?\n/)[lines - 1] ?? "", () => "{{ … }}");
        throw new Fault(
          "bad-value",
          `the template is not YAML at ${quote(line)}, so its values cannot be quoted: ${error.message}; a value can only be text within YAML, so write structure with data`,
        );
      }
      visit(document, { Scalar: (_key, scalar) => void scalars.push(scalar) });
    }
    return scalars;
  }

  private fill(text: string, write: (piece: Piece) => string = (piece) => piece.text): string {
    return text.replace(PLACEHOLDER, (whole, index: string) => {
      const piece = this.pieces[Number(index)];
      return piece ? write(piece) : whole;
    });
  }

  /** Comments, and the names of anchors and tags. */
  private betweenScalars(text: string): string {
    return text.replace(/(#[^\n]*)|[^\s#]+/g, (token, comment: string | undefined) =>
      this.fill(token, ({ text: value }) => {
        if (comment) return value.replace(UNPRINTABLE, "\n").replace(/\n+/g, " ");
        if (isWord(value)) return value;
        throw new Fault("bad-value", `${quote(value)} cannot be part of a YAML anchor, alias or tag`);
      }),
    );
  }

  private scalar({ type, source: content = "" }: Scalar, start: number, end: number): string {
    const source = this.skeleton.slice(start, end);
    const placeholders = Array.from(source.matchAll(PLACEHOLDER));
    if (placeholders.length === 0) return source;
    if (type === "BLOCK_LITERAL" || type === "BLOCK_FOLDED") return this.block(source, content);
    const text = this.fill(content);
    if (type === "QUOTE_SINGLE" && isPrintable(text) && !text.includes("\n")) return `'${text.replaceAll("'", "''")}'`;
    if (type !== "PLAIN") return doubleQuoted(text);

    const values = placeholders.map(([, index]) => this.pieces[Number(index)]);
    if (values.every((piece) => piece?.from === "data")) {
      if (values.every((piece) => isWord(piece?.text ?? ""))) return this.fill(source);
      // JSON is YAML, as long as its lines stay right of the key.
      if (placeholders[0]?.[0] === source)
        return escapeUnprintable(text).replace(/\n/g, () => this.lineEnd + " ".repeat(this.columnOf(start)));
    }
    return isPlain(text) ? text : doubleQuoted(text);
  }

  private columnOf(offset: number): number {
    return offset - this.skeleton.slice(0, offset).lastIndexOf("\n") - 1;
  }

  private block(source: string, content: string): string {
    const [header = "", style = "", remark = ""] = /^(\S+)([^\n]*\n?)/.exec(source) ?? [];
    const body = source.slice(header.length);
    const indent = firstIndent(body) - firstIndent(content);
    const lines = ({ text }: Piece) => text.replace(/\r\n?/g, "\n");
    const text = this.fill(content, lines);
    // A block takes its indent from its first line, so text that starts with a space would move it.
    if (indent > 0 && isPrintable(text) && !/^\n*([ \t]|$)/.test(text)) {
      const indented = (piece: Piece) => lines(piece).replaceAll("\n", this.lineEnd + " ".repeat(indent));
      return style + this.betweenScalars(remark) + this.fill(body, indented);
    }
    const stripped = text.replace(/(?<!\n)\n+$/, "");
    const chomped = style.includes("+") ? text : style.includes("-") || stripped === "" ? stripped : `${stripped}\n`;
    return doubleQuoted(chomped) + this.betweenScalars(remark);
  }
}
