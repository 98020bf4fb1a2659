// What a critter's phases return, as plain data.

import type { Cell } from '../../engine/core/geometry.js';
import { Actor, Location } from '../../engine/gridworld/index.js';
import { describeValue } from '../../formats/fields.js';
import { CRITTER_PHASES } from '../../student-code/rules/checked-turn.js';
import { spyOn } from '../../worlds/grid/methods.js';
import type { GridState } from '../boards/grid-state.js';

export type CritterPhase = (typeof CRITTER_PHASES)[number];
export type QuestionPhase = Exclude<CritterPhase, 'processActors' | 'makeMove'>;

interface Reply {
  /** An actor counts as its cell. Null if the phase returned null. */
  readonly cells: readonly Cell[] | null;
  /** The first thing of the wrong type, in words. */
  readonly oddity?: string;
}

/** A reply, with the grid as it was then. */
export interface Answer extends Reply {
  readonly board: GridState;
}

/** A class with its own `act` may give none. */
export type Answers = Partial<Record<QuestionPhase, Answer>>;

/** A phase that the critter calls from inside another is its own business, and is left alone. */
export function interceptPhases(
  critter: Actor,
  intercept: (phase: CritterPhase, proceed: () => unknown, argument: unknown) => unknown,
): void {
  let isInPhase = false;
  for (const phase of CRITTER_PHASES) {
    spyOn(critter, phase, (proceed, [argument]) => {
      if (isInPhase) return proceed();
      isInPhase = true;
      try {
        return intercept(phase, proceed, argument);
      } finally {
        isInPhase = false;
      }
    });
  }
}

export function isQuestion(phase: CritterPhase): phase is QuestionPhase {
  return phase !== 'processActors' && phase !== 'makeMove';
}

export function readReply(question: QuestionPhase, result: unknown): Reply {
  if (result === null || result === undefined) return { cells: null };
  const items = question === 'selectMoveLocation' ? [result] : result;
  if (!Array.isArray(items)) return { cells: [], oddity: `${describeValue(result)}, not a list` };
  const [cellOf, wanted] =
    question === 'getActors' ? [cellOfActor, 'an actor on the grid'] : [asLocation, 'a Location'];
  const cells: Cell[] = [];
  for (const item of items) {
    const cell = cellOf(item);
    if (!cell) return { cells, oddity: `${describeValue(item)} in place of ${wanted}` };
    cells.push(cell);
  }
  return { cells };
}

function cellOfActor(item: unknown): Cell | null {
  return item instanceof Actor ? Actor.cellOf(item) : null;
}

function asLocation(item: unknown): Cell | null {
  return item instanceof Location ? item : null;
}
