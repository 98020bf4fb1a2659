// Students' code may change what all worlds share: a global, a prototype, a class of the library.
// Such changes are in force only while that world runs, or a replay would begin with them made.
import { Color } from '../../engine/core/color.js';
import { prototypesOf } from '../../worlds/grid/methods.js';
import { libraryModules } from '../library.js';

type Properties = Map<string | symbol, PropertyDescriptor | undefined>;

const BUILT_IN = [Object, Function, Array, Map, Set, String, Number, Boolean, Date, RegExp, Error];
const LIBRARY = Object.values(libraryModules()).flatMap((module) => Object.values(module));

const SHARED = new Map<unknown, string>([
  [globalThis, 'globalThis'],
  [process, 'process'],
  [Math, 'Math'],
  [JSON, 'JSON'],
  ...Object.entries(Color).map(([name, color]) => [color, `Color.${name}`] as const),
  ...[...BUILT_IN, ...LIBRARY]
    .filter((Class) => typeof Class === 'function' && Class.prototype)
    .flatMap(({ prototype }) => [prototype, ...prototypesOf(prototype)])
    .flatMap((prototype) => [
      [prototype.constructor, prototype.constructor.name] as const,
      [prototype, `${prototype.constructor.name}.prototype`] as const,
    ]),
]);

let inForce: GlobalChanges | null = null;

/** To be called before students' code changes an object. */
export function beforeChanging(target: unknown): void {
  if (SHARED.has(target)) inForce?.remember(target as object);
}

/** What one run of students' files has done to the objects that all runs share. */
export class GlobalChanges {
  readonly #losses: Set<string>;
  /** Undefined for a property that was deleted. */
  readonly #changes = new Map<object, Properties>();
  readonly #originals = new Map<object, Properties>();

  constructor(losses: Set<string>) {
    this.#losses = losses;
  }

  during<Result>(work: () => Result): Result {
    if (inForce === this) return work();
    const outer = inForce;
    inForce = this;
    for (const [target, changes] of this.#changes) {
      this.remember(target);
      apply(target, changes);
    }
    try {
      return work();
    } finally {
      inForce = outer;
      for (const [target, original] of this.#originals) {
        const changed = propertiesOf(target);
        this.#changes.set(target, differences(original, changed));
        apply(target, differences(changed, original));
      }
      this.#originals.clear();
    }
  }

  remember(target: object): void {
    if (this.#originals.has(target)) return;
    this.#originals.set(target, propertiesOf(target));
    this.#losses.add(`the changes to ${SHARED.get(target)}`);
  }
}

function propertiesOf(target: object): Properties {
  return new Map(
    Reflect.ownKeys(target).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)]),
  );
}

/** What turns the first into the second. */
function differences(from: Properties, to: Properties): Properties {
  const keys = [...new Set([...from.keys(), ...to.keys()])].filter((key) => {
    const [old, now] = [from.get(key), to.get(key)];
    return !old || !now || !Object.is(old.value, now.value) || old.get !== now.get;
  });
  return new Map(keys.map((key) => [key, to.get(key)]));
}

function apply(target: object, properties: Properties): void {
  for (const [key, property] of properties) {
    if (property) Reflect.defineProperty(target, key, property);
    else Reflect.deleteProperty(target, key);
  }
}
