import { checkedColor, checkedDirection } from '../core/arguments.js';
import { Color } from '../core/color.js';
import { MAX_ACTORS, PopulationLimitError } from '../core/limits.js';
import type { Random } from '../core/random.js';
import { absences, nowhere } from './absences.js';
import type { Grid } from './grid.js';
import { type KeptLocation, keep, locationOf } from './kept-location.js';
import { Location } from './location.js';

/** Anything that can stand in a grid. Left to itself, it turns about on every step. */
export class Actor {
  /** The character that stands for a class. One that chooses none gets its initial. */
  static glyph = 'A';

  #id = 0;
  #grid: Grid | null = null;
  #location: KeptLocation | null = null;
  #direction: number = Location.NORTH;
  #color: Color | null = Color.BLUE;
  /** The actor that is waiting for this one's cell. */
  #successor: Actor | null = null;

  /** @internal Given by the first grid that the actor enters. */
  static idOf(actor: Actor): number {
    return actor.#id;
  }

  /** @internal */
  static setId(actor: Actor, id: number): void {
    actor.#id = id;
  }

  /** @internal Enters a grid whose storage is being restored, and so is not told. */
  static attach(actor: Actor, grid: Grid, location: Location): void {
    actor.#id = grid.nextId++;
    actor.#grid = grid;
    actor.#location = location;
    grid.population++;
  }

