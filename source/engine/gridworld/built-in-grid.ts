import { checkCell } from '../core/arguments.js';
import { STEPS } from '../core/compass.js';
import type { Cell } from '../core/geometry.js';
import { AbstractGrid } from './grid.js';
import { Location } from './location.js';

/**
 * What the two built-in grids share: short cuts that read their storage directly. A student's
 * subclass may override any method, so it takes none of them.
 */
export abstract class BuiltInGrid<Occupant> extends AbstractGrid<Occupant> {
  readonly #isSubclassed = Object.getPrototypeOf(this.constructor) !== BuiltInGrid;

  /** @internal */
  protected get isSubclassed(): boolean {
    return this.#isSubclassed;
  }

  /** @internal As `get`, with no Location to make, and undefined for a cell outside the grid. */
  protected abstract peekAt(row: number, col: number): Occupant | null | undefined;

  /** @internal The full cells of the built-in storage, which a subclass may not be using. */
  protected abstract storedLocations(): Location[];

  /** @internal */
  static storedCells(grid: BuiltInGrid<unknown>): Location[] {
    return grid.storedLocations();
  }

  override getEmptyAdjacentLocations(location: Location): Location[] {
    if (this.#isSubclassed) return super.getEmptyAdjacentLocations(location);
    checkCell(location);
    const { row, col } = location;
    const locations: Location[] = [];
    for (let point = 0; point < 8; point++) {
      const step = STEPS[point] as Cell;
      if (this.peekAt(row + step.row, col + step.col) !== null) continue;
      locations.push(new Location(row + step.row, col + step.col));
    }
    return locations;
  }

  override getNeighbors(location: Location): Occupant[] {
    if (this.#isSubclassed) return super.getNeighbors(location);
    checkCell(location);
    const { row, col } = location;
    const neighbors: Occupant[] = [];
    for (let point = 0; point < 8; point++) {
      const step = STEPS[point] as Cell;
      const occupant = this.peekAt(row + step.row, col + step.col) ?? null;
      if (occupant !== null) neighbors.push(occupant);
    }
    return neighbors;
  }
}

export function notOccupant(value: unknown): Error {
  return new TypeError(`put needs an occupant, not ${value}; to empty a cell, use remove().`);
}
