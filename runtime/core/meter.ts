import { Fault, holdTo } from "./fault.ts";
import { describeLimit, LIMITS } from "./limits.ts";
import { type Value, weigh } from "./values.ts";

const CHARACTERS_PER_UNIT = 16;

/** Counts the work of one run's expressions, so that no plan can loop or allocate without bound. */
export class Meter {
  private left: number = LIMITS.work.most;

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new Fault("limit-exceeded", `the expressions run too long: ${describeLimit("work")}`);
  }

  /** Pays for reading or making so many characters. Call it before making them. */
  spendCharacters(count: number): void {
    holdTo("valueSize", count, "a value");
    this.spend(count / CHARACTERS_PER_UNIT);
  }

  /** Pays for one pass over a value's top level. */
  spendOn(value: Value): void {
    if (typeof value === "string") this.spendCharacters(value.length);
    else if (typeof value === "object" && value !== null)
      this.spend((Array.isArray(value) ? value : Object.keys(value)).length);
  }

  /** Pays for a pass over all of a value. */
  spendOnWhole(value: Value): void {
    this.spendCharacters(weigh(value));
  }
}
