import type { Cell } from '../core/geometry.js';
import { Position } from './position.js';

/** Its subclass adds its private fields to the object that is given, and not to a new one. */
class FieldsOnOwner {
  constructor(owner: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is what makes `this` the owner
    return owner;
  }
}

/**
 * What an environment has on record about one fish. Setting a fish's position only asks for a
 * move. The record changes once the environment accepts it, so a refused move changes nothing.
 *
 * `new Placement(fish)` puts the record in the fish itself, where no subclass can see it: a second
 * object for each fish would make a large sea a fifth slower.
 */
export class Placement extends FieldsOnOwner {
  #id = 0;
  #environment: object | null = null;
  // Two numbers cost the garbage collector less than a Position that outlives its step.
  #row = 0;
  #col = 0;
  #wantedRow = 0;
  #wantedCol = 0;

  static idOf(fish: object): number {
    return (fish as Placement).#id;
  }

  static setId(fish: object, id: number): void {
    (fish as Placement).#id = id;
  }

  static environmentOf(fish: object): object | null {
    return (fish as Placement).#environment;
  }

  static setEnvironment(fish: object, environment: object | null): void {
    (fish as Placement).#environment = environment;
  }

  /** Where it is on record. */
  static cellOf(fish: object): Cell {
    return { row: (fish as Placement).#row, col: (fish as Placement).#col };
  }

  /** Where it has asked to go, or else where it is. */
  static positionOf(fish: object): Position {
    return new Position((fish as Placement).#wantedRow, (fish as Placement).#wantedCol);
  }

  static requestMove(fish: object, { row, col }: Cell): void {
    (fish as Placement).#wantedRow = row;
    (fish as Placement).#wantedCol = col;
  }

  /** Where it has asked to go. Asking is then over, whatever the answer. */
  static takeRequest(fish: object): Position {
    const record = fish as Placement;
    const destination = Placement.positionOf(fish);
    record.#wantedRow = record.#row;
    record.#wantedCol = record.#col;
    return destination;
  }

  static moveTo(fish: object, { row, col }: Cell): void {
    const record = fish as Placement;
    record.#row = record.#wantedRow = row;
    record.#col = record.#wantedCol = col;
  }
}
