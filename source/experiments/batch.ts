import { advance } from '../playback/advance.js';
import type { Runtime } from '../student-code/runtime.js';
import { errorLines } from '../student-code/student-code-error.js';
import type { Violation } from '../worlds/violation.js';
import type { Stats } from '../worlds/world.js';
import { type Plan, trialScene, type Variant } from './plan.js';

/** Trials that follow one another, all of one variant. */
export interface Batch {
  /** An index into the plan's variants. */
  readonly variant: number;
  readonly firstTrial: number;
  readonly trials: number;
}

/** Its `trials` are those that finished. */
export interface FinishedBatch extends Batch {
  /** A row a trial and a column a statistic, with NaN where a trial has none. */
  readonly values: Float64Array<ArrayBuffer>;
  readonly milliseconds: number;
  /** What users' code printed. */
  readonly printed?: readonly string[];
  /** The first time that users' code broke each rule. */
  readonly violations?: readonly Violation[];
  /** Why the trial after the finished ones failed. */
  readonly failure?: string;
}

export function runBatch(plan: Plan, runtime: Runtime, batch: Batch): FinishedBatch {
  const startedAt = performance.now();
  const variant = plan.variants[batch.variant] as Variant;
  const columns = plan.stats.map((name) => ({
    name,
    ifAbsent: name.startsWith('count.') ? 0 : Number.NaN,
  }));
  const values = new Float64Array(batch.trials * columns.length);
  let filled = 0;
  let trials = 0;
  let failure: string | undefined;
  try {
    for (; trials < batch.trials; trials++) {
      const stats = runTrial(plan, runtime, variant, batch.firstTrial + trials);
      for (const { name, ifAbsent } of columns) values[filled++] = stats[name] ?? ifAbsent;
    }
  } catch (error) {
    failure = describeFailure(error);
  }
  return { ...batch, trials, values, milliseconds: performance.now() - startedAt, failure };
}

function runTrial(plan: Plan, runtime: Runtime, variant: Variant, trial: number): Stats {
  const world = runtime.create(trialScene(plan, variant, trial), { isThrowaway: true });
  advance(runtime, world, world.stepCount + variant.steps);
  // Counting the fish asks their storage, which may be a user's.
  return runtime.guard(world, () => world.stats());
}

/** A batch whose first trial took its thread down with it. */
export function lostBatch(batch: Batch, error: unknown): FinishedBatch {
  const failure = describeFailure(error);
  return { ...batch, trials: 0, values: new Float64Array(), milliseconds: 0, failure };
}

function describeFailure(error: unknown): string {
  const isOutOfMemory =
    error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
  return isOutOfMemory ? 'It ran out of memory.' : errorLines(error).join('\n');
}
