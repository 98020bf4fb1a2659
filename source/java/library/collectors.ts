import { type AnyCollection, filled } from '../runtime/any-collection.js';
import { box } from '../runtime/boxes.js';
import type { AnyMapping, ApplyName, Mapping, Predicate, Supplier } from '../runtime/functions.js';
import { HashMap, newHashSet } from '../runtime/hash-map.js';
import type { JavaMap } from '../runtime/maps.js';
import { stringOf } from '../runtime/objects.js';
import { averageOf, type Collector, sumOf } from '../runtime/streams.js';
import { exception } from '../runtime/throwables.js';
import { NUMERIC } from './functions.js';
import { type ClassTable, forEach, PRIMITIVES, type Primitive } from './overloads.js';

const toList: Collector = (items) => items;

function joining(separator = '', prefix = '', suffix = ''): Collector {
  return (items) => prefix + items.map(stringOf).join(separator) + suffix;
}

function groupingBy(key: Mapping, collect = toList, maps?: Supplier): Collector {
  return (items) => {
    const groups = (maps?.get() ?? new HashMap()) as JavaMap;
    for (const item of items)
      (groups.compute(key.apply(item), (old) => old ?? []) as unknown[]).push(item);
    for (const entry of groups.entries()) entry.value = collect(entry.value as unknown[]);
    return groups;
  };
}

function partitioningBy(test: Predicate, collect = toList): Collector {
  return (items) => {
    const [groups, passes] = [new HashMap(), items.map((item) => test.test(item))];
    for (const side of [false, true])
      groups.put(side, collect(items.filter((_, at) => passes[at] === side)));
    return groups;
  };
}

function toMap(keyOf: Mapping, valueFor: Mapping, join?: Mapping, maps?: Supplier): Collector {
  return (items) => {
    const map = (maps?.get() ?? new HashMap()) as JavaMap;
    for (const item of items) {
      const [key, value] = [keyOf.apply(item), valueFor.apply(item)];
      if (join) map.compute(key, (old) => (old === null ? value : join.apply(old, value)));
      else if (map.put(key, value) !== null)
        throw exception('IllegalStateException', `Duplicate key ${stringOf(key)}`);
    }
    return map;
  };
}

const KEY = 'Function<? super T, ? extends K> key';
const KEY_AND_VALUE = `${KEY}, Function<? super T, ? extends U> value`;
const THEN = 'Collector<? super T, A, D> then';
const JOINING = 'static Collector<CharSequence, ?, String> joining';

export const collectorClasses: ClassTable = {
  'java.util.stream.Collector': {
    header: 'interface Collector<T, A, R>',
    isInstance: (value) => typeof value === 'function',
    members: {},
  },
  'java.util.stream.Collectors': {
    header: 'final class Collectors',
    members: {
      'static <T> Collector<T, ?, List<T>> toList()': () => toList,
      'static <T> Collector<T, ?, Set<T>> toSet()': (): Collector => (items) =>
        filled(newHashSet(), items),
      'static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make)':
        (make: Supplier): Collector =>
        (items) =>
          filled(make.get() as AnyCollection, items),
      [`${JOINING}()`]: joining,
      [`${JOINING}(CharSequence separator)`]: joining,
      [`${JOINING}(CharSequence separator, CharSequence prefix, CharSequence suffix)`]: joining,
      'static <T> Collector<T, ?, Long> counting()': (): Collector => (items) =>
        BigInt(items.length),
      ...forEach(NUMERIC, (name, type) => {
        const parameter = `To${name}Function<? super T> value`;
        const { boxed } = PRIMITIVES[type] as Primitive;
        const valuesOf = (items: unknown[], value: AnyMapping): unknown[] =>
          items.map((item) => value[`applyAs${name}` as ApplyName](item));
        return {
          [`static <T> Collector<T, ?, ${name === 'Int' ? 'Integer' : name}> summing${name}(${parameter})`]:
            (value: AnyMapping): Collector =>
            (items) =>
              boxed(sumOf(type, valuesOf(items, value)) as never),
          [`static <T> Collector<T, ?, Double> averaging${name}(${parameter})`]:
            (value: AnyMapping): Collector =>
            (items) =>
              box.Double(items.length && averageOf(valuesOf(items, value))),
        };
      }),
      'static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> change, Collector<? super U, A, R> then)':
        (change: Mapping, collect: Collector): Collector =>
        (items) =>
          collect(items.map((item) => change.apply(item))),
      [`static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(${KEY})`]: groupingBy,
      [`static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(${KEY}, ${THEN})`]: groupingBy,
      [`static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(${KEY}, Supplier<M> make, ${THEN})`]:
        (key: Mapping, maps: Supplier, collect: Collector) => groupingBy(key, collect, maps),
      'static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test)':
        partitioningBy,
      [`static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, ${THEN})`]:
        partitioningBy,
      [`static <T, K, U> Collector<T, ?, Map<K, U>> toMap(${KEY_AND_VALUE})`]: toMap,
      [`static <T, K, U> Collector<T, ?, Map<K, U>> toMap(${KEY_AND_VALUE}, BinaryOperator<U> join)`]:
        toMap,
      [`static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(${KEY_AND_VALUE}, BinaryOperator<U> join, Supplier<M> make)`]:
        toMap,
    },
  },
};
