import { csvLine } from '../formats/csv.js';
import type { FinishedBatch } from './batch.js';
import { type Plan, trialSeed, type Variant } from './plan.js';

export function csvHeader({ sweeps, stats }: Plan): string {
  return csvLine(['trial', 'seed', ...sweeps.map(({ name }) => name), ...stats]);
}

/** A line a trial. Only the swept values can need quoting, so they are spelled once a batch. */
export function csvRows(
  plan: Plan,
  { variant, firstTrial, trials, values }: FinishedBatch,
): string {
  const swept = Object.values((plan.variants[variant] as Variant).combination);
  const sweptCells = swept.length > 0 ? `,${csvLine(swept).trimEnd()}` : '';
  const columns = plan.stats.length;
  let text = '';
  for (let row = 0; row < trials; row++) {
    text += `${firstTrial + row},${trialSeed(plan, firstTrial + row)}${sweptCells}`;
    for (const value of values.subarray(row * columns, (row + 1) * columns)) {
      text += Number.isNaN(value) ? ',' : `,${value}`;
    }
    text += '\n';
  }
  return text;
}
