import type { Area, Cell, Size } from '../../engine/core/geometry.js';
import { clamp } from '../../terminal/clamp.js';
import { cellsPerPixel, type Pane } from './zoom.js';

/** The part of a world that a pane shows, and where on the pane each cell lies. */
export class View {
  readonly zoom: number;
  readonly area: Area;
  /** The margin that centres a small world, in pixels. */
  readonly left: number;
  readonly top: number;
  /** In pixels. */
  readonly width: number;
  readonly height: number;

  /** As near to `corner` as the world's edges allow. */
  constructor(size: Size | null, pane: Pane, zoom: number, corner: Cell) {
    const most = capacity(pane, zoom);
    const rows = Math.min(most.rows, size?.rows ?? Infinity);
    const cols = Math.min(most.cols, size?.cols ?? Infinity);
    const row = size ? clamp(corner.row, 0, size.rows - rows) : corner.row;
    const col = size ? clamp(corner.col, 0, size.cols - cols) : corner.col;
    this.zoom = zoom;
    this.area = { row, col, rows, cols };
    this.width = this.#pixels(cols - 1) + Math.max(1, zoom);
    this.height = this.#pixels(rows - 1) + Math.max(1, zoom);
    this.left = Math.max(0, Math.floor((pane.width - this.width) / 2));
    this.top = 2 * Math.max(0, Math.floor((pane.height - Math.ceil(this.height / 2)) / 2));
  }

  /** The left pixel of a cell, which is also its column on the pane. */
  xOf({ col }: Cell): number {
    return this.left + this.#pixels(col - this.area.col);
  }

  /** The top pixel of a cell. */
  yOf({ row }: Cell): number {
    return this.top + this.#pixels(row - this.area.row);
  }

  /** The cell under a character of the pane, if there is one. */
  cellAt(column: number, line: number): Cell | null {
    const [x, y] = [column - this.left, 2 * line - this.top];
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return null;
    return { row: this.area.row + this.#cells(y), col: this.area.col + this.#cells(x) };
  }

  #pixels(cells: number): number {
    return this.zoom >= 1 ? cells * this.zoom : Math.floor(cells / cellsPerPixel(this.zoom));
  }

  #cells(pixels: number): number {
    return this.zoom >= 1 ? Math.floor(pixels / this.zoom) : pixels * cellsPerPixel(this.zoom);
  }
}

/** How many cells a pane has room for. */
export function capacity({ width, height }: Pane, zoom: number): Size {
  const cells = (pixels: number): number =>
    Math.max(1, zoom >= 1 ? Math.floor(pixels / zoom) : pixels * cellsPerPixel(zoom));
  return { rows: cells(2 * height), cols: cells(width) };
}
