// Finding empty cells on any grid, through its public methods alone.
import type { Random } from '../core/random.js';
import { Location } from './location.js';

interface Searchable {
  readonly random: Random;
  readonly population: number;
  getNumRows(): number;
  getNumCols(): number;
  isValid(location: Location): boolean;
  get(location: Location): unknown;
}

/** With fewer empty cells than this, counting along to one beats guessing at one. */
export const FEW_EMPTY_CELLS = 256;
/** How far from the origin a guess strays along a side that has no ends. */
const SPREAD = 10;
/** Guessing may be hopeless: a crowd may fill the spread, or most cells may not be valid. */
const MOST_MISSES = 10_000;
const MOST_CELLS_PER_DRAW = 2 ** 31 - 1;

export function emptyLocationsOf(grid: Searchable): Location[] {
  return locationsWhere(grid, (location) => isEmpty(grid, location));
}

/** In row-major order. */
export function locationsWhere(grid: Searchable, test: (cell: Location) => boolean): Location[] {
  const [rows, cols] = [grid.getNumRows(), grid.getNumCols()];
  if (rows < 0 || cols < 0) throw new RangeError('An unbounded grid has no end of cells to list.');
  const locations: Location[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const location = new Location(row, col);
      if (test(location)) locations.push(location);
    }
  }
  return locations;
}

export function randomEmptyLocationOf(grid: Searchable): Location | null {
  const [rows, cols] = [grid.getNumRows(), grid.getNumCols()];
  const { random } = grid;
  if (rows < 0 || cols < 0) {
    for (let misses = 0; ; misses++) {
      const spread = SPREAD * 2 ** Math.floor(misses / MOST_MISSES);
      const location = new Location(along(rows, spread, random), along(cols, spread, random));
      if (isEmpty(grid, location)) return location;
    }
  }
  if (rows * cols - grid.population >= FEW_EMPTY_CELLS) {
    for (let misses = 0; misses < MOST_MISSES; misses++) {
      const location = anywhere(rows, cols, random);
      if (isEmpty(grid, location)) return location;
    }
  }
  const locations = emptyLocationsOf(grid);
  return locations.length > 0 ? random.pick(locations) : null;
}

function isEmpty(grid: Searchable, location: Location): boolean {
  return grid.isValid(location) && (grid.get(location) ?? null) === null;
}

function anywhere(rows: number, cols: number, random: Random): Location {
  if (rows * cols > MOST_CELLS_PER_DRAW) return new Location(random.int(rows), random.int(cols));
  const index = random.int(rows * cols);
  return new Location(Math.floor(index / cols), index % cols);
}

/** A row or column. A side with no ends has a bell curve, from the Box–Muller transform. */
function along(side: number, spread: number, random: Random): number {
  if (side >= 0) return random.int(side);
  const radius = Math.sqrt(-2 * Math.log(1 - random.double()));
  return Math.trunc(spread * (radius * Math.cos(2 * Math.PI * random.double())));
}
