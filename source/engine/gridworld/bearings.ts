// Looking and turning relative to the way an actor faces.
import type { Actor } from './actor.js';
import { Location } from './location.js';

/** The valid cells next to an actor, at these angles from its own direction. */
export function locationsAt(actor: Actor, angles: readonly number[]): Location[] {
  return angles
    .map((angle) => actor.location.getAdjacentLocation(actor.getDirection() + angle))
    .filter((location) => actor.grid.isValid(location));
}

export function actorsIn(actor: Actor, locations: readonly Location[]): Actor[] {
  return locations.map((location) => actor.grid.get(location)).filter((other) => other !== null);
}

export function turnLeftOrRight(actor: Actor): void {
  actor.setDirection(actor.getDirection() + actor.random.pick([Location.LEFT, Location.RIGHT]));
}
