// Comparator, and java.util.function.
import {
  type AnyMapping,
  type ApplyName,
  ChainedConsumer,
  ChainedMapping,
  CombinedPredicate,
  type Comparator,
  type Consumer,
  KeyOrder,
  type Mapping,
  NaturalOrder,
  type Predicate,
  ReverseOrder,
  TieBreakingOrder,
} from '../runtime/functions.js';
import type { LibraryClass } from './declaration.js';
import { type ClassTable, forEach, type Members, sameNames } from './overloads.js';

/** The types that have functional interfaces and streams of their own. */
export const NUMERIC = { Int: 'int', Long: 'long', Double: 'double' };

function functional(header: string, method: string, members: Members = {}): ClassTable {
  const abstract = sameNames(method);
  const declared: LibraryClass = {
    header: `interface ${header}`,
    isInstance: (value) => String(abstract[method]) in Object(value),
    members: { ...(header.includes(' extends ') ? {} : abstract), ...members },
  };
  return { [`java.util.function.${/^\w+/.exec(header)?.[0]}`]: declared };
}

function predicateMembers(self: string, other: string): Members {
  return {
    ...forEach({ and: 'and', or: 'or' } as const, (name, operator) => ({
      [`default ${self} ${name}(${other} other)`]: (first: Predicate, second: Predicate) =>
        new CombinedPredicate(operator, [first, second]),
    })),
    [`default ${self} negate()`]: negate,
  };
}

const negate = (test: Predicate): Predicate => new CombinedPredicate('not', [test]);
const chain = (...parts: Mapping[]): Mapping => new ChainedMapping(parts);

function numericInterfaces(name: string, type: string): ClassTable {
  const apply = `${type} applyAs${name}`;
  return {
    ...functional(
      `${name}Predicate`,
      `boolean test(${type} value)`,
      predicateMembers(`${name}Predicate`, `${name}Predicate`),
    ),
    ...functional(`${name}Consumer`, `void accept(${type} value)`),
    ...functional(`${name}Supplier`, `${type} getAs${name}()`),
    ...functional(`${name}Function<R>`, `R apply(${type} value)`),
    ...functional(`${name}UnaryOperator`, `${apply}(${type} value)`),
    ...functional(`${name}BinaryOperator`, `${apply}(${type} a, ${type} b)`),
    ...functional(`To${name}Function<T>`, `${apply}(T value)`),
    ...functional(`To${name}BiFunction<T, U>`, `${apply}(T a, U b)`),
    ...Object.assign(
      {},
      ...Object.entries(NUMERIC).map(([from, fromType]) =>
        from === name ? {} : functional(`${from}To${name}Function`, `${apply}(${fromType} value)`),
      ),
    ),
  };
}

const byKey = (key: AnyMapping, order?: Comparator): Comparator =>
  new KeyOrder(key, 'apply', order);
const thenByKey = (first: Comparator, key: AnyMapping, order?: Comparator): Comparator =>
  new TieBreakingOrder(first, byKey(key, order));

const KEY = 'Function<? super T, ? extends U> key';
const COMPARABLE_KEY = 'U extends Comparable<? super U>';

export const functionClasses: ClassTable = {
  'java.util.Comparator': {
    header: 'interface Comparator<T>',
    isInstance: (value) => 'compare' in Object(value),
    members: {
      'int compare(T first, T second)': 'compare',
      'static <T extends Comparable<? super T>> Comparator<T> naturalOrder()': () =>
        new NaturalOrder(),
      'static <T extends Comparable<? super T>> Comparator<T> reverseOrder()': () =>
        new ReverseOrder(),
      [`static <T, ${COMPARABLE_KEY}> Comparator<T> comparing(${KEY})`]: byKey,
      [`static <T, U> Comparator<T> comparing(${KEY}, Comparator<? super U> order)`]: byKey,
      'default Comparator<T> reversed()': (order: Comparator) => new ReverseOrder(order),
      'default Comparator<T> thenComparing(Comparator<? super T> next)': (
        first: Comparator,
        next: Comparator,
      ) => new TieBreakingOrder(first, next),
      [`default <${COMPARABLE_KEY}> Comparator<T> thenComparing(${KEY})`]: thenByKey,
      [`default <U> Comparator<T> thenComparing(${KEY}, Comparator<? super U> order)`]: thenByKey,
      ...forEach(NUMERIC, (name) => {
        const order = (key: AnyMapping): Comparator =>
          new KeyOrder(key, `applyAs${name}` as ApplyName);
        const parameter = `To${name}Function<? super T> key`;
        return {
          [`static <T> Comparator<T> comparing${name}(${parameter})`]: order,
          [`default Comparator<T> thenComparing${name}(${parameter})`]: (
            first: Comparator,
            key: AnyMapping,
          ) => new TieBreakingOrder(first, order(key)),
        };
      }),
    },
  },
  ...functional('Supplier<T>', 'T get()'),
  ...functional('BooleanSupplier', 'boolean getAsBoolean()'),
  ...functional('Consumer<T>', 'void accept(T value)', {
    'default Consumer<T> andThen(Consumer<? super T> next)': (...parts: Consumer[]) =>
      new ChainedConsumer(parts),
  }),
  ...functional('BiConsumer<T, U>', 'void accept(T a, U b)'),
  ...functional('Predicate<T>', 'boolean test(T value)', {
    ...predicateMembers('Predicate<T>', 'Predicate<? super T>'),
    'static <T> Predicate<T> not(Predicate<? super T> test)': negate,
  }),
  ...functional(
    'BiPredicate<T, U>',
    'boolean test(T a, U b)',
    predicateMembers('BiPredicate<T, U>', 'BiPredicate<? super T, ? super U>'),
  ),
  ...functional('Function<T, R>', 'R apply(T value)', {
    'static <T> Function<T, T> identity()': chain,
    'default <V> Function<T, V> andThen(Function<? super R, ? extends V> next)': chain,
    'default <V> Function<V, R> compose(Function<? super V, ? extends T> first)': (
      last: Mapping,
      first: Mapping,
    ) => chain(first, last),
  }),
  ...functional('BiFunction<T, U, R>', 'R apply(T a, U b)', {
    'default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> next)': chain,
  }),
  ...functional('UnaryOperator<T> extends Function<T, T>', 'T apply(T value)', {
    'static <T> UnaryOperator<T> identity()': chain,
  }),
  ...functional('BinaryOperator<T> extends BiFunction<T, T, T>', 'T apply(T a, T b)'),
  ...Object.assign(
    {},
    ...Object.entries(NUMERIC).map(([name, type]) => numericInterfaces(name, type)),
  ),
};
