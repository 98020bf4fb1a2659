import { Dementor } from '../../engine/gridworld/index.js';
import { CRITTER_PHASES } from '../../student-code/rules/checked-turn.js';
import { WAIVED_FOR_DEMENTORS } from '../../student-code/rules/postconditions.js';
import { cellBeside, isBug } from '../boards/grid-state.js';
import { crowdedSetups } from './crowded-setups.js';
import { createDementorJudge, everyone } from './dementor-judge.js';
import * as rules from './dementor-rules.js';
import type { Lab, Requirement, Setup } from './lab.js';
import { FAR_NORTH_WEST, ORIGIN, sparseMap } from './maps.js';
import { startsWithNoColor } from './no-color.js';
import type { TestGrid } from './test-grid.js';

const chase = (testGrid: TestGrid): void => testGrid.takeTurns(4);
const onlyTheVictim: Requirement['secondTry'] = ({ actorViews }) => actorViews.filter(isBug);
const allButItself: Requirement['secondTry'] = ({ actorViews }, self) =>
  actorViews.filter((actor) => actor !== self);
/** Closing in, until the victim is beside it or at a corner. */
const CHASES: Setup[] = [
  { map: ['D · · B'], script: chase },
  { map: ['D · ·', '· · ·', '· · B'], script: chase },
  { map: ['· · · · D', '· · · · ·', 'B · · · ·'], script: chase },
  { map: ['B ·', '· ·', '· ·', '· D'], script: chase },
];
const BOXED_IN: Setup = { map: ['● ● ● ● ●', 'D · · ● B'], script: interruptedBy('C', 1, 2) };

const requirements: Requirement[] = [
  startsWithNoColor('D', 'B'),
  {
    name: 'Sees every actor on the grid',
    methods: ['getActors'],
    setups: [
      { map: ['D · · B'] },
      { map: ['✿ · · C', '· D · ·', '● · · ·'], origin: FAR_NORTH_WEST },
      { map: sparseMap(14, 24, ['B', 0, 0], ['D', 2, 2], ['✿', 13, 23]) },
    ],
    judge: rules.judgeSight,
  },
  {
    name: 'Hunts the closest actor that is no rock or flower',
    methods: ['processActors'],
    setups: [
      ['● D ✿'],
      ['● · D · · B'],
      ['✿ · D · · B'],
      ['B · · D · C'],
      ['A · D · · B'],
      ['C', '·', 'D', '·', '·', 'B'],
      // Counting steps, with or without diagonals, or rounding, would choose wrongly.
      ['D · · B', '· · · ·', '· · C ·'],
      ['D · · · B', '· · · · ·', '· · · · ·', '· · · C ·'],
      ['· · B', '· · ·', 'D · ·', '· · ·', '· C ·'],
      // However far away it is.
      sparseMap(2, 24, ['D', 0, 22], ['B', 1, 0]),
      sparseMap(1, 150, ['D', 0, 0], ['B', 0, 149]),
    ].map((map) => ({ map, facing: 10 })),
    judge: rules.judgeChoice,
  },
  {
    name: 'Keeps its victim, chosen or given to its constructor, until that leaves the grid',
    methods: ['processActors'],
    setups: [
      { map: ['· · D · · · · B'], script: interruptedBy('C', 0, 1) },
      { map: ['· · · · D · · · B'], script: (testGrid: TestGrid) => replacing(testGrid, 8, 0) },
      { map: ['C · D · · · B'], gives: 'B' },
    ].map((setup) => ({ ...setup, facing: 10 })),
    judge: rules.judgeLoyalty,
    secondTry: allButItself,
  },
  {
    name: 'Leaves the grid when there is nobody to hunt',
    methods: CRITTER_PHASES.slice(1),
    setups: [{ map: ['D'] }],
    judge: rules.judgeLeaving,
    secondTry: allButItself,
  },
  {
    name: 'Turns its victim white when it is adjacent',
    methods: ['processActors'],
    setups: [...CHASES, { map: ['D B'] }, { map: ['B ·', '· D'] }],
    judge: rules.judgeWhitening,
    secondTry: onlyTheVictim,
  },
  {
    name: 'Removes a rock or a flower in its way',
    methods: ['processActors'],
    setups: [{ map: ['D ● · B', '● ✿ · ·'] }, { map: ['● ✿ · ·', 'B · ✿ D'] }],
    judge: rules.judgeClearing,
    secondTry: onlyTheVictim,
  },
  {
    name: 'Moves any other actor out of its way',
    methods: ['processActors'],
    setups: [
      { map: ['· · · · ·', 'D · · · B', '· · · · ·'], script: blocked },
      { map: ['● ● ● ● ●', 'D · · ● B', '● ● · ● ●'], script: interruptedBy('A', 1, 2) },
      BOXED_IN,
    ],
    judge: rules.judgeClearing,
    secondTry: onlyTheVictim,
  },
  {
    name: 'Moves one cell toward its victim, if that cell is empty',
    methods: ['getMoveLocations', 'selectMoveLocation', 'makeMove'],
    setups: [...CHASES, BOXED_IN],
    judge: rules.judgeAdvance,
    secondTry: onlyTheVictim,
  },
  {
    name: 'Faces its victim',
    methods: [],
    setups: [...CHASES, { map: ['D B'] }],
    judge: rules.judgeFacing,
    secondTry: onlyTheVictim,
  },
];

export const dementorLab: Lab = {
  type: 'dementor',
  BuiltIn: Dementor,
  seeds: 3,
  waivedRules: WAIVED_FOR_DEMENTORS,
  requirements,
  otherSetups: [
    { map: ['B · D · C'], script: chase },
    { map: ['D ● ✿ B', '● ✿ · ·'], script: chase },
    { map: ['C · · · D · · B'], script: losing(0, 7) },
    { map: ['D · · B'], script: losing(0, 3) },
    { map: ['C · D · · · B'], script: losing(0, 6), gives: 'B' },
    { map: ['C · · · D · · P', '· · · · · · · ·'], script: losing(0, 7) },
    { map: ['B · D · · · D · C'], script: chase },
    { map: ['D · D · · B'], script: chase },
    { map: ['D · ● ·', '· · · B'], script: chase, origin: ORIGIN },
    ...crowdedSetups('D', 'P'),
  ],
  rightAnswers: { getActors: everyone },
  createJudge: createDementorJudge,
};

/** Someone arrives once the Dementor has chosen its victim. */
function interruptedBy(glyph: string, row: number, col: number): (testGrid: TestGrid) => void {
  return (testGrid) => {
    testGrid.takeTurns(1);
    testGrid.add(glyph, { row, col });
    testGrid.takeTurns(1);
  };
}

/** A critter steps in just east of the Dementor, whether or not that has managed to move. */
function blocked(testGrid: TestGrid): void {
  testGrid.takeTurns(1);
  const [turn] = testGrid.turns;
  const now = turn?.after.find(turn.self);
  if (now && turn?.after.isEmpty(cellBeside(now, 90))) testGrid.add('C', cellBeside(now, 90));
  testGrid.takeTurns(1);
}

function losing(row: number, col: number): (testGrid: TestGrid) => void {
  return (testGrid) => {
    testGrid.takeTurns(1);
    testGrid.remove({ row, col });
    testGrid.takeTurns(2);
  };
}

/** In a single row, the victim goes and a critter comes. */
function replacing(testGrid: TestGrid, victimCol: number, newcomerCol: number): void {
  testGrid.takeTurns(1);
  testGrid.remove({ row: 0, col: victimCol });
  testGrid.add('C', { row: 0, col: newcomerCol });
  testGrid.takeTurns(1);
}
