// A pixel is one column by half a row, which is about square. A zoom is the pixels along a cell:
// 3 or more for tiles, 2 for a glyph and an arrow, 1 for a dot, and 1/n for a dot per n×n cells.
import type { Size } from '../../engine/core/geometry.js';

export const GLYPH_ZOOM = 2;
const LARGEST_FIT = 16;
const USUAL_ZOOMS = [
  16,
  12,
  8,
  6,
  4,
  3,
  2,
  1,
  ...[2, 3, 4, 6, 8, 12, 16, 32, 64, 128].map((n) => 1 / n),
];
/** A world up to this many times the pane opens with its glyphs, to be panned. */
const MOST_PANES_TO_PAN = 4;

export interface Pane {
  readonly width: number;
  readonly height: number;
  /** Whether the terminal has the colours and the blocks for tiles, which can end in mid-row. */
  readonly hasTiles: boolean;
}

/** The largest zoom that shows all of a world. */
function wholeZoom({ rows, cols }: Size, { width, height, hasTiles }: Pane): number {
  const zoom = Math.min(Math.max(1, width) / cols, (2 * Math.max(1, height)) / rows, LARGEST_FIT);
  if (zoom < 1) return 1 / Math.ceil(1 / zoom);
  return hasTiles || zoom < 2 ? Math.floor(zoom) : 2 * Math.floor(zoom / 2);
}

export function bestZoom(size: Size, pane: Pane): number {
  const panes = (size.rows * size.cols) / ((pane.width / 2) * pane.height);
  return Math.max(wholeZoom(size, pane), panes <= MOST_PANES_TO_PAN ? GLYPH_ZOOM : 0);
}

/** The next zoom in (1) or out (−1). Zooming out stops at a dot a cell, or at the whole world. */
export function nextZoom(zoom: number, way: 1 | -1, size: Size | null, pane: Pane): number {
  const whole = size === null ? 0 : wholeZoom(size, pane);
  const zooms = [whole, ...USUAL_ZOOMS]
    .filter((other) => other > 0 && other >= Math.min(1, whole) && (pane.hasTiles || other !== 3))
    .sort((a, b) => (a - b) * way);
  return zooms.find((other) => (other - zoom) * way > 0) ?? zoom;
}

export function cellsPerPixel(zoom: number): number {
  return Math.max(1, Math.round(1 / zoom));
}
