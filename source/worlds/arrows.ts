import { compassPoint } from '../engine/core/compass.js';
import type { Sprite } from './world.js';

const ARROWS = '↑↗→↘↓↙←↖';

/** The arrow for a sprite's heading, or a space where a heading means nothing. */
export function arrowOf({ direction, species }: Sprite): string {
  return direction === null || species.isScenery ? ' ' : ARROWS.charAt(compassPoint(direction));
}
