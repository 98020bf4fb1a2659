import { AbstractGrid, type Actor, type Location } from 'critter-tui';

interface Entry {
  readonly location: Location;
  readonly occupant: Actor;
}

/** A bounded grid that stores only its full cells: a list for each row, in column order. */
export class SparseGrid extends AbstractGrid {
  readonly #rows: Entry[][];
  readonly #cols: number;

  constructor(rows: number, cols: number) {
    super();
    this.#rows = Array.from({ length: rows }, () => []);
    this.#cols = cols;
  }

  override getNumRows(): number {
    return this.#rows.length;
  }

  override getNumCols(): number {
    return this.#cols;
  }

  override isValid({ row, col }: Location): boolean {
    return row >= 0 && row < this.getNumRows() && col >= 0 && col < this.getNumCols();
  }

  override get(location: Location): Actor | null {
    const entry = this.#rowOf(location).find((each) => each.location.equals(location));
    return entry?.occupant ?? null;
  }

  override put(location: Location, occupant: Actor): Actor | null {
    const last = this.remove(location);
    const row = this.#rowOf(location);
    const next = row.findIndex((each) => each.location.col > location.col);
    row.splice(next < 0 ? row.length : next, 0, { location, occupant });
    return last;
  }

  override remove(location: Location): Actor | null {
    const row = this.#rowOf(location);
    const index = row.findIndex((each) => each.location.equals(location));
    return index < 0 ? null : (row.splice(index, 1)[0]?.occupant ?? null);
  }

  override getOccupiedLocations(): Location[] {
    return this.#rows.flat().map((each) => each.location);
  }

  #rowOf(location: Location): Entry[] {
    if (!this.isValid(location)) throw new RangeError(`${location} is not on the grid.`);
    return this.#rows[location.row] ?? [];
  }
}
