// Learns what the solution does in a scene, which is the right answer.
import { InputError } from '../../formats/input-error.js';
import { withCommas } from '../../formats/wording.js';
import type { Runtime } from '../../student-code/runtime.js';
import {
  noticingChance,
  outcomeKey,
  runScene,
  type SceneOutcome,
  type SceneRun,
  type SceneTest,
} from './outcome.js';
import {
  type Effort,
  LEAST_SHARE_OF_OFTEN,
  MOST_OUTCOMES,
  OFTEN,
  THOROUGH,
  USUAL,
} from './sampling.js';

/** Actors, times steps, times outcomes. Each student's process is sent them all. */
const MOST_LOOKS = 200_000;
const SMALLER = 'use a smaller scene, with fewer steps or fewer actors that move at random.';

export interface KnownOutcome extends SceneOutcome {
  /** The share of the solution's runs that have it, if it is one that an answer must have too. */
  readonly share: number | null;
}

export interface Reference extends SceneTest {
  readonly outcomes: readonly KnownOutcome[];
  /** The solution's last runs, which showed nothing new. Null if it draws no random numbers. */
  readonly quietRuns: number | null;
  readonly isThorough: boolean;
}

/** Throws what the solution throws, or an `InputError` if its outcomes are too many. */
export function learnScene(runtime: Runtime, test: SceneTest): Reference {
  const run = (seed: number): SceneOutcome => completed(runScene(runtime, test, seed));
  const [first, hasDrawn] = noticingChance(() => run(1));
  const common = { ...test, isThorough: false };
  if (!hasDrawn) {
    checkSize(first.frames.flat().length);
    return { ...common, outcomes: [{ ...first, share: 1 }], quietRuns: null };
  }

  const { seen, runs, quietRuns } = sample(run, USUAL, []);
  const often = seen.filter(({ count }) => count >= OFTEN);
  const covered = often.reduce((sum, { count }) => sum + count, 0) / runs;
  if (quietRuns < USUAL.quietRuns || covered < LEAST_SHARE_OF_OFTEN) {
    throw new InputError(
      `the solution has too many outcomes to compare (${withCommas(seen.length)} in ${withCommas(runs)} runs, and they have not settled); ${SMALLER}`,
    );
  }
  const outcomes = seen.map(({ outcome, count }) => ({
    ...outcome,
    share: count >= OFTEN ? count / runs : null,
  }));
  return { ...common, outcomes, quietRuns };
}

/** Looks much longer for the solution's rare outcomes. It demands no more of an answer. */
export function learnThoroughly(runtime: Runtime, reference: Reference): Reference {
  const { outcomes } = reference;
  const run = (seed: number): SceneOutcome => completed(runScene(runtime, reference, seed));
  const { seen, quietRuns } = sample(run, THOROUGH, outcomes);
  const rare = seen.slice(outcomes.length).map(({ outcome }) => ({ ...outcome, share: null }));
  return { ...reference, outcomes: [...outcomes, ...rare], quietRuns, isThorough: true };
}

interface SampledRuns {
  /** In the order in which they were first seen. */
  readonly seen: readonly { readonly outcome: SceneOutcome; count: number }[];
  readonly runs: number;
  readonly quietRuns: number;
}

function sample(
  run: (seed: number) => SceneOutcome,
  effort: Effort,
  known: readonly SceneOutcome[],
): SampledRuns {
  const seen = new Map(known.map((outcome) => [outcomeKey(outcome), { outcome, count: 0 }]));
  let [runs, quietRuns, looks] = [0, 0, 0];
  while (quietRuns < effort.quietRuns && runs < effort.mostRuns && seen.size <= MOST_OUTCOMES) {
    const outcome = run(++runs);
    const key = outcomeKey(outcome);
    const entry = seen.get(key) ?? { outcome, count: 0 };
    quietRuns = seen.has(key) ? quietRuns + 1 : 0;
    if (quietRuns === 0) looks += outcome.frames.flat().length;
    checkSize(looks);
    entry.count++;
    seen.set(key, entry);
  }
  return { seen: [...seen.values()], runs, quietRuns };
}

function completed({ fault, ...outcome }: SceneRun): SceneOutcome {
  if (fault) throw fault.error;
  return outcome;
}

function checkSize(looks: number): void {
  if (looks > MOST_LOOKS) throw new InputError(`there is too much to compare; ${SMALLER}`);
}
