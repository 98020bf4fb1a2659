import type { Cell } from './geometry.js';

/** Values by row and column, for grids with no edges. It holds only the cells in use. */
export class SparseTable<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();

  get({ row, col }: Cell): Value | null {
    return this.#rows.get(row)?.get(col) ?? null;
  }

  set({ row, col }: Cell, value: Value): void {
    const cells = this.#rows.get(row);
    if (cells) cells.set(col, value);
    else this.#rows.set(row, new Map([[col, value]]));
  }

  delete({ row, col }: Cell): void {
    const cells = this.#rows.get(row);
    cells?.delete(col);
    if (cells?.size === 0) this.#rows.delete(row);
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
