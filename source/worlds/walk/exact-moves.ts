// The length of a walk from a random cell, by theory. Where the critter may be is a sum of sine
// waves, one across times one down, and each step only shrinks each wave by a factor of its own.
// So the chance of making t moves or more is the sum of weight × factor^t over all the waves.
import type { Scene } from '../../formats/scene.js';
import type { Exact } from '../world-kind.js';

/** Too small a chance to change any digit of an answer. */
const NEGLIGIBLE = 1e-20;
/** The sums gather rounding errors in the digits after these. */
const TRUSTED_DIGITS = 12;

/** One side's part in a wave: weights multiply, and factors and losses add. */
interface Wave {
  readonly weight: number;
  readonly factor: number;
  /** A half less the factor, worked out apart because subtracting would lose its digits. */
  readonly loss: number;
}

/** Theory covers whole walks from a random cell: none that is placed, under way or cut short. */
export function exactMoves(scene: Scene, steps: number): Exact | undefined {
  const { size, actors, step, counters } = scene;
  if (size === null || actors.length > 0 || step > 0 || counters?.moves) return undefined;
  const down = wavesAlong(size.rows);
  const across = wavesAlong(size.cols);
  if (steps !== Infinity && survival(down, across, steps) > NEGLIGIBLE) return undefined;
  return {
    stat: 'moves',
    ...moments(down, across),
    chanceOfAtLeast: (moves) => survival(down, across, moves),
  };
}

/** A uniform start is symmetric, so it holds only the waves with an odd number of humps. */
function wavesAlong(cells: number): Wave[] {
  return Array.from({ length: Math.ceil(cells / 2) }, (_, index) => {
    const angle = (Math.PI * (2 * index + 1)) / (cells + 1);
    return {
      weight: 2 / (cells * (cells + 1) * Math.tan(angle / 2) ** 2),
      factor: Math.sin(Math.PI / 2 - angle) / 2,
      loss: Math.sin(angle / 2) ** 2,
    };
  });
}

/** Each wave gives a geometric series, which has a closed sum. */
function moments(down: readonly Wave[], across: readonly Wave[]): Pick<Exact, 'mean' | 'sd'> {
  let mean = 0;
  let meanSquare = 0;
  for (const row of down) {
    for (const col of across) {
      const factor = row.factor + col.factor;
      const loss = row.loss + col.loss;
      const moves = (row.weight * col.weight * factor) / loss;
      mean += moves;
      meanSquare += (moves * (1 + factor)) / loss;
    }
  }
  return { mean: trusted(mean), sd: trusted(Math.sqrt(meanSquare - mean ** 2)) };
}

function survival(down: readonly Wave[], across: readonly Wave[], moves: number): number {
  if (moves <= 0) return 1;
  // After many moves nearly every wave has died away, which keeps a vast grid quick.
  const leastFactor = NEGLIGIBLE ** (1 / moves);
  let chance = 0;
  for (const row of down) {
    if (Math.abs(row.factor) + 0.5 < leastFactor) continue;
    for (const col of across) {
      const factor = row.factor + col.factor;
      if (Math.abs(factor) >= leastFactor) chance += row.weight * col.weight * factor ** moves;
    }
  }
  return chance;
}

function trusted(value: number): number {
  return Number(value.toPrecision(TRUSTED_DIGITS));
}
