import { clamp } from '../../terminal/clamp.js';
import type { Surface } from '../../terminal/surface.js';
import type { Palette } from './theme.js';

/** The first of `count` rows to show in `height` lines, keeping the chosen one near the middle. */
export function firstShown(chosen: number, count: number, height: number): number {
  return clamp(chosen - Math.floor(height / 2), 0, count - height);
}

/** A bar down the right edge, if there are more rows than the surface shows. */
export function paintScrollbar(
  surface: Surface,
  first: number,
  count: number,
  palette: Palette,
): void {
  const { width, height } = surface;
  if (count <= height) return;
  const length = Math.max(1, Math.floor((height * height) / count));
  const top = Math.round((first / (count - height)) * (height - length));
  surface.fill(width - 1, 0, 1, height, { color: palette.faint }, '░');
  surface.fill(width - 1, top, 1, length, { color: palette.muted }, '█');
}

/** Where a painted list is scrolled to. Only the painter knows how much there is, so it tells this. */
export class Scroll {
  #first = 0;
  #hasMoved = false;

  /** The first row to show. Until the user scrolls, that keeps the `wanted` row in sight. */
  firstOf(count: number, height: number, wanted: number): number {
    if (!this.#hasMoved) this.#first = wanted < height - 2 ? 0 : firstShown(wanted, count, height);
    this.#first = clamp(this.#first, 0, count - height);
    return this.#first;
  }

  by(rows: number): void {
    this.#first += rows;
    this.#hasMoved = true;
  }
}
