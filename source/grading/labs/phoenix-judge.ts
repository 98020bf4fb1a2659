import { directionToward } from '../../engine/core/compass.js';
import { type Cell, isSameCell, reduceDegrees } from '../../engine/core/geometry.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellName } from '../../worlds/phrases.js';
import { cellBeside, isAmong, isBug, named } from '../boards/grid-state.js';
import { heading } from '../boards/look-words.js';
import {
  compareAnswer,
  compareBystanders,
  compareMove,
  type RightCells,
  wentTo,
} from './comparisons.js';
import type { Turn, Verdict } from './turn.js';

const FLIGHT = [0, 45, -45];
const SIGHT = [...FLIGHT, 90, -90];

export function judgePhoenix(turn: Turn): Verdict {
  return (
    compareAnswer(turn, 'getActors', sight(turn.self)) ??
    judgeMeal(turn) ??
    compareAnswer(turn, 'getMoveLocations', flightPaths(turn.self)) ??
    compareBystanders(turn, [...bugsSeen(turn), ...crushedBy(turn)]) ??
    judgeFlight(turn) ??
    (hasMoved(turn) ? judgeHeading(turn) : judgeSwerve(turn)) ??
    adviceOnOffers(turn)
  );
}

export function sight(self: ActorView): RightCells {
  return {
    needed: (board) => board.actorsIn(cellsAt(self, SIGHT)),
    rule: 'the actors ahead, half left, half right, left and right',
  };
}

export function flightPaths(self: ActorView): RightCells {
  const ahead = cellsAt(self, FLIGHT);
  return {
    needed: (board) => ahead.filter((cell) => board.isEmpty(cell)),
    optional: (board) => board.actorsIn(ahead),
    rule: 'the empty cells ahead, half left and half right',
  };
}

export function bugsSeen({ self, before }: Turn): ActorView[] {
  return before.actorsIn(cellsAt(self, SIGHT)).filter(isBug);
}

export function judgeMeal(turn: Turn): Verdict {
  const survivor = bugsSeen(turn).find((bug) => turn.after.find(bug));
  return (
    survivor && { method: 'processActors', text: `spared ${named(survivor)}, but should eat it.` }
  );
}

/** The obstacles whose cells it offered to move to. */
function offeredBy({ self, before, answers }: Turn): ActorView[] {
  const offers = answers.getMoveLocations?.cells ?? [];
  return before
    .actorsIn(cellsAt(self, FLIGHT))
    .filter((actor) => !isBug(actor) && isAmong(actor, offers));
}

function crushedBy(turn: Turn): ActorView[] {
  return offeredBy(turn).filter((actor) => turn.after.at(actor)?.id === turn.self.id);
}

function adviceOnOffers(turn: Turn): Verdict {
  const [offered] = offeredBy(turn);
  return (
    offered && {
      method: 'getMoveLocations',
      text: `offered the cell of ${named(offered)}.`,
      excuse: 'The built-in Phoenix offers only empty cells, but the lab does not say.',
    }
  );
}

/** Where it can fly once it has eaten. */
export function openCells({ self, before }: Turn): Cell[] {
  const isOpen = (cell: Cell): boolean =>
    before.isEmpty(cell) || before.actorsIn([cell]).some(isBug);
  return cellsAt(self, FLIGHT).filter(isOpen);
}

export function hasMoved({ self, after }: Turn): boolean {
  return !isSameCell(self, after.find(self) ?? self);
}

export function judgeFlight(turn: Turn): Verdict {
  const { self } = turn;
  const [open, offered] = [openCells(turn), offeredBy(turn)];
  return compareMove(turn, (now) => {
    if (isAmong(now, [...open, ...offered])) return undefined;
    if (hasMoved(turn))
      return `${wentTo(self, now)}, but it may only go ahead, half left or half right.`;
    if (open[0] === undefined || offered.length > 0) return undefined;
    return `${wentTo(self, now)}, but it should move, as ${cellName(open[0])} is empty.`;
  });
}

export function judgeHeading(turn: Turn): Verdict {
  return compareMove(turn, (now) => {
    const direction = directionToward(turn.self, now);
    if (now.direction === direction) return undefined;
    return `left it facing ${heading(now)}, but it should face the way it moved, ${heading({ direction })}.`;
  });
}

export function judgeSwerve(turn: Turn): Verdict {
  return compareMove(turn, (now) => {
    if ([90, 270].includes(angleTurned(turn))) return undefined;
    return `left it facing ${heading(now)}, but with nowhere to go it should turn 90 degrees left or right from ${heading(turn.self)}.`;
  });
}

export function angleTurned({ self, after }: Turn): number {
  return reduceDegrees((after.find(self)?.direction ?? 0) - (self.direction ?? 0));
}

function cellsAt(self: ActorView, angles: readonly number[]): Cell[] {
  return angles.map((angle) => cellBeside(self, (self.direction ?? 0) + angle));
}
