import type { Cell } from './geometry.js';

/** Values by row and column, for grids with no edges. It holds only the cells in use. */
export class SparseTable<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();

  get({ row, col }: Cell): Value | null {
    return this.#rows.get(row)?.get(col) ?? null;
  }

  /** Returns the value that was there, or null. */
  set({ row, col }: Cell, value: Value): Value | null {
    const cells = this.#rows.get(row);
    const last = cells?.get(col) ?? null;
    if (cells) cells.set(col, value);
    else this.#rows.set(row, new Map([[col, value]]));
    return last;
  }

  /** Returns the value that was there, or null. */
  delete({ row, col }: Cell): Value | null {
    const cells = this.#rows.get(row);
    const last = cells?.get(col) ?? null;
    cells?.delete(col);
    if (cells?.size === 0) this.#rows.delete(row);
    return last;
  }

  /** A result for each cell in use, in row-major order. */
  mapInOrder<Result>(convert: (value: Value, row: number, col: number) => Result): Result[] {
    const results: Result[] = [];
    for (const row of sortedKeys(this.#rows)) {
      const cells = this.#rows.get(row) as Map<number, Value>;
      for (const col of sortedKeys(cells)) results.push(convert(cells.get(col) as Value, row, col));
    }
    return results;
  }

  /** In no particular order. */
  values(): Value[] {
    const values: Value[] = [];
    for (const cells of this.#rows.values()) {
      for (const value of cells.values()) values.push(value);
    }
    return values;
  }
}

function sortedKeys(map: ReadonlyMap<number, unknown>): number[] {
  return [...map.keys()].sort((a, b) => a - b);
}
