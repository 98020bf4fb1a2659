import { COMPASS } from '../engine/core/compass.js';
import { type Area, type Cell, isSameCell, isWithin, type Size } from '../engine/core/geometry.js';
import { Location } from '../engine/gridworld/index.js';
import { cellName } from '../worlds/phrases.js';
import type { Sprite } from '../worlds/world.js';

/** How a grid looked at one moment. */
export class Board {
  constructor(
    readonly size: Size | null,
    readonly sprites: readonly Sprite[],
  ) {}

  at(cell: Cell): Sprite | undefined {
    return this.sprites.find((sprite) => isSameCell(sprite, cell));
  }

  /** The same actor, wherever it is on this board. */
  find({ id }: Sprite): Sprite | undefined {
    return this.sprites.find((sprite) => sprite.id === id);
  }

  isEmpty(cell: Cell): boolean {
    return isWithin(this.size, cell) && this.at(cell) === undefined;
  }

  actorsIn(cells: readonly Cell[]): Sprite[] {
    return cells.flatMap((cell) => this.at(cell) ?? []);
  }

  /** The bounded grid itself, or else the cells within reach of a centre. */
  extent({ row, col }: Cell, reach: number): Area {
    if (this.size) return { row: 0, col: 0, ...this.size };
    return { row: row - reach, col: col - reach, rows: 2 * reach + 1, cols: 2 * reach + 1 };
  }

  /** `the bug at (0, 1)`, or what else a cell is. */
  describe(cell: Cell): string {
    const sprite = this.at(cell);
    if (sprite) return named(sprite);
    return isWithin(this.size, cell)
      ? `the empty cell ${cellName(cell)}`
      : `${cellName(cell)}, outside the grid`;
  }
}

export function named(sprite: Sprite): string {
  return `the ${sprite.species.type} at ${cellName(sprite)}`;
}

export function cellsIn({ row, col, rows, cols }: Area): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => ({
    row: row + Math.floor(index / cols),
    col: col + (index % cols),
  }));
}

export function cellBeside({ row, col }: Cell, direction: number): Cell {
  return new Location(row, col).getAdjacentLocation(direction);
}

export function cellsAround(cell: Cell): Cell[] {
  return COMPASS.map((direction) => cellBeside(cell, direction));
}

export function isAmong(cell: Cell, cells: readonly Cell[]): boolean {
  return cells.some((other) => isSameCell(cell, other));
}

export function isBug({ species }: Sprite): boolean {
  return species.type === 'bug' || species.type === 'box-bug';
}