  /** @internal Where an actor in a grid really is, whatever its class overrides. */
  static cellOf(actor: Actor): Location {
    return locationOf(actor.#location as KeptLocation);
  }

  /** @internal The same for its grid, its direction and its colour. */
  static gridOf(actor: Actor): Grid | null {
    return actor.#grid;
  }

  /** @internal */
  static directionOf(actor: Actor): number {
    return actor.#direction;
  }

  /** @internal */
  static colorOf(actor: Actor): Color | null {
    return actor.#color;
  }

  /** @internal Swaps its Location for an equal one. */
  static replaceCell(actor: Actor, location: Location): void {
    actor.#location = location;
  }

  /** Its grid. Unlike `getGrid()` it is never null: outside a grid it throws. */
  get grid(): Grid {
    if (this.#grid === null) throw this.#notInGrid('has no grid to look at');
    return this.#grid;
  }

  /** Its cell. Unlike `getLocation()` it is never null: outside a grid it throws. */
  get location(): Location {
    if (this.#location === null) throw this.#notInGrid('has no location');
    return locationOf(this.#location);
  }

  /** The world's generator: the same seed gives the same draws. */
  get random(): Random {
    if (this.#grid === null) throw this.#notInGrid('has no random numbers to draw');
    return this.#grid.random;
  }

  getGrid(): Grid | null {
    return this.#grid ?? nowhere(this);
  }

  getLocation(): Location | null {
    return this.#location === null ? nowhere(this) : locationOf(this.#location);
  }

  getDirection(): number {
    return this.#direction;
  }

  /** Any whole number of degrees, which is brought into 0 to 359. */
  setDirection(direction: number): void {
    this.#grid?.observer?.willChange(this);
    this.#direction = checkedDirection(direction);
  }

  /** Null means the natural look of its type. */
  getColor(): Color | null {
    return this.#color;
  }

  setColor(color: Color | null): void {
    this.#grid?.observer?.willChange(this);
    this.#color = checkedColor(color);
  }

  act(): void {
    this.setDirection(this.getDirection() + Location.HALF_CIRCLE);
  }

  /** Enters a grid. Whoever is in that cell is removed. */
  putSelfInGrid(grid: Grid, location: Location): void {
    if (this.#grid !== null) {
      throw new Error(`${this.#name()} is already in a grid; use moveTo() to move it.`);
    }
    this.#checkDestination(grid, location);
    if (grid.population >= MAX_ACTORS && grid.get(location) === null) {
      throw new PopulationLimitError();
    }
    grid.observer?.willChange(this);
    if (this.#id === 0) this.#id = grid.nextId++;
    this.#takeOver(grid, location);
  }

  removeSelfFromGrid(): void {
    const grid = this.#grid;
    if (grid === null) throw this.#notInGrid('cannot be removed from one');
    this.#checkStillIn(grid);
    grid.observer?.willLeave(this);
    absences.onLeave?.(this);
    this.#vacate(grid);
  }

  /** Goes to any valid cell, without turning. Whoever is there is removed. */
  moveTo(destination: Location): void {
    const grid = this.#grid;
    if (grid === null) throw this.#notInGrid('cannot move');
    const origin = Actor.cellOf(this);
    this.#checkStillIn(grid);
    this.#checkDestination(grid, destination);
    if (destination.equals(origin)) return;
    grid.observer?.willChange(this);
    this.#vacate(grid);
    try {
      this.#takeOver(grid, destination);
    } catch (error) {
      if (this.#grid === null && grid.get(origin) === null) this.#occupy(grid, origin);
      throw error;
    }
  }

  toString(): string {
    const where = `location=${this.#location === null ? null : Actor.cellOf(this)},direction=${this.#direction}`;
    return `${this.constructor.name}[${where},color=${this.#color}]`;
  }

  #takeOver(grid: Grid, location: Location): void {
    const occupant = grid.get(location);
    if (occupant === null) this.#occupy(grid, location);
    else if (occupant instanceof Actor) this.#displace(occupant);
    else throw notActor(grid, location, occupant);
  }

  /** The occupant hands over its cell as it leaves, so one that comes back finds it taken. */
  #displace(occupant: Actor): void {
    occupant.#successor = this;
    try {
      occupant.removeSelfFromGrid();
      if (occupant.#successor === this) {
        throw new Error(
          `${occupant.#name()} did not make way for ${this.#name()}: ` +
            'its removeSelfFromGrid() must call super.removeSelfFromGrid().',
        );
      }
    } finally {
      occupant.#successor = null;
    }
  }

  #occupy(grid: Grid, location: Location): void {
    grid.put(location, this);
    grid.population++;
    this.#grid = grid;
    this.#location = keep(location, grid.packsLocations);
  }

  #vacate(grid: Grid): void {
    const location = locationOf(this.#location as KeptLocation);
    grid.remove(location);
    grid.population--;
    this.#grid = null;
    this.#location = null;
    if (this.#successor !== null) {
      this.#successor.#occupy(grid, location);
      this.#successor = null;
    }
  }

  #checkStillIn(grid: Grid): void {
    if (grid.get(locationOf(this.#location as KeptLocation)) !== this) throw this.#lost();
  }

  #lost(): Error {
    return new Error(
      `${this.#name()} is not what the grid holds there. Move actors with putSelfInGrid(), ` +
        "moveTo() and removeSelfFromGrid(), and never with the grid's own put() and remove().",
    );
  }

  #checkDestination(grid: Grid, location: Location): void {
    if (!(location instanceof Location && grid.isValid(location))) throw this.#cannotGoTo(location);
  }

  #cannotGoTo(location: unknown): Error {
    return location instanceof Location
      ? new RangeError(`${this.#name()} cannot go to ${location}, which is outside the grid.`)
      : new TypeError(`${this.#name()} needs a Location to go to, not ${location}.`);
  }

  #notInGrid(consequence: string): Error {
    nowhere(this);
    return new Error(
      `${this.#name()} is not in a grid, so it ${consequence}. An actor that leaves the grid ` +
        'still finishes its turn (a Critter, all five phases), so test getGrid() for null.',
    );
  }

  #name(): string {
    const { name } = this.constructor;
    return this.#location === null ? name : `${name} at ${Actor.cellOf(this)}`;
  }
}

function notActor(grid: Grid, location: Location, value: unknown): Error {
  return new TypeError(
    `${grid.constructor.name}.get gave ${value} for ${location}; it must give an actor, or null for an empty cell.`,
  );
}
