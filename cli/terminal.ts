import { styleText } from "node:util";
import { messageOf } from "../runtime/core/fault.ts";
import { parseTime } from "../runtime/core/time.ts";
import type { Options } from "./wiring/options.ts";

/** The options that every command has. */
export interface Common extends Options {
  json?: boolean;
}

export const EXIT = { completed: 0, unchanged: 0, skipped: 0, failed: 1, usage: 2, blocked: 3, pending: 4 } as const;

/** The command was called wrongly. */
export class UsageError extends Error {}

/** An option that takes an ISO date or time. Without an offset, it is in `zone`. */
export function timeOption(name: string, text: string | undefined, zone: string): number | undefined {
  try {
    return text === undefined ? undefined : parseTime(text, zone);
  } catch (error) {
    throw new UsageError(`${name}: ${messageOf(error)}`);
  }
}

export function parseInputs(pairs: readonly string[]): Record<string, string> {
  const inputs = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`--input takes name=value, not "${pair}"`);
    if (inputs.has(name)) throw new UsageError(`--input ${name} is given twice`);
    inputs.set(name, value);
  }
  return Object.fromEntries(inputs);
}

type Style = Parameters<typeof styleText>[0];

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

/** Files and models can hold escape sequences. Shown as symbols, they cannot redraw a diff that someone is approving. */
export function inert(text: string): string {
  return text.replace(/(?![\n\t]|\r\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (character) =>
    character < " " ? String.fromCharCode(0x2400 + character.charCodeAt(0)) : "\uFFFD",
  );
}

export function say(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** With --json, exactly one JSON value. Otherwise the text for people. */
export function answer(options: Common, value: unknown, text: () => string): void {
  const output = options.json ? JSON.stringify(value) : text();
  if (output) say(output);
}

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function table(rows: readonly string[][]): string {
  const widths = (rows[0] ?? []).map((_cell, i) => rows.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), 0));
  const lines = rows.map((row) =>
    inert(
      row
        .map((cell, i) => cell.padEnd(widths[i] ?? 0))
        .join("  ")
        .trimEnd(),
    ),
  );
  return lines.map((line, i) => (i === 0 ? paint("dim", line) : line)).join("\n");
}

export function colourDiff(diff: string): string {
  const styles: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };
  return inert(diff).replace(/^[-+@].*/gm, (line) => paint(styles[line.charAt(0)] ?? "reset", line));
}

export const indent = (text: string, by = "  "): string => text.trimEnd().replace(/^(?=.)/gm, by);
