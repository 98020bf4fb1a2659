// Programs print maps and loop over them, so the buckets here fill and grow as the JVM's do.
import { nameClasses } from './class-names.js';
import { Entry, JavaMap, JavaSet } from './maps.js';
import { equals, hashCode } from './objects.js';
import { exception } from './throwables.js';

const DEFAULT_CAPACITY = 16;
const LOAD_FACTOR = 0.75;
/** A table smaller than this grows when one bucket has more than `CROWD` entries. */
const SMALL_TABLE = 64;
const CROWD = 8;

export class HashMap extends JavaMap {
  /** By index. Only those in use are here, and whole-number keys are listed in ascending order. */
  buckets: Record<number, Entry[]> = {};
  capacity: number;
  count = 0;

  constructor(capacity = DEFAULT_CAPACITY) {
    super();
    if (capacity < 0) {
      throw exception('IllegalArgumentException', `Illegal initial capacity: ${capacity}`);
    }
    this.capacity = powerOfTwoFrom(capacity);
  }

  size(): number {
    return this.count;
  }

  entries(): Entry[] {
    return Object.values(this.buckets).flat();
  }

  find(key: unknown): Entry | undefined {
    const hash = spreadHash(key);
    const bucket = this.buckets[hash & (this.capacity - 1)];
    return bucket?.find((entry) => entry.hash === hash && equals(key, entry.key));
  }

  insert(key: unknown, value: unknown): void {
    this.link(key, value, 'push');
    this.growIfFull();
  }

  override compute(key: unknown, update: (old: unknown) => unknown): unknown {
    this.growIfFull();
    return super.compute(key, update);
  }

  override insertComputed(key: unknown, value: unknown): void {
    this.link(key, value, 'unshift');
  }

  override putAll(other: JavaMap): void {
    if (this.changes === 0 && other.size() > 0) {
      const needed = powerOfTwoFrom(Math.floor(other.size() / LOAD_FACTOR + 1));
      this.capacity = Math.max(this.capacity, needed);
    }
    while (other.size() > this.capacity * LOAD_FACTOR) this.grow();
    super.putAll(other);
  }

  delete(entry: Entry): void {
    const bucket = this.bucketFor(entry.hash);
    bucket.splice(bucket.indexOf(entry), 1);
    if (bucket.length === 0) delete this.buckets[entry.hash & (this.capacity - 1)];
    this.count--;
    this.changes++;
  }

  protected link(key: unknown, value: unknown, end: 'push' | 'unshift'): Entry {
    const entry = new Entry(key, value, spreadHash(key));
    const crowd = this.bucketFor(entry.hash)[end](entry);
    this.count++;
    this.changes++;
    if (crowd > CROWD && this.capacity < SMALL_TABLE) this.grow();
    return entry;
  }

  private bucketFor(hash: number): Entry[] {
    const index = hash & (this.capacity - 1);
    this.buckets[index] ??= [];
    return this.buckets[index];
  }

  private growIfFull(): void {
    if (this.count > this.capacity * LOAD_FACTOR) this.grow();
  }

  private grow(): void {
    const entries = Object.values(this.buckets).flat();
    this.capacity *= 2;
    this.buckets = {};
    for (const entry of entries) this.bucketFor(entry.hash).push(entry);
  }
}

export class LinkedHashMap extends HashMap {
  readonly arrivals: Entry[] = [];

  override entries(): Entry[] {
    return this.arrivals.slice();
  }

  override delete(entry: Entry): void {
    super.delete(entry);
    this.arrivals.splice(this.arrivals.indexOf(entry), 1);
  }

  protected override link(key: unknown, value: unknown): Entry {
    const entry = super.link(key, value, 'push');
    this.arrivals.push(entry);
    return entry;
  }
}
nameClasses('java.util', { HashMap, LinkedHashMap });

export function newHashSet(capacity?: number): JavaSet {
  return new JavaSet(new HashMap(capacity), 'java.util.HashSet');
}

export function newLinkedHashSet(): JavaSet {
  return new JavaSet(new LinkedHashMap(), 'java.util.LinkedHashSet');
}

/** The capacity of a set that is made from so many items. */
export function capacityFor(count: number): number {
  return Math.max(Math.floor(count / LOAD_FACTOR) + 1, DEFAULT_CAPACITY);
}

function spreadHash(key: unknown): number {
  const hash = hashCode(key);
  return hash ^ (hash >>> 16);
}

function powerOfTwoFrom(least: number): number {
  return least <= 1 ? 1 : 2 ** Math.min(30, 32 - Math.clz32(least - 1));
}
