import type { Setup } from './lab.js';
import { ORIGIN, sparseMap } from './maps.js';
import type { TestGrid } from './test-grid.js';

const STEPS = 6;

/** Seeded worlds in which everyone acts, for the cases that nobody thought to draw. */
export function livelyWorlds(star: string, guest: string): Setup[] {
  const script = (testGrid: TestGrid): void => testGrid.takeSteps(STEPS);
  const crowded = [`${star} B B ● ●`, 'X ✿ ✿ C ●', `M K A ${guest} ·`, '· · · · ·'];
  const roomy = [`${star} ${star} B B ● ● ●`, `X ✿ ✿ C ${guest} · ·`, ...sparseMap(4, 7)];
  return [
    { map: [`${star} B`, '● ·'] },
    { map: crowded },
    { map: roomy },
    { map: crowded, origin: ORIGIN },
  ].map((setup) => ({ ...setup, script, isShuffled: true, seeds: 4 }));
}
