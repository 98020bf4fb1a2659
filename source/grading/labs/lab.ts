import type { Critter } from '../../engine/gridworld/index.js';
import type { TestGrid, Turn } from './test-grid.js';

/**
 * An exercise with rules. An answer is never compared with the built-in one's run: each turn that
 * it takes is held against all that the rules allow.
 */
export interface Lab {
  /** The type that an answer stands in for. */
  readonly type: string;
  readonly BuiltIn: new () => Critter;
  /** Promises of the five phases that the lab itself has an answer break. */
  readonly waivedRules?: readonly string[];
  /** From the simplest up, so that the first difference is easy to see. */
  readonly setups: readonly Setup[];
  /** A judge for one run. It may remember earlier turns. */
  createJudge(): Judge;
}

/** A small world, played once for each of several seeds. */
export interface Setup {
  /** A line a row, in the glyphs of the built-in types. */
  readonly map: readonly string[];
  readonly isUnbounded?: boolean;
  /** Whether each seed deals the map's cells anew. */
  readonly isShuffled?: boolean;
  /** Which way the answer faces. By default the seeds go round the compass. */
  readonly facing?: number;
  /** By default the answer takes one turn. */
  readonly script?: (testGrid: TestGrid) => void;
  /** In place of the lab's own. */
  readonly judge?: Judge;
  /** What to say if a random choice comes out the same for every seed. */
  readonly ifAlwaysTheSame?: Difference;
  /** Why whatever goes wrong here, even an exception, is only a warning. */
  readonly excuse?: string;
}

export interface Difference {
  readonly method: string;
  /** The rest of a sentence that begins with the class and the method. */
  readonly text: string;
  /** Why it is only a warning. */
  readonly excuse?: string;
}

export type Verdict = Difference | undefined;
export type Judge = (turn: Turn) => Verdict;
