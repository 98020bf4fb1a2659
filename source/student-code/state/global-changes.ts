// Students' code may change what all worlds share: a global, a prototype, a class of the library.
// Such changes are in force only while that world runs, or a replay would begin with them made.
import { libraryModules } from '../library.js';

type Properties = Map<string | symbol, PropertyDescriptor | undefined>;
type Reached = [value: unknown, name: string, depth: number];

/** Deep enough for `Bug.prototype.move`, `Color.RED` and `process.env`. */
const DEEPEST = 3;

const SHARED = findShared();

/** The objects that every run can reach from a global or from the library, each with its name. */
function findShared(): Map<unknown, string> {
  const names = new Map<unknown, string>();
  const queue: Reached[] = [
    [globalThis, 'globalThis', 0],
    [process, 'process', DEEPEST - 1],
    ...Object.entries(libraryModules()).map(([name, module]): Reached => [module, name, 0]),
  ];
  for (const [value, name, depth] of queue) {
    if (Object(value) !== value || names.has(value)) continue;
    names.set(value, name);
    if (depth === DEEPEST) continue;
    for (const key of Object.getOwnPropertyNames(value)) {
      const member = Object.getOwnPropertyDescriptor(value, key)?.value;
      queue.push([member, depth === 0 ? key : `${name}.${key}`, depth + 1]);
    }
    const parent = typeof value === 'function' ? Object.getPrototypeOf(value) : undefined;
    if (parent?.name) queue.push([parent, parent.name, depth]);
  }
  return names;
}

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
