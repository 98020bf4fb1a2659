import { Color, Phoenix, Rock } from '../../engine/gridworld/index.js';
import type { Lab, Setup } from './lab.js';
import { livelyWorlds } from './lively-worlds.js';
import { newborn } from './newborn.js';
import { judgePhoenix, judgeRebirth } from './phoenix-judge.js';
import type { TestGrid, Turn } from './test-grid.js';

const LIVES = 3;
const FULL_GRID = 'The lab does not say what becomes of a Phoenix on a full grid.';
const OPEN_SKY = ['· · ·', '· P ·', '· · ·'];

const turns: Setup[] = [
  // The seeds face it each way in turn.
  { map: OPEN_SKY },
  { map: ['B B B', 'B P B', 'B B B'] },
  { map: ['X ✿ X', 'A P C', '● X ✿'] },
  { map: ['P B', '● ·'] },
  { map: ['· ✿ ·', '● P ·'], isUnbounded: true },
  {
    map: OPEN_SKY,
    facing: 0,
    ifAlwaysTheSame: {
      method: 'selectMoveLocation',
      text: 'always chose the same cell, but should choose at random.',
    },
  },
  { map: ['P'] },
  {
    map: ['P'],
    facing: 0,
    ifAlwaysTheSame: {
      method: 'makeMove',
      text: 'always turned the same way, but should turn left or right at random.',
    },
  },
];

const deaths: Setup[] = [
  { map: ['P · ·', '· · ·'], script: remove },
  { map: ['P ·'], script: remove },
  { map: ['● B ✿ ●', '● P C ·'], script: remove },
  { map: ['● ·', '✿ P', '● B', '· ●'], script: remove },
  { map: ['P · ·', '· · ·'], script: replaceWithRocks },
  { map: ['P ●'], script: remove, isUnbounded: true },
  { map: ['P ●'], script: replaceWithRocks, isUnbounded: true },
  {
    map: OPEN_SKY,
    script: remove,
    ifAlwaysTheSame: {
      method: 'removeSelfFromGrid',
      text: 'always chose the same cell to be reborn in.',
      excuse: 'Any empty cell is accepted, but the built-in Phoenix picks one at random.',
    },
  },
  { map: ['P ●'], script: remove, excuse: FULL_GRID },
  { map: ['P ●'], script: replaceWithRocks, excuse: FULL_GRID },
];

export const phoenixLab: Lab = {
  type: 'phoenix',
  BuiltIn: Phoenix,
  createJudge: () => judgePhoenix,
  setups: [
    newborn('P'),
    ...turns,
    ...deaths.map((setup) => ({
      ...setup,
      judge: (death: Turn) => judgeRebirth(death, setup.script === replaceWithRocks),
    })),
    ...livelyWorlds('P', 'D'),
  ],
};

function remove(testGrid: TestGrid): void {
  testGrid.paint(Color.GREEN);
  for (let life = 0; life < LIVES; life++)
    testGrid.provoke((phoenix) => phoenix.removeSelfFromGrid());
}

function replaceWithRocks(testGrid: TestGrid): void {
  for (let life = 0; life < LIVES; life++) {
    testGrid.provoke(({ grid, location }) => new Rock().putSelfInGrid(grid, location));
  }
}
