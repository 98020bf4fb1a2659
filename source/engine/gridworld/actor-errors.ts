// What an actor says when it is misused. `who` is its class and its cell: `Bug at (2, 3)`.
import { Location } from './location.js';

export function alreadyInGrid(who: string): Error {
  return new Error(`${who} is already in a grid; use moveTo() to move it.`);
}

export function notInGrid(who: string, consequence: string): Error {
  return new Error(
    `${who} is not in a grid, so it ${consequence}. An actor that leaves the grid ` +
      'still finishes its turn (a Critter, all five phases), so test getGrid() for null.',
  );
}

export function notWhereItWas(who: string): Error {
  return new Error(
    `${who} is not what the grid holds there. Move actors with putSelfInGrid(), ` +
      "moveTo() and removeSelfFromGrid(), and never with the grid's own put() and remove().",
  );
}

export function cannotGoTo(who: string, location: unknown): Error {
  return location instanceof Location
    ? new RangeError(`${who} cannot go to ${location}, which is outside the grid.`)
    : new TypeError(`${who} needs a Location to go to, not ${location}.`);
}

export function didNotMakeWay(who: string, successor: string): Error {
  return new Error(
    `${who} did not make way for ${successor}: ` +
      'its removeSelfFromGrid() must call super.removeSelfFromGrid().',
  );
}

export function notActor(grid: object, location: Location, value: unknown): Error {
  return new TypeError(
    `${grid.constructor.name}.get gave ${value} for ${location}; it must give an actor, or null for an empty cell.`,
  );
}
