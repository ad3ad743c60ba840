/** Near the square root of the most variables that a plan can hold, which keeps both copies short. */
const PAGE_SIZE = 128;

/** An immutable map. A change copies one page and the list of pages, not every entry. */
export class PersistentMap<V> {
  /** Shared by all versions, and only ever added to. */
  private readonly slots: Map<string, number>;
  private readonly pages: readonly (readonly (V | undefined)[] | undefined)[];

  constructor(slots = new Map<string, number>(), pages: PersistentMap<V>["pages"] = []) {
    this.slots = slots;
    this.pages = pages;
  }

  get(key: string): V | undefined {
    const slot = this.slots.get(key);
    return slot === undefined ? undefined : this.pages[Math.floor(slot / PAGE_SIZE)]?.[slot % PAGE_SIZE];
  }

  /** Without a value, the key is removed. */
  with(key: string, value: V | undefined): PersistentMap<V> {
    const slot = this.slots.get(key) ?? this.slots.size;
    this.slots.set(key, slot);
    const [pages, index] = [this.pages.slice(), Math.floor(slot / PAGE_SIZE)];
    const page = pages[index]?.slice() ?? [];
    page[slot % PAGE_SIZE] = value;
    pages[index] = page;
    return new PersistentMap(this.slots, pages);
  }

  *[Symbol.iterator](): Generator<[string, V]> {
    for (const key of this.slots.keys()) {
      const value = this.get(key);
      if (value !== undefined) yield [key, value];
    }
  }
}
