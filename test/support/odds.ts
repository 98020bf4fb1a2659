import { expect } from 'vitest';

/** Over seeds 1 to 2,000, just these outcomes come up, each within 5 standard errors of even. */
export function expectEvenOdds(outcomes, outcomeOf) {
  const trials = 2000;
  const counts = new Map();
  for (let seed = 1; seed <= trials; seed++) {
    const outcome = String(outcomeOf(seed));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(outcomes.map(String).sort());
  const chance = 1 / outcomes.length;
  const tolerance = 5 * Math.sqrt(trials * chance * (1 - chance));
  for (const [outcome, count] of counts) {
    expect(Math.abs(count - trials * chance), outcome).toBeLessThanOrEqual(tolerance);
  }
}
