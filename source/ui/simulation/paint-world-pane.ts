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
import type { SimulationController } from './controller.js';
import { paintChart } from './panels/chart.js';

export function paintWorldPane(
  surface: Surface,
  controller: SimulationController,
  theme: Theme,
): void {
  const inside = surface.region(1, 1, surface.width - 2, surface.height - 2);
  if (controller.showsChart && !controller.phase) {
    paintBorder(surface, 'Population over time', theme.border);
    paintChart(inside.region(1, 0, inside.width - 2, inside.height), controller, theme);
    return;
  }
  const view = controller.camera.view(controller.world, paneOf(inside, theme));
  paintBorder(surface, titleOf(controller, view), controller.phase ? theme.accent : theme.border);
  paintPicture(inside, view, currentPicture(controller, view), theme);
  paintMoreArrows(surface, controller, view, theme);
}

function titleOf({ world, camera }: SimulationController, { area, zoom }: View): string {
  const isWhole = area.rows === world.size?.rows && area.cols === world.size.cols;
  const parts = [
    sizeName(world.size),
    !isWhole && `from ${cellName(area)}`,
    zoom < 1 && `1:${cellsPerPixel(zoom)}`,
    camera.isFollowing && 'following',
  ];
  return parts.filter(Boolean).join(' · ');
}

function currentPicture(
  { phase, world, camera, carried }: SimulationController,
  { area }: View,
): Picture {
  if (phase)
    return { actorViews: phase.actorViews, signs: phase.marks, trail: [], cursor: phase.focus };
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
function paintMoreArrows(
  surface: Surface,
  controller: SimulationController,
  view: View,
  theme: Theme,
): void {
  const { size } = controller.world;
  const { area } = view;
  const { width, height } = surface;
  const style = { color: theme.accent };
  const afterTitle = Math.max(width >> 1, displayWidth(titleOf(controller, view)) + 5);
  if (size === null) return;
  if (area.row > 0) surface.put(Math.min(afterTitle, width - 2), 0, '▲', style);
  if (area.row + area.rows < size.rows) surface.put(width >> 1, height - 1, '▼', style);
  if (area.col > 0) surface.put(0, height >> 1, '◀', style);
  if (area.col + area.cols < size.cols) surface.put(width - 1, height >> 1, '▶', style);
}
