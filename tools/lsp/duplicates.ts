import { claimsOf } from "../../compiler/claims.ts";
import { Compilation } from "../../compiler/compilation.ts";
import { type Diagnostic, diagnose, type Place, placeOf } from "../../compiler/diagnostic.ts";
import { parseDocument } from "../../compiler/parse.ts";
import type { SourceHost } from "../../compiler/source.ts";
import { validate } from "../../generated/validate-blueprint.js";

interface Claim {
  key: string;
  what: string;
  place: Place;
}

/** Finds ids and definitions that two blueprints claim. It runs on every keystroke, so it only parses, and only what changed. */
export class Duplicates {
  private readonly known = new Map<string, { text: string; claims: Claim[] }>();

  /** Each of the two gets the diagnostic, since either may be the one that is open. */
  among(blueprints: readonly string[], host: SourceHost): Diagnostic[] {
    const byKey = new Map<string, Claim[]>();
    for (const claim of blueprints.flatMap((path) => this.claimsIn(path, host)))
      byKey.set(claim.key, [...(byKey.get(claim.key) ?? []), claim]);
    return [...byKey.values()].flatMap((rivals) =>
      rivals.flatMap((claim) => {
        const other = rivals.find((rival) => rival !== claim);
        return other ? [diagnose("duplicate-id", claim.place, claim.what, other.place.file)] : [];
      }),
    );
  }

  private claimsIn(path: string, host: SourceHost): Claim[] {
    const [text, known] = [host.read(path), this.known.get(path)];
    if (typeof text !== "string") return [];
    if (known?.text === text) return known.claims;
    const compilation = new Compilation(path, { read: () => text });
    const root = compilation.run((file) => parseDocument(compilation, file, validate));
    const claims = root
      ? claimsOf({ id: root.get("id")?.value, definitions: root.get("definitions")?.value ?? [] }).map(
          ({ key, what, at }) => ({ key, what, place: placeOf(root.spanAt(at)) }),
        )
      : [];
    this.known.set(path, { text, claims });
    return claims;
  }
}
