import { stepToward } from '../core/compass.js';
import type { Cell } from '../core/geometry.js';
import type { Random } from '../core/random.js';
import type { Environment } from './environment.js';
import { Neighborhood } from './neighborhood.js';
import { Position } from './position.js';

/** North, south, east and west, then north-east, north-west, south-east and south-west. */
const WAYS = [0, 180, 90, 270, 45, 315, 135, 225].map(stepToward);

/** A classic fish: on each turn it swims to a random empty neighbour. */
export class Fish {
  /** The character that stands for a class. One that chooses none gets its initial. */
  static glyph = 'F';

  #id = 0;
  #environment: Environment | null = null;
  #row = 0;
  #col = 0;
  // Where the environment last stored it. This differs only until `update` hears of a move.
  #storedRow = 0;
  #storedCol = 0;

  /** Counts from 1, in the order that fish are added. */
  get id(): number {
    return this.#id;
  }

  /** @internal A subclass may keep an `id` of its own, which leaves the real one alone. */
  set id(value: number) {
    Object.defineProperty(this, 'id', { value, writable: true, enumerable: true });
  }

  get position(): Position {
    return new Position(this.#row, this.#col);
  }

  /** After setting it, tell the environment with `update`. `moveTo` does both. */
  set position({ row, col }: Position) {
    this.#row = row;
    this.#col = col;
  }

  get environment(): Environment {
    if (this.#environment === null) throw notInEnvironment(this);
    return this.#environment;
  }

  /** The environment's generator: the same seed gives the same draws. */
  get random(): Random {
    return this.environment.random;
  }

  /** False before it is added, and after it dies. */
  isInEnvironment(): boolean {
    return this.#environment !== null;
  }

  act(): void {
    this.move();
  }

  move(): void {
    this.moveTo(this.nextLocation());
  }

  /** Where it will swim: any empty neighbour, or its own position when it is boxed in. */
  nextLocation(): Position {
    return this.chooseFrom(this.emptyNeighbors());
  }

  emptyNeighbors(): Neighborhood {
    const { environment } = this;
    const capacity = environment.settings.neighbors;
    const neighbors = new Neighborhood(capacity);
    for (let way = 0; way < capacity; way++) {
      const step = WAYS[way] as Cell;
      const neighbor = new Position(this.#row + step.row, this.#col + step.col);
      if (environment.isEmpty(neighbor)) neighbors.add(neighbor);
    }
    return neighbors;
  }

  /** Swims to an empty cell, or stays in its own, and tells the environment. */
  moveTo(destination: Position): void {
    const oldPosition = this.position;
    this.position = destination;
    this.environment.update(oldPosition, this);
  }

  /** `A` to `Z` for the first 26 fish, and `*` for the rest. */
  showMe(): string {
    return 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[this.#id - 1] ?? '*';
  }

  toString(): string {
    return `${this.constructor.name} ${this.#id} at ${this.position}`;
  }

  /** One of the positions at random. With none, its own, and nothing is drawn. */
  protected chooseFrom(options: Neighborhood): Position {
    return options.size === 0 ? this.position : options.select(this.random.int(options.size));
  }

  /** Runs once, when it has just been added to an environment. */
  protected onAdded(): void {}

  // What only the environment does to a fish. These are static, so no subclass can shadow them.

  /** @internal */
  static idOf(fish: Fish): number {
    return fish.#id;
  }

  /** @internal */
  static compareByPosition(a: Fish, b: Fish): number {
    return a.#row - b.#row || a.#col - b.#col;
  }

  /** @internal */
  static enrol(fish: Fish, environment: Environment, id: number): void {
    fish.#environment = environment;
    fish.#id = id;
  }

  /** @internal */
  static welcome(fish: Fish): void {
    fish.onAdded();
  }

  /** @internal */
  static dismiss(fish: Fish): void {
    fish.#environment = null;
  }

  /** @internal */
  static settle(fish: Fish, { row, col }: Position): void {
    fish.#row = fish.#storedRow = row;
    fish.#col = fish.#storedCol = col;
  }

  /** @internal Takes back a move that the environment has not accepted yet. */
  static recall(fish: Fish): void {
    fish.#row = fish.#storedRow;
    fish.#col = fish.#storedCol;
  }
}

function notInEnvironment({ constructor: { name } }: Fish): Error {
  return new Error(`This ${name} is in no environment: it has died, or was never added.`);
}
