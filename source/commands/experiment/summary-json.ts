import type { Results, VariantResults } from '../../experiments/results.js';
import { jsonText } from '../../formats/json-text.js';

/** A line for each combination of a sweep, or just one. */
export function jsonSummary({ plan, outcomes }: Results): string {
  const hasSweep = plan.sweeps.length > 0;
  if (outcomes.length === 0 && !hasSweep) return line({ trials: 0, seed: plan.seed, metrics: {} });
  const lines = outcomes.map((outcome) =>
    line({
      settings: hasSweep ? outcome.variant.combination : undefined,
      trials: outcome.trials,
      seed: plan.seed,
      metrics: metricsOf(outcome),
      exact: outcome.exact && { mean: outcome.exact.mean, sd: outcome.exact.sd },
    }),
  );
  return lines.join('');
}

function metricsOf({ metrics }: VariantResults): object {
  return Object.fromEntries(
    [...metrics]
      .filter(([, { count }]) => count > 0)
      .map(([stat, { mean, sd, min, max, ci95 }]) => [stat, { mean, sd, min, max, ci95 }]),
  );
}

function line(value: object): string {
  return `${jsonText(value)}\n`;
}
