import { WizardCritter } from '../../engine/gridworld/index.js';
import { crowdedSetups } from './crowded-setups.js';
import type { Lab, Requirement, Setup } from './lab.js';
import { FAR_NORTH_WEST, ORIGIN, sparseMap } from './maps.js';
import { reachesAll } from './tallies.js';
import type { TestGrid } from './test-grid.js';
import type { Judge } from './turn.js';
import * as wizard from './wizard-judge.js';

const PLAIN_TYPES: Setup = { map: ['· B · ·', '✿ W C ·', '· ● · ·'] };
const SUBCLASSES = ['X · M ·', '· W · ·', 'K · D ·'];
/** Each of the eight neighbours, and nowhere to go. */
const SURROUNDED = ['B ● ✿', 'C W P', '✿ B ●'];

const requirements: Requirement[] = [
  {
    name: 'Turns bugs to flowers, critters to rocks, rocks to bugs and flowers to critters',
    methods: ['getActors', 'processActors'],
    setups: [
      PLAIN_TYPES,
      ...[SUBCLASSES, ['W P ·', '· · ·'], SURROUNDED].map((map) => ({ map, script: painted })),
    ],
    judge: (turn) => wizard.judgeSight(turn) ?? wizard.judgeProducts(turn),
  },
  {
    name: "Keeps each neighbour's colour",
    methods: ['processActors'],
    setups: [PLAIN_TYPES, { map: ['· W · ·', '· · D ·'] }],
    judge: onceSpellsWork(wizard.judgeColors),
  },
  {
    name: "Keeps each neighbour's direction",
    methods: ['processActors'],
    setups: [PLAIN_TYPES],
    judge: onceSpellsWork(wizard.judgeDirections),
  },
  {
    name: 'Leaves wizards, plain actors and those further away alone',
    methods: ['processActors'],
    setups: [
      { map: ['W W ·', '· ● ·'] },
      { map: ['A W · B', '● · · ●'] },
      { map: ['B ● A', '✿ W W', 'C ● B'] },
    ],
    judge: (turn) =>
      wizard.judgeOthers(turn) ?? (wizard.hasTouchedAnyone(turn) ? undefined : 'unseen'),
  },
  {
    name: 'May go to any empty cell, within 5 on an unbounded grid',
    methods: ['getMoveLocations'],
    setups: [
      { map: ['W'] },
      // Grids that are not square, wider than the reach, and larger than the usual 10×10.
      { map: ['W · · · · · · ·', '· · · · · · ● ·'] },
      { map: ['· ·', '● ·', '· ·', '· W'] },
      { map: ['W · · ●', '· B · ·'], origin: ORIGIN },
      { map: ['W · · ●', '· · ✿ ·'], origin: FAR_NORTH_WEST },
      { map: sparseMap(2, 110, ['W', 1, 12], ['●', 0, 70]), seeds: 1 },
      { map: sparseMap(110, 2, ['W', 12, 1], ['●', 70, 0]), seeds: 1 },
    ],
    judge: (turn) => (turn.answers.getMoveLocations ? wizard.judgeReach(turn) : 'unseen'),
  },
  {
    name: 'Teleports to one of them at random, keeping its direction',
    methods: ['selectMoveLocation', 'makeMove'],
    setups: [
      { map: ['W'] },
      { map: ['W · · ●'], origin: ORIGIN },
      ...[['· · ·', '· W ·', '· · ·'], sparseMap(2, 13, ['W', 1, 1], ['●', 0, 5])].map((map) => ({
        map,
        facing: 90,
        createTally: reachesAll(({ self, before }) => wizard.cellsInReach(self).needed(before)),
      })),
    ],
    judge: wizard.judgeTeleport,
  },
];

export const wizardLab: Lab = {
  type: 'wizard',
  BuiltIn: WizardCritter,
  seeds: 3,
  requirements,
  otherSetups: [{ map: SUBCLASSES }, { map: SURROUNDED }, ...crowdedSetups('W', 'P')],
  rightAnswers: { getActors: wizard.neighbors, getMoveLocations: wizard.cellsInReach },
  createJudge: () => wizard.judgeWizard,
};

/** A null colour is another requirement's business. */
function painted(testGrid: TestGrid): void {
  testGrid.paint();
  testGrid.takeTurns(1);
}

function onceSpellsWork(judge: Judge): Requirement['judge'] {
  return (turn) => (wizard.spellsCast(turn).length > 0 ? judge(turn) : 'unseen');
}
