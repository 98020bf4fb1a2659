import { compassPoint } from '../engine/core/compass.js';
import type { Sprite } from './world.js';

const ARROWS = '↑↗→↘↓↙←↖';

/**
 * The arrow for a sprite's heading, or a space where a heading means nothing. A user's class with
 * no heading gets a tail, since any letter that it picks is also that of some classic fish.
 */
export function arrowOf({ direction, species }: Sprite): string {
  if (direction === null) return species.isUsers ? '~' : ' ';
  return species.isScenery ? ' ' : ARROWS.charAt(compassPoint(direction));
}
