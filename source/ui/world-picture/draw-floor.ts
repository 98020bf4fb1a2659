// The pixels under and around the actors, wherever cells are tiles.
import { type Cell, contains } from '../../engine/core/geometry.js';
import { mix } from '../../terminal/style.js';
import type { Theme } from '../kit/theme.js';
import { floorOf, type Picture, signTile, trailColor } from './picture.js';
import type { Pixels } from './pixels.js';
import type { View } from './view.js';

/** A chequered floor, with the trail and the marked cells. */
export function drawFloor(pixels: Pixels, view: View, picture: Picture, theme: Theme): void {
  const { area, zoom, cellHeight } = view;
  const darker = mix(theme.ground, theme.text, 0.075);
  pixels.fill(view.left, view.top, view.width, view.height, floorOf(theme));
  for (let row = area.row; row < area.row + area.rows; row++) {
    const first = area.col + ((row + area.col + 1) & 1);
    for (let col = first; col < area.col + area.cols; col += 2) {
      pixels.fill(view.xOf({ col }), view.yOf({ row }), zoom, cellHeight, darker);
    }
  }
  for (const sign of picture.signs) fillTile(pixels, view, sign, signTile(sign, theme));
  drawTrail(pixels, view, picture, theme);
}

export function fillTile(pixels: Pixels, view: View, cell: Cell, color: number): void {
  if (!contains(view.area, cell)) return;
  pixels.fill(view.xOf(cell), view.yOf(cell), view.zoom, view.cellHeight, color);
}

/** A path from the middle of each cell to that of the next. */
function drawTrail(pixels: Pixels, view: View, picture: Picture, theme: Theme): void {
  const { trail, actorViews } = picture;
  const [insetX, insetY] = [(view.zoom >> 1) - 1, (view.cellHeight >> 1) - 1];
  for (const [index, from] of trail.entries()) {
    if (!contains(view.area, from)) continue;
    const next = trail[index + 1] ?? actorViews[0] ?? from;
    const isNeighbor = Math.abs(next.row - from.row) + Math.abs(next.col - from.col) === 1;
    const to = isNeighbor && contains(view.area, next) ? next : from;
    const [x, y] = [view.xOf(from), view.yOf(from)];
    const [dx, dy] = [view.xOf(to) - x, view.yOf(to) - y];
    pixels.fill(
      x + Math.min(0, dx) + insetX,
      y + Math.min(0, dy) + insetY,
      Math.abs(dx) + view.zoom - 2 * insetX,
      Math.abs(dy) + 2,
      trailColor(trail.length - 1 - index, theme),
    );
  }
}

/** A frame just outside a cell, or just inside where the picture ends. */
export function drawCursor(pixels: Pixels, view: View, cell: Cell, theme: Theme): void {
  if (!contains(view.area, cell)) return;
  const [x, y] = [view.xOf(cell), view.yOf(cell)];
  const [left, top] = [Math.max(view.left, x - 1), Math.max(0, y - 1)];
  const right = Math.min(pixels.width - 1, x + view.zoom);
  const bottom = Math.min(pixels.height - 1, y + view.cellHeight);
  const arm = Math.max(2, Math.round(view.zoom / 3));
  for (const cornerX of [left, right]) {
    for (const cornerY of [top, bottom]) {
      pixels.fill(cornerX === left ? left : right - arm + 1, cornerY, arm, 1, theme.accent);
      pixels.fill(cornerX, cornerY === top ? top : bottom - arm + 1, 1, arm, theme.accent);
    }
  }
}
