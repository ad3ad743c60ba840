import { Fault } from "../core/fault.ts";

/** Shorter values, such as a placeholder key, would be found in ordinary text. */
const SHORTEST = 8;

/** The secrets that this process has read, in every spelling in which one could slip out. */
export class Secrets {
  private readonly spellings = new Set<string>();

  add(secret: string): string {
    if (secret.length >= SHORTEST) for (const spelling of spellingsOf(secret)) this.spellings.add(spelling);
    return secret;
  }

  scrub(text: string): string {
    let scrubbed = text;
    for (const spelling of this.spellings) scrubbed = scrubbed.replaceAll(spelling, "[secret]");
    return scrubbed;
  }

  scrubValue<T>(value: T): T {
    return JSON.parse(JSON.stringify(value, (_name, part) => (typeof part === "string" ? this.scrub(part) : part)));
  }

  refuse(text: string, subject: string): void {
    for (const spelling of this.spellings) {
      if (text.includes(spelling)) throw new Fault("secret-leak", `${subject} contains one of the run's secrets`);
    }
  }
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer text, base64 spells the secret in one of three ways, and its first and last characters vary.
  const base64 = [0, 1, 2].map((shift) => {
    const whole = Buffer.concat([Buffer.alloc(shift), bytes]);
    return whole.toString("base64").slice(shift ? shift + 1 : 0, Math.floor((whole.length * 8) / 6));
  });
  const hex = bytes.toString("hex");
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  return [
    secret,
    inJson(secret),
    inJson(inJson(secret)),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ s: secret }).toString().slice(2),
    hex,
    hex.toUpperCase(),
    ...base64.flatMap((text) => [text, text.replaceAll("+", "-").replaceAll("/", "_")]),
  ];
}
