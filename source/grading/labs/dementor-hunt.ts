// One turn of a Dementor, given whom it hunts.
import { directionToward } from '../../engine/core/compass.js';
import { type Cell, isSameCell } from '../../engine/core/geometry.js';
import { Color } from '../../engine/gridworld/index.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellName } from '../../worlds/phrases.js';
import { cellBeside, cellsAround, isAmong, named } from '../boards/grid-state.js';
import { heading } from '../boards/look-words.js';
import {
  compareAnswer,
  compareBystanders,
  compareMove,
  describeChange,
  describeNewLook,
  wentTo,
} from './comparisons.js';
import type { Deviation, Turn, Verdict } from './turn.js';

export function judgeHunt(turn: Turn, victim: ActorView): Verdict {
  const { self, before } = turn;
  const next = cellToward(self, victim);
  const inTheWay = before.at(next);
  const isCaught = inTheWay === victim;
  const dealing = inTheWay && (isCaught ? judgeKiss(turn, victim) : judgeClearing(turn, inTheWay));
  if (dealing && !dealing.excuse) return dealing;

  return (
    compareBystanders(turn, inTheWay ? [inTheWay] : []) ??
    judgeAdvance(turn, victim) ??
    judgeFacing(turn, victim) ??
    dealing
  );
}

export function cellToward(self: Cell, victim: Cell): Cell {
  return cellBeside(self, directionToward(self, victim));
}

export function judgeLeaving(turn: Turn): Verdict {
  if (turn.after.find(turn.self)) {
    return inProcessing('left it in the grid, but with nobody to hunt it should remove itself.');
  }
  return (
    compareBystanders(turn, []) ??
    expectNull(turn, 'getMoveLocations', 'once it has left the grid') ??
    expectNull(turn, 'selectMoveLocation', 'once it has left the grid')
  );
}

export function judgeKiss({ after, answers }: Turn, victim: ActorView): Verdict {
  const whitened = { ...victim, color: Color.WHITE.rgb };
  const midway = (answers.getMoveLocations?.board ?? after).find(victim);
  if (midway && midway.color !== whitened.color) {
    return inProcessing(`did not turn its victim, ${named(victim)}, white, though it is adjacent.`);
  }
  const change = describeChange(whitened, after.find(victim));
  if (change === undefined) return undefined;
  const method = describeChange(whitened, midway) ? 'processActors' : 'makeMove';
  return { method, text: `${change}, but should only turn its victim white.` };
}

export function judgeClearing({ before, after }: Turn, blocker: ActorView): Verdict {
  const now = after.find(blocker);
  const deed = describeChange(blocker, now) ?? `left ${named(blocker)} in its way`;
  if (blocker.actorType.isScenery) return now && inProcessing(`${deed}, but should remove it.`);

  const refuges = cellsAround(blocker).filter((cell) => before.isEmpty(cell));
  if (now === undefined || (isSameCell(blocker, now) && refuges.length > 0)) {
    const duty =
      refuges.length > 0 ? 'move it to an empty cell beside it' : 'leave it, as it is boxed in';
    return inProcessing(`${deed}, but should ${duty}.`);
  }
  const newLook = describeNewLook(blocker, now);
  if (newLook) return inProcessing(`${newLook}, but should only move it out of the way.`);
  if (isAmong(now, [blocker, ...refuges])) return undefined;
  return {
    ...inProcessing(`${deed}, which is not beside it.`),
    excuse: 'Any empty cell is accepted, but the built-in Dementor shoves by one cell.',
  };
}

export function judgeAdvance(turn: Turn, victim: ActorView): Verdict {
  const { self, before, after, answers } = turn;
  const next = cellToward(self, victim);
  const inTheWay = before.at(next);
  const isOpen =
    inTheWay === undefined ||
    (answers.getMoveLocations?.board ?? after).at(next)?.id !== inTheWay.id;
  const mayOffer = isOpen || inTheWay === victim;
  const destination = isOpen ? next : self;
  return (
    compareAnswer(turn, 'getMoveLocations', {
      needed: () => (mayOffer ? [next] : []),
      rule: mayOffer
        ? `just ${cellName(next)}, the next cell toward ${named(victim)}`
        : 'an empty list, as its way is blocked',
    }) ??
    (mayOffer ? undefined : expectNull(turn, 'selectMoveLocation', 'for an empty list')) ??
    compareMove(turn, (now) => {
      if (isSameCell(now, destination)) return undefined;
      const duty = isOpen ? `move to ${cellName(next)}` : 'stay';
      return `${wentTo(self, now)}, but it should ${duty}.`;
    })
  );
}

export function judgeFacing({ self, after }: Turn, victim: ActorView): Verdict {
  const now = after.find(self) ?? self;
  const direction = directionToward(now, victim);
  if (now.direction === direction) return undefined;
  return {
    method: 'makeMove',
    text: `left it facing ${heading(now)}, but it should face ${heading({ direction })}, toward ${named(victim)}.`,
  };
}

function expectNull({ answers }: Turn, method: keyof Turn['answers'], when: string): Verdict {
  return answers[method]?.cells ? { method, text: `should return null ${when}.` } : undefined;
}

function inProcessing(text: string): Deviation {
  return { method: 'processActors', text };
}
