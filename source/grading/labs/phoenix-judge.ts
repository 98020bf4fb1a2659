import { directionToward } from '../../engine/core/compass.js';
import { type Cell, isSameCell, isWithin, reduceDegrees } from '../../engine/core/geometry.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellName } from '../../worlds/phrases.js';
import { cellBeside, type GridState, isAmong, isBug, named } from '../grid-state.js';
import {
  compareAnswer,
  compareBystanders,
  compareMove,
  describeNewLook,
  heading,
  wentTo,
} from './comparisons.js';
import type { Verdict } from './lab.js';
import type { Turn } from './test-grid.js';

const FLIGHT = [0, 45, -45];
const SIGHT = [...FLIGHT, 90, -90];

export function judgePhoenix(turn: Turn): Verdict {
  const { self, before, after, answers } = turn;
  const seen = before.actorsIn(cellsAt(self, SIGHT));
  const bugs = seen.filter(isBug);
  const survivor = bugs.find((bug) => after.find(bug));
  const ahead = cellsAt(self, FLIGHT).filter((cell) => isWithin(before.size, cell));
  const obstacles = before.actorsIn(ahead).filter((actor) => !isBug(actor));
  const offered = obstacles.filter((actor) =>
    isAmong(actor, answers.getMoveLocations?.cells ?? []),
  );
  const crushed = offered.filter((actor) => after.at(actor)?.id === self.id);
  const open = ahead.filter((cell) => !isAmong(cell, obstacles));

  return (
    compareAnswer(turn, 'getActors', {
      needed: () => seen,
      rule: 'the actors ahead, half left, half right, left and right',
    }) ??
    (survivor && {
      method: 'processActors',
      text: `spared ${named(survivor)}, but should eat it.`,
    }) ??
    compareAnswer(turn, 'getMoveLocations', {
      needed: (board) => open.filter((cell) => board.isEmpty(cell)),
      optional: ahead,
      rule: 'the empty cells ahead, half left and half right',
    }) ??
    compareBystanders(turn, [...bugs, ...crushed]) ??
    compareMove(turn, (now) =>
      isSameCell(self, now)
        ? judgeStay(self, now, offered.length === 0 ? open : [])
        : judgeFlight(self, now, [...open, ...offered]),
    ) ??
    (offered[0] && {
      method: 'getMoveLocations',
      text: `offered the cell of ${named(offered[0])}.`,
      excuse: 'The built-in Phoenix offers only empty cells, but the lab does not say.',
    })
  );
}

function cellsAt(self: ActorView, angles: readonly number[]): Cell[] {
  return angles.map((angle) => cellBeside(self, (self.direction ?? 0) + angle));
}

function judgeStay(self: ActorView, now: ActorView, [open]: readonly Cell[]): string | undefined {
  if (open) return `${wentTo(self, now)}, but it should move, as ${cellName(open)} is empty.`;
  const turn = reduceDegrees((now.direction ?? 0) - (self.direction ?? 0));
  if (turn === 90 || turn === 270) return undefined;
  return `left it facing ${heading(now)}, but with nowhere to go it should turn 90 degrees left or right from ${heading(self)}.`;
}

function judgeFlight(
  self: ActorView,
  now: ActorView,
  options: readonly Cell[],
): string | undefined {
  if (!isAmong(now, options)) {
    return `${wentTo(self, now)}, but it may only go ahead, half left or half right.`;
  }
  const direction = directionToward(self, now);
  if (now.direction === direction) return undefined;
  return `left it facing ${heading(now)}, but it should face the way it moved, ${heading({ direction })}.`;
}

/** The Phoenix has been removed, perhaps by a newcomer that wants its cell. */
export function judgeRebirth(death: Turn, isCellWanted: boolean): Verdict {
  const { self, before, after } = death;
  const method = 'removeSelfFromGrid';
  const text = faultInRebirth(death);
  if (text) return { method, text };
  const difference = compareBystanders(death, after.actorsIn([self]), method);
  if (difference || after.at(self)?.id !== self.id) return difference;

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
