import type { Cell } from '../core/geometry.js';
import { Position } from './position.js';

/**
 * What an environment has on record about one fish. Setting a fish's position only asks for a
 * move. The record changes once the environment accepts it, so a refused move changes nothing.
 */
export class Placement<Environment> {
  id = 0;
  environment: Environment | null = null;
  // Two numbers cost the garbage collector less than a Position that outlives its step.
  row = 0;
  col = 0;
  #wantedRow = 0;
  #wantedCol = 0;

  /** Where the fish has asked to go, or else where it is. */
  get position(): Position {
    return new Position(this.#wantedRow, this.#wantedCol);
  }

  requestMove({ row, col }: Cell): void {
    this.#wantedRow = row;
    this.#wantedCol = col;
  }

  /** Where the fish has asked to go. Asking is then over, whatever the answer. */
  takeRequest(): Position {
    const destination = this.position;
    this.#wantedRow = this.row;
    this.#wantedCol = this.col;
    return destination;
  }

  moveTo({ row, col }: Cell): void {
    this.row = this.#wantedRow = row;
    this.col = this.#wantedCol = col;
  }
}
