// Judges of a random choice, which see the same turn for seed after seed.
import type { Cell } from '../../engine/core/geometry.js';
import { cellName } from '../../worlds/phrases.js';
import type { Deviation, Judge, Turn } from './turn.js';

/** That of a coin which falls one way two times in three, the commonest slip. */
const UNFAIR_BIAS = 1 / 6;

/** Satisfied once the answer has gone to each of the cells. */
export function reachesAll(cellsOf: (turn: Turn) => readonly Cell[]): () => Judge {
  return () => {
    const reached = new Set<string>();
    let awaited: string[] | undefined;
    return (turn) => {
      reached.add(destinationOf(turn));
      awaited = (awaited ?? cellsOf(turn).map(cellName)).filter((cell) => !reached.has(cell));
      if (awaited.length === 0) return undefined;
      const deed = reached.size === 1 ? 'always chose the same cell' : `never chose ${awaited[0]}`;
      return {
        method: 'selectMoveLocation',
        text: `${deed}, but should choose any of its cells at random.`,
      };
    };
  };
}

/** Satisfied once the answer has ended in two different cells. */
export function varies(deviation: Deviation): () => Judge {
  return () => {
    const reached = new Set<string>();
    return (turn) => (reached.add(destinationOf(turn)).size > 1 ? undefined : deviation);
  };
}

/**
 * Satisfied once the answer has turned left and right too evenly for an unfair coin. A fair one
 * has not done so after 1,000 tosses less than once in a thousand million times.
 */
export function turnsEvenly(isLeft: (turn: Turn) => boolean): () => Judge {
  return () => {
    let [turns, lefts] = [0, 0];
    return (turn) => {
      turns++;
      if (isLeft(turn)) lefts++;
      const fourDeviations = 2 / Math.sqrt(turns);
      if (Math.abs(lefts / turns - 0.5) + fourDeviations < UNFAIR_BIAS) return undefined;
      const deed =
        lefts % turns === 0
          ? 'always turned the same way'
          : `turned left ${lefts} times in ${turns}`;
      return { method: 'makeMove', text: `${deed}, but should turn left or right at even odds.` };
    };
  };
}

function destinationOf({ self, after }: Turn): string {
  return cellName(after.find(self) ?? self);
}
