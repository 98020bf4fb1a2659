import { cellName } from '../../worlds/phrases.js';
import type { GridState } from '../boards/grid-state.js';
import { compareBystanders, describeNewLook, wentTo } from './comparisons.js';
import type { Turn, Verdict } from './turn.js';

/** The Phoenix has been removed, perhaps by a newcomer that wants its cell. */
export function judgeRebirth(death: Turn, isCellWanted: boolean): Verdict {
  const { self, before, after } = death;
  const method = 'removeSelfFromGrid';
  const text = faultInRebirth(death);
  if (text) return { method, text };
  const deviation = compareBystanders(death, after.actorsIn([self]), method);
  if (deviation || after.at(self)?.id !== self.id) return deviation;

  const putBack = `put it back at ${cellName(self)}, where it died`;
  if (isCellWanted)
    return { method, text: `${putBack}, and so removed the actor that came there.` };
  if (isFull(before)) return undefined;
  const excuse = 'Any empty cell is accepted, but the built-in Phoenix picks another.';
  return { method, text: `${putBack}.`, excuse };
}

function isFull({ size, actorViews }: GridState): boolean {
  return size !== null && actorViews.length === size.rows * size.cols;
}

function faultInRebirth({ self, before, after, hasLeft }: Turn): string | undefined {
  const now = after.find(self);
  if (now && !hasLeft) {
    return `${wentTo(self, now)} without removing it, but should call super.removeSelfFromGrid() and then putSelfInGrid().`;
  }
  if (now === undefined) {
    if (
      after.actorViews.some((actor) => actor.actorType === self.actorType && !before.find(actor))
    ) {
      return 'put a new phoenix in the grid, but should put the same object back.';
    }
    const hasNowhereToGo = isFull(before) && !after.isEmpty(self);
    return hasNowhereToGo ? undefined : 'left it out of the grid, but it should be reborn.';
  }
  const newLook = describeNewLook(self, now);
  return newLook && `${newLook}, but its colour and direction should survive.`;
}
