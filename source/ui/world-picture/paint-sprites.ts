// A world so close that each actor is a picture, turned to its heading.
import { compassPoint } from '../../engine/core/compass.js';
import { contains, isSameCell } from '../../engine/core/geometry.js';
import { Fish } from '../../engine/fish/fish.js';
import { mix, type Rgb } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import type { ActorView } from '../../worlds/actor-type.js';
import type { Theme } from '../kit/theme.js';
import { drawCursor, drawFloor, fillTile } from './draw-floor.js';
import { colorOf, floorOf, type Picture, SIGNS, solidColor } from './picture.js';
import { Pixels } from './pixels.js';
import { findSprite } from './sprites/find-sprite.js';
import { inksFor } from './sprites/inks.js';
import type { View } from './view.js';

/** Scenery is this much fainter, so that those who move stand out. */
const SCENERY_FADE = 0.22;
const MOST_REMEMBERED = 4096;

export function paintSprites(surface: Surface, view: View, picture: Picture, theme: Theme): void {
  const { cursor, signs } = picture;
  const actorViews = picture.actorViews.filter((actorView) => contains(view.area, actorView));
  const pixels = new Pixels(surface.width, 2 * surface.height, theme.ground);
  drawFloor(pixels, view, picture, theme);
  if (cursor) {
    const isMarked = signs.some((sign) => isSameCell(sign, cursor));
    if (!isMarked) fillTile(pixels, view, cursor, mix(floorOf(theme), theme.accent, 0.2));
    drawCursor(pixels, view, cursor, theme);
  }
  for (const actorView of actorViews) {
    drawSprite(pixels, view.xOf(actorView), view.yOf(actorView), view.zoom, actorView, theme);
  }
  pixels.paint(surface);

  const badge = { color: theme.text, background: theme.ground, bold: true };
  for (const actorView of actorViews.filter(needsLetter)) {
    const x = view.xOf(actorView) + (hasFreeRightCorner(actorView) ? view.zoom - 1 : 0);
    surface.put(x, (view.yOf(actorView) + view.zoom) / 2 - 1, actorView.glyph, badge);
  }
  for (const sign of signs.filter((cell) => contains(view.area, cell))) {
    const { symbol, tone } = SIGNS[sign.role];
    const style = { color: theme.ground, background: theme[tone], bold: true };
    surface.put(view.xOf(sign), view.yOf(sign) / 2, symbol, style);
  }
}

/** In the middle of the tile whose top left pixel is given. */
export function drawSprite(
  pixels: Pixels,
  x: number,
  y: number,
  tile: number,
  actorView: ActorView,
  theme: Theme,
): void {
  const drawing = findSprite(actorView.actorType).sprite.drawing(tile, headingOf(actorView));
  const margin = (tile - drawing.size) >> 1;
  pixels.stamp(x + margin, y + margin, drawing, inksOf(actorView, theme));
}

/** A sprite that is shared, with a parent class or among classic fish, does not say who it is. */
export function needsLetter({ actorType, glyph }: ActorView): boolean {
  return glyph !== actorType.glyph || findSprite(actorType).isInherited;
}

/** The letter goes in a bottom corner, where a sprite on that diagonal has no head or tail. */
export function hasFreeRightCorner(actorView: ActorView): boolean {
  return compassPoint(headingOf(actorView)) % 4 !== 3;
}

/** A fish with no heading looks best side on. */
function headingOf({ direction, actorType }: ActorView): number {
  return (
    direction ?? (actorType.Class === Fish || actorType.Class.prototype instanceof Fish ? 90 : 0)
  );
}

const remembered = new Map<number, readonly Rgb[]>();

function inksOf(actorView: ActorView, theme: Theme): readonly Rgb[] {
  const color = colorOf(actorView, theme);
  const { isScenery } = actorView.actorType;
  const key = (theme.ground * 0x1000000 + color) * (isScenery ? -1 : 1);
  let inks = remembered.get(key);
  if (!inks) {
    const floor = floorOf(theme);
    inks = inksFor(solidColor(color, floor), floor);
    if (isScenery) inks = inks.map((ink) => mix(ink, floor, SCENERY_FADE));
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, inks);
  }
  return inks;
}
