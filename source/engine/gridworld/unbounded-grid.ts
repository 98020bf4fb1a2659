import { checkCell } from '../core/arguments.js';
import { SparseTable } from '../core/sparse-table.js';
import type { Actor } from './actor.js';
import { BuiltInGrid, notOccupant } from './built-in-grid.js';
import { Location } from './location.js';

/** A grid with no edges, where negative rows and columns are valid too. */
export class UnboundedGrid<Occupant = Actor> extends BuiltInGrid<Occupant> {
  readonly #cells = new SparseTable<Occupant>();

  getNumRows(): number {
    return -1;
  }

  getNumCols(): number {
    return -1;
  }

  isValid(location: Location): boolean {
    checkCell(location);
    return true;
  }

  get(location: Location): Occupant | null {
    checkCell(location);
    return this.#cells.get(location);
  }

  put(location: Location, occupant: Occupant): Occupant | null {
    if (occupant === null || occupant === undefined) throw notOccupant(occupant);
    return this.#cells.set(location, occupant);
  }

  remove(location: Location): Occupant | null {
    return this.#cells.delete(location);
  }

  getOccupiedLocations(): Location[] {
    return this.storedLocations();
  }

  override getActors(): Occupant[] {
    return this.isSubclassed ? super.getActors() : this.#cells.mapInOrder((occupant) => occupant);
  }

  /** @internal */
  protected storedLocations(): Location[] {
    return this.#cells.mapInOrder((_, row, col) => new Location(row, col));
  }

  /** @internal */
  protected peekAt(row: number, col: number): Occupant | null {
    return this.#cells.get({ row, col });
  }
}
