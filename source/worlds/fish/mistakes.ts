// What a user's fish or storage can get wrong without anything throwing.
import { Fish, type FishStorage, type Position } from '../../engine/fish/index.js';
import { withCommas } from '../../formats/wording.js';
import { Mistake, type Violation, violationOf } from '../violation.js';
import { callThatLosesFish } from './storage-faults.js';

const STORAGE_METHODS = ['get', 'put', 'remove', 'all'] as const;

export function checkMethods(storage: FishStorage): void {
  const missing = STORAGE_METHODS.find((method) => typeof storage[method] !== 'function');
  if (missing === undefined) return;
  const { name } = storage.constructor;
  throw new Mistake(name, missing, `${name} has no ${missing}() method, which a storage needs.`);
}

/** One that takes empty cells for full would make the search for an empty one endless. */
export function checkFound(storage: FishStorage, position: Position, found: unknown): void {
  if (found instanceof Fish && found.position.equals(position)) return;
  const { name } = storage.constructor;
  const what =
    found instanceof Fish ? `the fish at ${found.position}` : 'something that is no fish';
  throw new Mistake(name, 'get', `${name}.get was asked about ${position}, and returned ${what}.`);
}

/** A storage must list each living fish once, and find it at its position. */
export function checkContents(storage: FishStorage, population: number): void {
  const { name } = storage.constructor;
  const listed = [...(storage.all() ?? [])];
  const living = new Set(listed.filter((fish) => fish instanceof Fish && fish.isInEnvironment()));
  if (listed.length !== population || living.size !== population) {
    const surplus = listed.length - living.size;
    const others = surplus > 0 ? `, and ${withCommas(surplus)} more that it should not` : '';
    const count = `${withCommas(living.size)} of the ${withCommas(population)} fish${others}`;
    const message = `${name}.all lists ${count}; check put, remove and all.`;
    throw causeOfLoss(storage, new Mistake(name, 'all', message));
  }
  const lost = listed.find((fish) => storage.get(fish.position) !== fish);
  if (lost) {
    const message = `${name}.get does not find the fish at ${lost.position}, though all lists it.`;
    throw new Mistake(name, 'get', message);
  }
}

/** The method that loses fish, if a trial finds one, or else the symptom that was seen. */
export function causeOfLoss(storage: FishStorage, symptom: Error): Error {
  return callThatLosesFish(storage.constructor as new () => FishStorage) ?? symptom;
}

export function adviceToCount({ constructor: { name } }: FishStorage): Violation {
  const rule = 'call this.examine() for each element that it looks at';
  const message = `${name} never calls examine, so it has no count; ${rule}.`;
  return violationOf({
    className: name,
    method: 'get',
    rule,
    affected: null,
    message,
    isWarning: true,
  });
}
