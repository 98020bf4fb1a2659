// Where two worlds differ to the eye: in type, heading or colour. Ids and fields play no part.
import { type Cell, compareRowMajor } from '../engine/core/geometry.js';
import type { ActorView } from './actor-type.js';
import type { World } from './world.js';

export interface Difference extends Cell {
  /** Who is in the cell in each world. */
  readonly occupants: readonly [ActorView | null, ActorView | null];
}

/** For a type of the second world, the type of the first whose place it has taken. */
export type Substitutes = ReadonlyMap<string, string>;

/** In row-major order. */
export function differencesOf(one: World, other: World, substitutes?: Substitutes): Difference[] {
  const [ones, others] = [one.actorViews(), other.actorViews()];
  const differences: Difference[] = [];
  for (let [i, j] = [0, 0]; i < ones.length || j < others.length; ) {
    const [a, b] = [ones[i], others[j]];
    const order = a && b ? compareRowMajor(a, b) : a ? -1 : 1;
    const first = order <= 0 ? (ones[i++] as ActorView) : null;
    const second = order >= 0 ? (others[j++] as ActorView) : null;
    if (first && second && looksAlike(first, second, substitutes)) continue;
    const { row, col } = first ?? (second as ActorView);
    differences.push({ row, col, occupants: [first, second] });
  }
  return differences;
}

function looksAlike(first: ActorView, second: ActorView, substitutes?: Substitutes): boolean {
  const { type } = second.actorType;
  return (
    first.actorType.type === (substitutes?.get(type) ?? type) &&
    first.direction === second.direction &&
    first.color === second.color &&
    // A classic fish's letter and colour are its id.
    (!first.actorType.isMotley || first.id === second.id)
  );
}
