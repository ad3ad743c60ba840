import { closeSync, openSync, readSync } from "node:fs";
import { holdTo } from "../core/fault.ts";
import type { Limit } from "../core/limits.ts";

/** A file's text, or with 0 that of standard input. It counts as it reads, since a pipe has no size. */
export function readLimited(file: string | 0, limit: Limit): string {
  const descriptor = file && openSync(file, "r");
  const chunks: Buffer[] = [];
  try {
    for (let size = 0; chunks.at(-1)?.length !== 0; ) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      const length = readSync(descriptor || 0, chunk);
      holdTo(limit, (size += length), file || "the input");
      chunks.push(chunk.subarray(0, length));
    }
  } finally {
    if (descriptor) closeSync(descriptor);
  }
  return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
}
