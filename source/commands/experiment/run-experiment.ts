import { availableParallelism } from 'node:os';
import { oneOf } from '../../formats/fields.js';
import { plural, withCommas } from '../../formats/wording.js';
import type { FinishedBatch } from '../../lab/experiment/batch.js';
import { type Plan, planExperiment, totalTrials } from '../../lab/experiment/plan.js';
import { Results } from '../../lab/experiment/results.js';
import { runTrials } from '../../lab/experiment/run-trials.js';
import { csvHeader, csvRows } from '../../lab/experiment/trial-csv.js';
import { openSource } from '../../lab/open-world.js';
import type { Source } from '../../worlds/compose.js';
import { EXIT } from '../kit/errors.js';
import { loadRuntime } from '../kit/load-runtime.js';
import { printError, warn, write } from '../kit/output.js';
import { ProgressBar } from '../kit/progress-bar.js';
import { overridesFrom, splitAssignment, type WorldFlags } from '../kit/world-flags.js';
import { describeFailedTrial, type Invocation } from './replay.js';
import { jsonSummary } from './summary-json.js';

export interface ExperimentFlags extends WorldFlags {
  readonly trials: number;
  readonly firstTrial: number;
  readonly steps?: number;
  readonly sweep: readonly string[];
  readonly jobs?: number;
  readonly chart?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function runExperiment(world: string, flags: ExperimentFlags): Promise<void> {
  const { source, plan } = await prepare(world, flags);
  const chart =
    flags.chart === undefined ? undefined : oneOf(plan.stats).read(flags.chart, '--chart');
  const invocation: Invocation = { world, source, load: flags.load };

  const results = new Results(plan);
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  const last = await gather(results, flags, interruption.signal);

  if (flags.json) write(jsonSummary(results));
  else if (!flags.csv && results.trials > 0) {
    const { printSummary } = await import('./summary-text.js');
    printSummary(results, chart ?? results.headline, invocation);
  }
  if (last?.failure !== undefined) {
    printError(describeFailedTrial(plan, last, invocation));
    process.exitCode = EXIT.failed;
  } else if (interruption.signal.aborted) {
    const total = plural(totalTrials(plan), 'trial');
    printError(`Stopped after ${withCommas(results.trials)} of ${total}.`);
    process.exitCode = EXIT.interrupted;
  }
}

async function prepare(
  world: string,
  flags: ExperimentFlags,
): Promise<{ source: Source; plan: Plan }> {
  const { trials, firstTrial, steps } = flags;
  const conditions = { ...overridesFrom(flags), steps };
  const sweeps = flags.sweep.map((text) => {
    const [name, values] = splitAssignment(text, '--sweep', 'size=5,10,20');
    return { name, values: values.split(',') };
  });
  const { classes } = await loadRuntime(flags.load);
  const source = await openSource(world, classes, warn);
  const plan = planExperiment({ source, conditions, sweeps, trials, firstTrial }, classes, warn);
  return { source, plan };
}

/** Runs the trials into `results`, streaming any CSV, and returns the last batch. */
async function gather(
  results: Results,
  { csv, load, jobs = availableParallelism() }: ExperimentFlags,
  signal: AbortSignal,
): Promise<FinishedBatch | undefined> {
  const { plan } = results;
  const progress = new ProgressBar(totalTrials(plan), 'trials');
  let last: FinishedBatch | undefined;
  if (csv) write(csvHeader(plan));
  for await (last of runTrials(plan, { jobs, load, signal })) {
    if (last.printed?.length || (csv && process.stdout.isTTY)) progress.clear();
    for (const line of last.printed ?? []) printError(line);
    if (csv) write(csvRows(plan, last));
    results.add(last);
    progress.update(results.trials);
  }
  progress.clear();
  return last;
}
