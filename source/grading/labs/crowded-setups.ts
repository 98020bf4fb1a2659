import type { Setup } from './lab.js';
import { ORIGIN, sparseMap } from './maps.js';
import type { TestGrid } from './test-grid.js';

const STEPS = 6;

/** Seeded worlds in which everyone acts, for the cases that nobody thought to draw. */
export function crowdedSetups(own: string, other: string): Setup[] {
  const script = (testGrid: TestGrid): void => testGrid.takeSteps(STEPS);
  const crowded = [`${own} B B ● ●`, 'X ✿ ✿ C ●', `M K A ${other} ·`, '· · · · ·'];
  const roomy = [`${own} ${own} B B ● ● ●`, `X ✿ ✿ C ${other} · ·`, ...sparseMap(4, 7)];
  return [
    { map: [`${own} B`, '● ·'] },
    { map: crowded },
    { map: roomy },
    { map: crowded, origin: ORIGIN },
  ].map((setup) => ({ ...setup, script, isShuffled: true, seeds: 4 }));
}
