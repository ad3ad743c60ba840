// Which rows an append leaves out. Keys are compared as they would be read, not as they are typed.
import type { Type } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { type Fields, print, quote, type Value } from "../core/values.ts";
import { readCell } from "./cells.ts";
import { columnFinder, columnsOf, type Grid } from "./grid.ts";
import { nameFinder } from "./names.ts";

const NUMBER: Type = { type: "number" };
const BOOLEAN: Type = { type: "boolean" };
const DATE: Type = { type: "string", format: "date" };

/** By key: null if it is there for certain, or the fault to raise if a cell only may mean it. */
type Keys = Map<Value, (() => Fault) | null>;

function keysIn(file: string, grids: readonly Grid[], column: string, type: Type | undefined): Keys {
  const keys: Keys = new Map();
  for (const { header, rows, decimalCommaLikely = false } of grids) {
    const index = columnFinder(file, header)(column);
    for (const { line, cells } of rows) {
      const cell = cells[index] ?? "";
      const read = type ? readCell(cell, type, decimalCommaLikely) : { value: cell };
      if ("value" in read) keys.set(read.value, null);
      else
        for (const key of read.readings ?? []) {
          const message = `${file}:${line}: cannot tell whether the key ${quote(key)} is there: ${read.problem}`;
          if (!keys.has(key)) keys.set(key, () => new Fault("file-invalid", message));
        }
    }
  }
  return keys;
}

/** Text stays text unless it is a date, since "007" and "7" are two keys. */
function typedKey(value: Value, readBack: (text: string) => string): [Value, Type | undefined] {
  if (typeof value === "number") return [value, NUMBER];
  if (typeof value === "boolean") return [value, BOOLEAN];
  const text = readBack(print(value));
  const date = readCell(text, DATE, false);
  return "value" in date && /^\d{4}-\d\d-\d\d$/.test(print(date.value)) ? [date.value, DATE] : [text, undefined];
}

/** The rows whose key is neither in the grids nor in an earlier row. `readBack` gives what a written cell reads as. */
export function unseenRows(
  file: string,
  grids: readonly Grid[],
  { rows, unique }: { rows: Fields[]; unique?: string },
  readBack: (text: string) => string,
): Fields[] {
  if (unique === undefined) return rows;
  const names = columnsOf(rows);
  const fields = new Set(nameFinder(names)(unique).map((i) => names[i]));
  const keysByType = new Map<Type | undefined, Keys>();
  const added = new Set<string>();
  return rows.filter((row) => {
    const [key, type] = typedKey(Object.entries(row).find(([name]) => fields.has(name))?.[1] ?? "", readBack);
    const keys = keysByType.get(type) ?? keysIn(file, grids, unique, type);
    keysByType.set(type, keys);
    const doubt = keys.get(key);
    if (doubt) throw doubt();
    return !keys.has(key) && !added.has(print(key)) && added.add(print(key));
  });
}
