import { notCoordinates } from '../core/arguments.js';
import { directionToward, stepToward } from '../core/compass.js';
import { compareRowMajor } from '../core/geometry.js';

/** An immutable row and column. Directions are degrees clockwise from north. */
export class Location {
  static readonly NORTH = 0;
  static readonly NORTHEAST = 45;
  static readonly EAST = 90;
  static readonly SOUTHEAST = 135;
  static readonly SOUTH = 180;
  static readonly SOUTHWEST = 225;
  static readonly WEST = 270;
  static readonly NORTHWEST = 315;

  static readonly AHEAD = 0;
  static readonly HALF_RIGHT = 45;
  static readonly HALF_LEFT = -45;
  static readonly RIGHT = 90;
  static readonly LEFT = -90;
  static readonly HALF_CIRCLE = 180;
  static readonly FULL_CIRCLE = 360;

  /** Grows southward. */
  readonly row: number;
  /** Grows eastward. */
  readonly col: number;

  constructor(row: number, col: number) {
    // `| 0` turns -0 into 0.
    this.row = row | 0;
    this.col = col | 0;
    if (this.row !== row || this.col !== col) throw notCoordinates('Location', row, col);
  }

  getRow(): number {
    return this.row;
  }

  getCol(): number {
    return this.col;
  }

  /** The next cell in the nearest of the eight directions, whether or not it is on a grid. */
  getAdjacentLocation(direction: number): Location {
    const step = stepToward(direction);
    return new Location(this.row + step.row, this.col + step.col);
  }

  /** One of the eight directions. Toward the same cell it is east. */
  getDirectionToward(target: Location): number {
    return directionToward(this, target);
  }

  equals(other: Location | null): boolean {
    return other instanceof Location && other.row === this.row && other.col === this.col;
  }

  /** Equal locations give the same number, as in the original. */
  hashCode(): number {
    return (Math.imul(this.row, 3737) + this.col) | 0;
  }

  /** −1, 0 or 1, by row and then by column. */
  compareTo(other: Location): number {
    return Math.sign(compareRowMajor(this, other));
  }

  toString(): string {
    return `(${this.row}, ${this.col})`;
  }
}
