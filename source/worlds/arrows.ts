import { compassPoint } from '../engine/core/compass.js';
import type { ActorView } from './actor-type.js';

const ARROWS = '↑↗→↘↓↙←↖';

/**
 * The arrow for a actor's heading, or a space where a heading means nothing. A user's class with
 * no heading gets a tail, since any letter that it picks is also that of some classic fish.
 */
export function arrowOf({ direction, actorType }: ActorView): string {
  if (direction === null) return actorType.isStudentType ? '~' : ' ';
  return actorType.isScenery ? ' ' : ARROWS.charAt(compassPoint(direction));
}
