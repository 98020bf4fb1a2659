// How many runs are enough. The seeds are fixed, so a verdict never varies; these numbers keep
// the chance that it wrongs a right answer, however that draws its numbers, below one in a million.

/** Leaves room for the many outcomes, and the many moments, at which a test could go off. */
const RISK = 1e-10;

/** An outcome is one that the solution often has if it was seen this many times. */
export const OFTEN = 20;
/** The share of the solution's runs that such outcomes must make up, or there is little to demand. */
export const LEAST_SHARE_OF_OFTEN = 0.9;
export const MOST_OUTCOMES = 500;

export interface Effort {
  /** The solution's set has settled after this many runs in a row with nothing new. */
  readonly quietRuns: number;
  readonly mostRuns: number;
  /** The fewest runs of an answer that draws random numbers. */
  readonly answerRuns: number;
}

export const USUAL: Effort = { quietRuns: 3000, mostRuns: 12_000, answerRuns: 600 };
/** For an answer with an outcome so rare that the solution might have it too. */
export const THOROUGH: Effort = { quietRuns: 40_000, mostRuns: 100_000, answerRuns: 4000 };

/**
 * Whether an answer has too many unknown outcomes for them to be the solution's own rare ones.
 * Whatever the chance of those, the odds that the solution has none in `quietRuns` and a right
 * answer has `strange` in `runs` are below (runs / quietRuns) ^ strange.
 */
export function isBeyondChance(strange: number, runs: number, quietRuns: number): boolean {
  return strange > 0 && (runs / quietRuns) ** strange < RISK;
}

/**
 * The runs after which an answer is taken never to have an outcome that the solution has this
 * share of the time. A right one would have had it about 40 times, and one with other odds has
 * 2,000 runs at least.
 */
export function runsToShow(share: number): number {
  return Math.max(2000, Math.ceil(40 / share));
}
