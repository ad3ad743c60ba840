// The SDK hangs up on a message that overflows its buffer. This refuses that one message, and the session goes on.
import { Transform } from "node:stream";
import { LIMITS } from "../../runtime/core/limits.ts";

const NEWLINE = 10;
/** How much is kept of each end of an oversized message, to find its id. */
const END_BYTES = 512;

// Clients write the id before or after the parameters, with only short members between it and that end.
const ID = String.raw`"id"\s*:\s*(?:(-?\d+)|"([^"\\]*)")`;
const SHORT_MEMBER = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${SHORT_MEMBER}\s*,\s*)*${ID}`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}(?:\s*,\s*${SHORT_MEMBER})*\s*\}\s*$`);

function idOf(head: Buffer, tail: Buffer): string | number | undefined {
  const [, number, text] = LEADING_ID.exec(head.toString()) ?? TRAILING_ID.exec(tail.toString()) ?? [];
  return number === undefined ? text : Number(number);
}

/** Passes on whole lines within the limit, and calls `refuse` for each longer one. */
export function limitMessages(refuse: (id: string | number | undefined) => void): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  /** Set once the line is too long. From then on, `parts` holds only its end. */
  let head: Buffer | undefined;

  function take(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= LIMITS.mcpBytes.most) return;
    const held = Buffer.concat(parts);
    head ??= held.subarray(0, END_BYTES);
    parts = [held.subarray(-END_BYTES)];
  }

  return new Transform({
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
        take(chunk.subarray(start, (start = end + 1)));
        const line = Buffer.concat(parts);
        if (head) refuse(idOf(head, line));
        else this.push(line);
        [parts, size, head] = [[], 0, undefined];
      }
      take(chunk.subarray(start));
      done();
    },
  });
}
