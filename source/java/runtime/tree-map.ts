import { nameClasses } from './class-names.js';
import { binarySearch, type Comparator, compareBy } from './functions.js';
import { Entry, JavaMap, JavaSet } from './maps.js';

export type Nearness = 'lower' | 'floor' | 'ceiling' | 'higher';

/** A sorted array does a tree's job well enough at the sizes of a first course. */
export class TreeMap extends JavaMap {
  readonly sorted: Entry[] = [];

  constructor(readonly order: Comparator | null = null) {
    super();
  }

  size(): number {
    return this.sorted.length;
  }

  entries(): Entry[] {
    return this.sorted.slice();
  }

  find(key: unknown): Entry | undefined {
    const index = this.search(key);
    return index < 0 ? undefined : this.sorted[index];
  }

  insert(key: unknown, value: unknown): void {
    // Even a first key must be one that can be compared.
    if (this.sorted.length === 0) compareBy(this.order, key, key);
    this.sorted.splice(-this.search(key) - 1, 0, new Entry(key, value));
    this.changes++;
  }

  delete(entry: Entry): void {
    this.sorted.splice(this.sorted.indexOf(entry), 1);
    this.changes++;
  }

  nearest(nearness: Nearness, key: unknown): Entry | null {
    const index = this.search(key);
    const below = index < 0 ? -index - 2 : index - 1;
    const above = index < 0 ? -index - 1 : index + 1;
    const indexes = { lower: below, floor: above - 1, ceiling: below + 1, higher: above };
    return this.sorted[indexes[nearness]] ?? null;
  }

  /** Removes the entry at one end, which is 0 or −1. */
  poll(end: number): Entry | null {
    const entry = this.sorted.at(end) ?? null;
    if (entry) this.delete(entry);
    return entry;
  }

  private search(key: unknown): number {
    const { sorted, order } = this;
    return binarySearch(sorted.length, (index) => -compareBy(order, key, sorted[index]?.key));
  }
}
nameClasses('java.util', { TreeMap });

export function newTreeSet(order: Comparator | null = null): JavaSet<TreeMap> {
  return new JavaSet(new TreeMap(order), 'java.util.TreeSet');
}
