import type { Setup } from './lab.js';
import type { TestGrid } from './test-grid.js';

const STEPS = 6;

/** Seeded worlds in which everyone acts, for the cases that nobody thought to draw. */
export function livelyWorlds(star: string, guest: string): Setup[] {
  const script = (testGrid: TestGrid): void => testGrid.steps(STEPS);
  const crowded = [`${star} B B ● ●`, 'X ✿ ✿ C ●', `M K A ${guest} ·`, '· · · · ·'];
  const roomy = [`${star} ${star} B B ● ● ●`, `X ✿ ✿ C ${guest} · ·`, ...emptyRows(4, 7)];
  return [
    { map: [`${star} B`, '● ·'] },
    { map: crowded },
    { map: roomy },
    { map: crowded, isUnbounded: true },
  ].map((setup) => ({ ...setup, script, isShuffled: true }));
}

function emptyRows(rows: number, cols: number): string[] {
  return new Array<string>(rows).fill(new Array<string>(cols).fill('·').join(' '));
}
