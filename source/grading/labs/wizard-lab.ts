import { WizardCritter } from '../../engine/gridworld/index.js';
import type { Lab } from './lab.js';
import { livelyWorlds } from './lively-worlds.js';
import { judgeWizard } from './wizard-judge.js';

export const wizardLab: Lab = {
  type: 'wizard',
  BuiltIn: WizardCritter,
  createJudge: () => judgeWizard,
  setups: [
    // Each spell, on the plain types and then on their subclasses.
    { map: ['· B · ·', '✿ W C ·', '· ● · ·'] },
    { map: ['X · M ·', '· W · ·', 'K · D ·'] },
    // Those whom no spell touches.
    { map: ['W W ·', '· · ·'] },
    { map: ['A W · B', '· · · ●'] },
    { map: ['W P ·', '· · ·'] },
    // Nowhere to go.
    { map: ['W'] },
    { map: ['B ● ✿', 'C W P', '✿ B ●'] },
    // A grid that is not square, and wider than the reach on an unbounded one.
    { map: ['W · · · · · · ·', '· · · · · · ● ·'] },
    { map: ['· ·', '● ·', '· ·', '· W'] },
    { map: ['W · · ●', '· B · ·'], isUnbounded: true },
    {
      map: ['· · ·', '· W ·', '· · ·'],
      ifAlwaysTheSame: {
        method: 'selectMoveLocation',
        text: 'always chose the same cell, but should choose at random.',
      },
    },
    ...livelyWorlds('W', 'P'),
  ],
};
