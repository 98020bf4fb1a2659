// What a critter's phases return, as plain data.
import type { Cell } from '../../engine/core/geometry.js';
import { Actor, Location } from '../../engine/gridworld/index.js';
import { describeValue } from '../../formats/fields.js';
import { spyOn } from '../../worlds/grid/methods.js';
import type { GridState } from '../grid-state.js';

const QUESTIONS = ['getActors', 'getMoveLocations', 'selectMoveLocation'] as const;
const ACTIONS = ['processActors', 'makeMove'] as const;

export type QuestionPhase = (typeof QUESTIONS)[number];

interface Reply {
  /** An actor counts as its cell. Null if the phase returned null. */
  readonly cells: readonly Cell[] | null;
  /** The first thing of the wrong type, in words. */
  readonly oddity?: string;
}

/** Each reply, with the grid as it was then. A class with its own `act` may give none. */
export type Answers = Partial<Record<QuestionPhase, Reply & { readonly board: GridState }>>;

/** A phase that the critter calls from inside another is its own business, and is not heard. */
export function listenToPhases(
  critter: Actor,
  hear: (question: QuestionPhase, reply: Reply) => void,
): void {
  let depth = 0;
  function nested(proceed: () => unknown): unknown {
    depth++;
    const result = proceed();
    depth--;
    return result;
  }
  for (const action of ACTIONS) spyOn(critter, action, nested);
  for (const question of QUESTIONS) {
    spyOn(critter, question, (proceed) => {
      const result = nested(proceed);
      if (depth === 0) hear(question, readReply(question, result));
      return result;
    });
  }
}

function readReply(question: QuestionPhase, result: unknown): Reply {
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
