import { withCommas } from '../../formats/wording.js';
import type { FinishedBatch } from '../../lab/experiment/batch.js';
import { type Plan, trialSeed, type Variant } from '../../lab/experiment/plan.js';
import { kindOf } from '../../worlds/catalogue.js';
import type { Source } from '../../worlds/compose.js';
import { suggestedCommand } from '../kit/suggested-command.js';

/** What the user typed that a plan does not keep. */
export interface Invocation {
  readonly world: string;
  readonly source: Source;
  readonly load: readonly string[];
}

/** The `run` command that makes one trial again. */
export function replayCommand(
  { conditions, scene }: Variant,
  seed: number,
  { world, source, load }: Invocation,
): string {
  // `run` would stop to ask for the size that an experiment takes for granted.
  const asksForSize = kindOf(scene).isSolo && 'builtIn' in source;
  const { rows, cols } = (asksForSize && scene.size) || conditions;
  const { steps, unbounded, add = [], set = [] } = conditions;
  return suggestedCommand([
    'run',
    world,
    ...Object.entries({ seed, rows, cols, steps }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    ),
    ...(unbounded ? ['--unbounded'] : []),
    ...add.flatMap((pair) => ['--add', pair.join('=')]),
    ...set.flatMap((pair) => ['--set', pair.join('=')]),
    ...load.flatMap((path) => ['--load', path]),
  ]);
}

export function describeFailedTrial(
  plan: Plan,
  { variant, firstTrial, trials, failure }: FinishedBatch,
  invocation: Invocation,
): string {
  const trial = firstTrial + trials;
  const seed = trialSeed(plan, trial);
  const command = replayCommand(plan.variants[variant] as Variant, seed, invocation);
  return `Trial ${withCommas(trial)} (seed ${seed}) failed. ${failure}\nTo replay it:\n  ${command}`;
}
