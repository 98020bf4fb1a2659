import { Dementor } from '../../engine/gridworld/index.js';
import { WAIVED_FOR_DEMENTORS } from '../../student-code/rules/postconditions.js';
import { createDementorJudge } from './dementor-judge.js';
import type { Lab } from './lab.js';
import { livelyWorlds } from './lively-worlds.js';
import { newborn } from './newborn.js';
import type { TestGrid } from './test-grid.js';

const chase = (testGrid: TestGrid): void => testGrid.turns(4);

export const dementorLab: Lab = {
  type: 'dementor',
  BuiltIn: Dementor,
  waivedRules: WAIVED_FOR_DEMENTORS,
  createJudge: createDementorJudge,
  setups: [
    newborn('D'),
    // Closing in, and the victim beside it or at a corner.
    { map: ['D · · B'], script: chase },
    { map: ['D · ·', '· · ·', '· · C'], script: chase },
    { map: ['D · · · ·', '· · · · ·', '· · · · A'], script: chase },
    // Nobody to hunt.
    { map: ['D'] },
    { map: ['● D ✿'] },
    // Whom it chooses. Counting steps, with or without diagonals, would choose wrongly.
    { map: ['● · D · · B'] },
    { map: ['✿ · D · · B'] },
    { map: ['B · · D · C'] },
    { map: ['C · D · · B'] },
    { map: ['D · · B', '· · · ·', '· · C ·'] },
    { map: ['D · · · B', '· · · · ·', '· · · · ·', '· · · C ·'] },
    { map: ['B · D · C'], script: chase },
    // What is in its way, and what is only nearby.
    { map: ['D ● ✿ B', '● ✿ · ·'], script: chase },
    { map: ['· · · · ·', 'D · · · B', '· · · · ·'], script: interruptedBy('C', 1, 2) },
    { map: ['● ● ● ● ●', 'D · · ● B'], script: interruptedBy('C', 1, 2) },
    // Keeping a victim, and losing it.
    { map: ['· · D · · · B'], script: interruptedBy('C', 0, 1) },
    { map: ['C · · · D · · B'], script: losing(0, 7) },
    { map: ['D · · B'], script: losing(0, 3) },
    { map: ['C · · · D · · P', '· · · · · · · ·'], script: losing(0, 7) },
    { map: ['B · D · · · D · C'], script: chase },
    { map: ['D · D · · B'], script: chase },
    { map: ['D · ● ·', '· · · B'], script: chase, isUnbounded: true },
    ...livelyWorlds('D', 'P'),
  ],
};

/** Someone arrives once the Dementor has chosen its victim. */
function interruptedBy(glyph: string, row: number, col: number): (testGrid: TestGrid) => void {
  return (testGrid) => {
    testGrid.turns(1);
    testGrid.add(glyph, { row, col });
    testGrid.turns(2);
  };
}

function losing(row: number, col: number): (testGrid: TestGrid) => void {
  return (testGrid) => {
    testGrid.turns(1);
    testGrid.remove({ row, col });
    testGrid.turns(2);
  };
}
