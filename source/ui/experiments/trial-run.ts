import { availableParallelism } from 'node:os';
import { chartOf, type Reading } from '../../charts/results-chart.js';
import type { FinishedBatch } from '../../experiments/batch.js';
import {
  type ExperimentRequest,
  planExperiment,
  totalTrials,
  trialScene,
} from '../../experiments/plan.js';
import { type Extreme, Results, type VariantResults } from '../../experiments/results.js';
import { runTrials } from '../../experiments/run-trials.js';
import { csvHeader, csvRows } from '../../experiments/trial-csv.js';
import { withCommas } from '../../formats/wording.js';
import { replay } from '../../playback/advance.js';
import { builtInRuntime } from '../../student-code/runtime.js';
import { type BuiltInWorld, findBuiltInWorld } from '../../worlds/catalogue.js';
import { builtInSource } from '../../worlds/scene/compose.js';
import type { ExperimentRun, Standout, Trial } from './question.js';

/** An experiment on a built-in world, and how to read it. */
export interface Design extends Omit<ExperimentRequest, 'source'> {
  readonly world: string;
  readonly reading: Reading;
  readonly superlative: string;
  standout(outcomes: readonly VariantResults[]): Extreme | undefined;
  /** Asked only once every variant has a trial. */
  finding(outcomes: readonly VariantResults[]): string;
}

export function trialRun(design: Design, seed: number): ExperimentRun {
  const source = builtInSource(findBuiltInWorld(design.world) as BuiltInWorld);
  const conditions = { ...design.conditions, seed };
  const plan = planExperiment({ ...design, source, conditions }, [], () => {});
  const results = new Results(plan);
  const { outcomes } = results;
  const batches: FinishedBatch[] = [];

  async function* run(signal: AbortSignal): AsyncGenerator<void> {
    // One core is left for the keys.
    const jobs = Math.max(1, availableParallelism() - 1);
    const options = { jobs, signal, alreadyRun: results.trials };
    for await (const batch of runTrials(plan, options)) {
      // The next run may have begun, from the count before this batch.
      if (signal.aborted) return;
      batches.push(batch);
      results.add(batch);
      if (batch.failure !== undefined) throw new Error(`A trial failed. ${batch.failure}`);
      yield;
    }
  }

  function standout(): Standout | undefined {
    const extreme = design.standout(outcomes);
    return extreme && { superlative: design.superlative, trial: () => trialOf(extreme) };
  }

  function trialOf({ variant, trial }: Extreme): Trial {
    const scene = trialScene(plan, variant, trial);
    const steps =
      variant.steps === Infinity
        ? replay(builtInRuntime, scene, Infinity).stepCount
        : variant.steps;
    return { title: `${source.title}, trial ${withCommas(trial)}`, scene, steps };
  }

  return {
    isSeeded: true,
    run,
    standout,
    progress: () => ({ done: results.trials, total: totalTrials(plan), unit: 'trials' }),
    chart: () => chartOf(results, design.reading),
    finding: () => (outcomes.length < plan.variants.length ? undefined : design.finding(outcomes)),
    csv: () => csvHeader(plan) + batches.map((batch) => csvRows(plan, batch)).join(''),
  };
}
