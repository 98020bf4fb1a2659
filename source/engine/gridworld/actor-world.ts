import { Actor } from './actor.js';
import type { Location } from './location.js';
import { World } from './world.js';

type GiveTurn = (actor: Actor) => void;

/** Drives a grid: adds and removes actors, and gives each its turn. */
export class ActorWorld extends World<Actor> {
  #giveTurn: GiveTurn = act;

  /** @internal Watches the turns of a world whose own `step` passes nothing on to `super.step()`. */
  static watchTurns(world: ActorWorld, giveTurn: GiveTurn = act): void {
    world.#giveTurn = giveTurn;
  }

  /** Adds an actor at a random empty cell. */
  override add(actor: Actor): void;
  /** Adds an actor at a location, removing whoever is there. */
  override add(location: Location, actor: Actor): void;
  override add(...args: [Actor] | [Location, Actor]): void {
    const [location, actor] = args.length === 2 ? args : [this.getRandomEmptyLocation(), args[0]];
    if (!(actor instanceof Actor)) {
      throw new TypeError(
        'add takes an actor, such as new Bug(), or a location and then an actor.',
      );
    }
    if (location === null) {
      throw new Error(`The grid is full, so there is no room for a ${actor.constructor.name}.`);
    }
    actor.putSelfInGrid(this.getGrid(), location);
  }

  /** Removes the actor at a location and returns it, or null if the cell is empty. */
  override remove(location: Location): Actor | null {
    const actor = this.getGrid().get(location);
    actor?.removeSelfFromGrid();
    return actor;
  }

  /**
   * Lists the actors, then gives each a turn if it is still in the grid.
   * To watch the turns, pass a function that calls `act()` itself.
   */
  override step(giveTurn: (actor: Actor) => void = this.#giveTurn): void {
    const grid = this.getGrid();
    const actors = grid.getActors();
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index] as Actor;
      if (actor.getGrid() === grid) giveTurn(actor);
    }
  }
}

function act(actor: Actor): void {
  actor.act();
}
