import type { Surface } from '../../terminal/surface.js';
import type { Theme } from '../kit/theme.js';
import { paintCells } from './paint-cells.js';
import { paintDots } from './paint-dots.js';
import { hasPixels, type Picture } from './picture.js';
import type { View } from './view.js';
import { GLYPH_ZOOM, type Pane } from './zoom.js';

export function paneOf({ width, height }: Surface, theme: Theme): Pane {
  return { width, height, hasTiles: hasPixels(theme) };
}

export function paintPicture(surface: Surface, view: View, picture: Picture, theme: Theme): void {
  if (surface.width === 0 || surface.height === 0) return;
  const paint = view.zoom >= GLYPH_ZOOM ? paintCells : paintDots;
  paint(surface, view, picture, theme);
}
