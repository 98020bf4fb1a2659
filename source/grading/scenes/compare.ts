// Holds an answer's set of outcomes against the solution's.
import type { Runtime } from '../../student-code/runtime.js';
import {
  frameKey,
  noticingChance,
  outcomeKey,
  runScene,
  type SceneOutcome,
  type SceneRun,
} from './outcome.js';
import type { KnownOutcome, Reference } from './reference.js';
import { isBeyondChance, runsToShow, THOROUGH, USUAL } from './sampling.js';

/** A run of the answer and one of the solution, which agree for as long as any two do. */
export interface Mismatch {
  /**
   * `strange`: the solution never does what the answer did. `rare`: the same, but too seldom to
   * tell from chance. `missing`: the answer never does what the solution did.
   */
  readonly kind: 'fault' | 'strange' | 'rare' | 'missing';
  readonly got: SceneRun;
  readonly expected: KnownOutcome;
  /** The first step after which they differ. */
  readonly step: number;
  /** How many times the answer was run. */
  readonly runs: number;
}

export function compareWithSolution(runtime: Runtime, reference: Reference): Mismatch | undefined {
  const { outcomes, quietRuns, isThorough } = reference;
  const known = new Map(outcomes.map((outcome) => [outcomeKey(outcome), outcome]));
  const awaited = new Set(outcomes.filter(({ share }) => share !== null));
  const shown = new Map<string, SceneRun>();
  const strange: SceneRun[] = [];
  const { answerRuns } = isThorough ? THOROUGH : USUAL;
  const [first, hasDrawn] = noticingChance(() => runScene(runtime, reference, 1));

  function mismatchOf(kind: Mismatch['kind'], got: SceneRun, runs: number): Mismatch {
    const [expected, step] = closest(got, outcomes);
    return { kind, got, expected, step, runs };
  }

  for (let runs = 1; ; runs++) {
    const run = runs === 1 ? first : runScene(runtime, reference, runs);
    if (run.fault) return mismatchOf('fault', run, runs);
    const key = outcomeKey(run);
    const match = known.get(key);
    if (match) {
      awaited.delete(match);
      shown.set(key, run);
    } else strange.push(run);

    const isCertain =
      quietRuns === null || !hasDrawn || isBeyondChance(strange.length, runs, quietRuns);
    if (strange[0] && isCertain) return mismatchOf('strange', strange[0], runs);
    if (hasDrawn && runs < answerRuns) continue;

    const missing = [...awaited].find(({ share }) => !hasDrawn || runs >= runsToShow(share ?? 1));
    if (missing) {
      const [got, step] = closest(missing, [...shown.values(), ...strange]);
      return { kind: 'missing', got, expected: missing, step, runs };
    }
    if (awaited.size === 0) return strange[0] && mismatchOf('rare', strange[0], runs);
  }
}

/** The one that agrees with `outcome` the longest and then differs least, and the step at which it parts. */
export function closest<Other extends SceneOutcome>(
  outcome: SceneOutcome,
  others: readonly Other[],
): [Other, number] {
  const keys = outcome.frames.map(frameKey);
  const ranked = others.map((other) => {
    let step = 1;
    while (step < keys.length && keys[step] === frameKey(other.frames[step] ?? [])) step++;
    const facts = new Set(factsOf(outcome, step));
    return { other, step, shared: factsOf(other, step).filter((fact) => facts.has(fact)).length };
  });
  const best = ranked.reduce((a, b) =>
    b.step > a.step || (b.step === a.step && b.shared > a.shared) ? b : a,
  );
  return [best.other, best.step];
}

function factsOf({ frames }: SceneOutcome, step: number): string[] {
  return (frames[step] ?? []).flatMap(({ type, row, col, direction, color }) =>
    [type, `facing ${direction}`, `coloured ${color}`].map((fact) => `${row} ${col} ${fact}`),
  );
}
