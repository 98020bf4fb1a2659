// A world close up, where every actor shows its glyph and its heading.
import { type Cell, contains, isSameCell } from '../../engine/core/geometry.js';
import { contrast, mix, type Rgb, type Style } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import { arrowOf } from '../../worlds/arrows.js';
import { legible } from '../kit/legible.js';
import type { Theme } from '../kit/theme.js';
import { colorOf, floorOf, hasPixels, type Picture, SIGNS, trailStrength } from './picture.js';
import { Pixels } from './pixels.js';
import type { View } from './view.js';
import { GLYPH_ZOOM } from './zoom.js';

/** A tile this large has room for the cursor's brackets, and for a gap beside the next actor. */
const BRACKETED_ZOOM = 4;
/** One this large has a gap on every side. */
const ROOMY_ZOOM = 6;
const WHITE = 0xffffff;

/** Two characters, and the colour of the tile behind them. */
interface Face extends Cell {
  readonly glyph: string;
  readonly suffix: string;
  readonly color: Rgb;
  readonly tile?: Rgb;
  readonly bold?: boolean;
}

export function paintCells(surface: Surface, view: View, picture: Picture, theme: Theme): void {
  const hasTiles = hasPixels(theme) && view.zoom > GLYPH_ZOOM;
  const faces = facesOf(picture, view, theme, hasTiles);
  if (hasTiles) paintTiles(surface, view, faces, theme);
  else paintDottedFloor(surface, view, theme);

  for (const face of faces) {
    const [x, y] = textPlace(view, face);
    const style: Style = { color: face.color, background: face.tile, bold: face.bold };
    const isUnderCursor = picture.cursor !== null && isSameCell(face, picture.cursor);
    const shown = isUnderCursor && view.zoom === GLYPH_ZOOM ? { ...style, inverse: true } : style;
    surface.put(x, y, face.glyph, shown);
    surface.put(x + 1, y, face.suffix, shown);
    if (!isUnderCursor || view.zoom === GLYPH_ZOOM) continue;
    const bracket = { color: face.color, background: face.tile, bold: true };
    surface.put(x - 1, y, view.zoom >= BRACKETED_ZOOM ? '[' : '❯', bracket);
    if (view.zoom >= BRACKETED_ZOOM) surface.put(x + 2, y, ']', bracket);
  }
}

/** One face for each cell that has anything in it. Later layers cover or alter earlier ones. */
function facesOf(picture: Picture, { area }: View, theme: Theme, hasTiles: boolean): Face[] {
  const floor = floorOf(theme);
  const faces = new Map<number, Face>();
  const tint = (color: Rgb, share: number): Rgb | undefined =>
    theme.hasShades ? mix(floor, color, share) : undefined;
  const layer = (cell: Cell, look: (under?: Face) => Omit<Face, keyof Cell>): void => {
    if (!contains(area, cell)) return;
    const key = (cell.row - area.row) * area.cols + cell.col - area.col;
    faces.set(key, { ...look(faces.get(key)), row: cell.row, col: cell.col });
  };

  for (const [index, cell] of picture.trail.entries()) {
    const strength = trailStrength(index, picture.trail.length);
    const color = tint(theme.good, strength) ?? theme.good;
    layer(cell, () => ({ glyph: '•', suffix: ' ', color, tile: tint(theme.good, strength / 4) }));
  }
  for (const actorView of picture.actorViews) {
    const own = colorOf(actorView, theme);
    const color = legible(own, floor);
    const text = {
      glyph: actorView.glyph,
      suffix: arrowOf(actorView),
      bold: !actorView.actorType.isScenery,
    };
    if (!hasTiles) layer(actorView, () => ({ ...text, color }));
    else if (text.bold) layer(actorView, () => ({ ...text, ...solidTile(own, color) }));
    else layer(actorView, () => ({ ...text, color, tile: tint(color, 0.16) }));
  }
  for (const sign of picture.signs) {
    const { symbol, tone } = SIGNS[sign.role];
    const tile = tint(theme[tone], 0.3);
    layer(sign, (under) => {
      if (!under || under.glyph === '•')
        return { glyph: symbol, suffix: ' ', color: theme[tone], tile, bold: true };
      const own = hasTiles && under.bold ? (under.tile ?? under.color) : under.color;
      return { ...under, suffix: symbol, color: legible(own, tile ?? floor), tile };
    });
  }
  if (picture.cursor) {
    const tile = hasTiles ? theme.selection : undefined;
    layer(
      picture.cursor,
      (under) => under ?? { glyph: hasTiles ? ' ' : '·', suffix: ' ', color: theme.accent, tile },
    );
  }
  return [...faces.values()];
}

/** A whole tile is easier to see than a letter, so its colour needs only half the lift. */
function solidTile(own: Rgb, lifted: Rgb): Pick<Face, 'color' | 'tile'> {
  const tile = mix(own, lifted, 0.6);
  return { tile, color: contrast(0, tile) > contrast(WHITE, tile) ? 0 : WHITE };
}

/** Where a cell's glyph goes: on a whole line of the cell, as near its middle as can be. */
function textPlace(view: View, cell: Cell): [x: number, y: number] {
  const inset = Math.floor((view.zoom - 1) / 2);
  return [view.xOf(cell) + inset, Math.floor((view.yOf(cell) + inset) / 2)];
}

function paintDottedFloor(surface: Surface, view: View, theme: Theme): void {
  const { area } = view;
  surface.fill(view.left, view.top / 2, view.width, view.height / 2, {
    background: floorOf(theme),
  });
  const [left, top] = textPlace(view, area);
  const dot = { color: theme.faint };
  for (let row = 0; row < area.rows; row++) {
    for (let col = 0; col < area.cols; col++) {
      surface.put(left + col * view.zoom, top + (row * view.zoom) / 2, '·', dot);
    }
  }
}

function paintTiles(surface: Surface, view: View, faces: readonly Face[], theme: Theme): void {
  const { area, zoom } = view;
  const pixels = new Pixels(surface);
  const floors = [floorOf(theme), mix(theme.ground, theme.text, 0.075)] as const;
  for (let row = area.row; row < area.row + area.rows; row++) {
    for (let col = area.col; col < area.col + area.cols; col++) {
      const cell = { row, col };
      pixels.fill(view.xOf(cell), view.yOf(cell), zoom, zoom, floors[(row + col) & 1 ? 1 : 0]);
    }
  }
  const margin = zoom >= ROOMY_ZOOM ? 1 : 0;
  const side = zoom - margin - (zoom >= BRACKETED_ZOOM ? 1 : 0);
  for (const face of faces) {
    if (face.tile === undefined) continue;
    pixels.fill(view.xOf(face) + margin, view.yOf(face) + margin, side, side, face.tile);
  }
  pixels.paint(surface, theme.ground);
}
