// As in Java, nothing flows through a stream until its last operation asks.

import { iterator } from './any-collection.js';
import { nameClasses } from './class-names.js';
import { equals, hashCode, stringOf } from './objects.js';
import { exception } from './throwables.js';

type Items = Iterable<unknown>;

export class Stream {
  constructor(private flow: Items | null) {}

  /** A stream can be used only once. */
  take(): Items {
    const { flow } = this;
    if (flow === null) {
      throw exception('IllegalStateException', 'stream has already been operated upon or closed');
    }
    this.flow = null;
    return flow;
  }

  toArray(): unknown[] {
    return [...this.take()];
  }

  through(stage: (flow: Items) => Items): Stream {
    return new Stream(stage(this.take()));
  }

  flatMap(expand: (item: never) => Items): Stream {
    return this.through(function* (flow) {
      for (const item of flow) yield* expand(item as never);
    });
  }

  map(change: (item: never) => unknown): Stream {
    return this.flatMap((item) => [change(item)]);
  }

  filter(test: (item: unknown) => boolean): Stream {
    return this.flatMap((item) => (test(item) ? [item] : []));
  }

  takeWhile(test: (item: unknown) => boolean): Stream {
    return this.through(function* (flow) {
      for (const item of flow) {
        if (!test(item)) return;
        yield item;
      }
    });
  }

  limit(count: number): Stream {
    return this.through(function* (flow) {
      let left = count;
      for (const item of left > 0 ? flow : []) {
        yield item;
        if (--left === 0) return;
      }
    });
  }

  /** For a stage that needs every item before it can give any. */
  rearranged(arrange: (items: unknown[]) => Items): Stream {
    return this.through(function* (flow) {
      yield* arrange([...flow]);
    });
  }

  some(test: (item: unknown) => boolean): boolean {
    for (const item of this.take()) if (test(item)) return true;
    return false;
  }
}

export function* flowOf(iterable: unknown): Items {
  for (const items = iterator(iterable); items.hasNext(); ) yield items.next();
}

export function iterate<Item>(first: Item, next: (item: Item) => Item): Stream {
  function* flow(): Items {
    for (let item = first; ; item = next(item)) yield item;
  }
  return new Stream(flow());
}

export function sumOf(type: string, items: unknown[]): number | bigint {
  if (type === 'int') return (items as number[]).reduce((sum, item) => (sum + item) | 0, 0);
  if (type === 'long')
    return BigInt.asIntN(
      64,
      (items as bigint[]).reduce((a, b) => a + b, 0n),
    );
  // Like Java's, it carries what each addition has rounded away: Kahan's method.
  let [sum, excess] = [0, 0];
  for (const item of items as number[]) {
    const next = sum + (item - excess);
    excess = Number.isFinite(next) ? next - sum - (item - excess) : 0;
    sum = next;
  }
  return sum - excess;
}

export function averageOf(items: unknown[]): number {
  return Number(sumOf('double', items.map(Number))) / items.length;
}

export class Optional {
  constructor(
    readonly value: unknown,
    readonly $class = 'java.util.Optional',
  ) {}

  get(): unknown {
    if (this.value === null) throw exception('NoSuchElementException', 'No value present');
    return this.value;
  }

  equals(other: unknown): boolean {
    return other instanceof Optional && equals(this.value, other.value);
  }

  hashCode(): number {
    return hashCode(this.value);
  }

  toString(): string {
    const name = this.$class.slice('java.util.'.length);
    return this.value === null ? `${name}.empty` : `${name}[${stringOf(this.value)}]`;
  }
}
nameClasses('java.util', { Optional });

/** Makes a result from all the items of a stream. */
export type Collector = (items: unknown[]) => unknown;
