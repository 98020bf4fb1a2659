import type { Cell } from '../../engine/core/geometry.js';
import type { Surface } from '../../terminal/surface.js';
import { displayWidth } from '../../terminal/text.js';
import { cellName, sizeName } from '../../worlds/phrases.js';
import { paintBorder } from '../kit/border.js';
import type { Theme } from '../kit/theme.js';
import { paintPicture, paneOf } from '../world-picture/paint-picture.js';
import { type Picture, pictureOf, type Sign } from '../world-picture/picture.js';
import type { View } from '../world-picture/view.js';
import { cellsPerPixel } from '../world-picture/zoom.js';
import type { Desk } from './controller.js';
import { paintChart } from './panels/chart.js';

export function paintWorldPane(surface: Surface, desk: Desk, theme: Theme): void {
  const inside = surface.region(1, 1, surface.width - 2, surface.height - 2);
  if (desk.showsChart && !desk.phase) {
    paintBorder(surface, 'Population over time', theme.border);
    paintChart(inside.region(1, 0, inside.width - 2, inside.height), desk, theme);
    return;
  }
  const view = desk.camera.view(desk.world, paneOf(inside, theme));
  paintBorder(surface, titleOf(desk, view), desk.phase ? theme.accent : theme.border);
  paintPicture(inside, view, deskPicture(desk, view), theme);
  paintMoreArrows(surface, desk, view, theme);
}

function titleOf({ world, camera }: Desk, { area, zoom }: View): string {
  const isWhole = area.rows === world.size?.rows && area.cols === world.size.cols;
  const parts = [
    sizeName(world.size),
    !isWhole && `from ${cellName(area)}`,
    zoom < 1 && `1:${cellsPerPixel(zoom)}`,
    camera.isFollowing && 'following',
  ];
  return parts.filter(Boolean).join(' · ');
}

function deskPicture({ phase, world, camera, carried }: Desk, { area }: View): Picture {
  if (phase) return { sprites: phase.sprites, signs: phase.marks, trail: [], cursor: phase.focus };
  const picture = pictureOf(world, area);
  const links: readonly Cell[] = world.inspect(camera.cursor)?.links ?? [];
  const signs: Sign[] = [
    ...picture.signs,
    ...links.map(({ row, col }) => ({ row, col, role: 'link' as const })),
    ...(carried ? [{ row: carried.row, col: carried.col, role: 'changed' as const }] : []),
  ];
  return { ...picture, signs, cursor: world.ending === null ? camera.cursor : null };
}

/** An arrow in each side of the border that has more of the world beyond it. */
function paintMoreArrows(surface: Surface, desk: Desk, view: View, theme: Theme): void {
  const { size } = desk.world;
  const { area } = view;
  const { width, height } = surface;
  const style = { color: theme.accent };
  const afterTitle = Math.max(width >> 1, displayWidth(titleOf(desk, view)) + 5);
  if (size === null) return;
  if (area.row > 0) surface.put(Math.min(afterTitle, width - 2), 0, '▲', style);
  if (area.row + area.rows < size.rows) surface.put(width >> 1, height - 1, '▼', style);
  if (area.col > 0) surface.put(0, height >> 1, '◀', style);
  if (area.col + area.cols < size.cols) surface.put(width - 1, height >> 1, '▶', style);
}
