import type { Cell, Size } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';

/** On an unbounded grid, actors land in a square with this many cells for each. */
const CELLS_PER_ACTOR = 5;
const SMALLEST_SQUARE = 10;

/**
 * Random cells, for the caller to keep or skip. On an unbounded grid they lie around the origin,
 * more widely for a larger population.
 */
export function cellPicker(size: Size | null, population: number, random: Random): () => Cell {
  const side = Math.max(SMALLEST_SQUARE, Math.ceil(Math.sqrt(population * CELLS_PER_ACTOR)));
  const { rows, cols } = size ?? { rows: side, cols: side };
  const offset = size === null ? Math.floor(side / 2) : 0;
  return () => {
    const index = random.int(rows * cols);
    return { row: Math.floor(index / cols) - offset, col: (index % cols) - offset };
  };
}
