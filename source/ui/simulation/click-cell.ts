import type { Cell } from '../../engine/core/geometry.js';
import type { SimulationController } from './controller.js';
import { pointAt } from './keys/calling.js';
import { click } from './keys/playing.js';

/** A click goes to a game, or to a call that wants a cell, or else moves the cursor. */
export function clickCell(controller: SimulationController, cell: Cell): void {
  if (controller.isPlaying) click(controller, cell);
  else if (controller.pendingCall) pointAt(controller, controller.pendingCall, cell);
  else controller.point(cell);
}
