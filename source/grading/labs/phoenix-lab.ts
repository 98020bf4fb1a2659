import { Phoenix, Rock } from '../../engine/gridworld/index.js';
import { compareAnswer, compareBystanders } from './comparisons.js';
import { crowdedSetups } from './crowded-setups.js';
import type { Lab, Requirement, Setup } from './lab.js';
import { FAR_NORTH_WEST, ORIGIN, sparseMap } from './maps.js';
import { startsWithNoColor } from './no-color.js';
import * as phoenix from './phoenix-judge.js';
import { judgeRebirth } from './phoenix-rebirth.js';
import { reachesAll, turnsEvenly, varies } from './tallies.js';
import type { TestGrid } from './test-grid.js';
import type { Turn, Verdict } from './turn.js';

const LIVES = 3;
const FULL_GRID = 'The lab does not say what becomes of a Phoenix on a full grid.';

// The seeds face it each way in turn.
const OPEN_SKY: Setup = { map: ['· · ·', '· P ·', '· · ·'] };
const SWARM: Setup = { map: ['B B B', 'B P B', 'B B B'] };
const MIXED: Setup = { map: ['X ✿ X', 'A P C', '● X ✿'] };
const EDGES: Setup[] = [
  { map: ['P B', '● ·'] },
  { map: ['· ✿ ·', '● P ·'], origin: ORIGIN },
  { map: ['· ✿ B', '● P ·'], origin: FAR_NORTH_WEST },
  { map: sparseMap(13, 24, ['P', 11, 22], ['B', 12, 23], ['●', 10, 22]) },
];

const requirements: Requirement[] = [
  startsWithNoColor('P'),
  {
    name: 'Sees the five cells ahead and to its sides',
    methods: ['getActors'],
    setups: [OPEN_SKY, SWARM, MIXED, ...EDGES],
    judge: (turn) =>
      turn.answers.getActors
        ? compareAnswer(turn, 'getActors', phoenix.sight(turn.self))
        : 'unseen',
  },
  {
    name: 'Eats the bugs that it sees, and nothing else',
    methods: ['processActors'],
    setups: [SWARM, MIXED],
    judge: (turn) => {
      const fed = { ...turn, after: turn.answers.getMoveLocations?.board ?? turn.after };
      return phoenix.judgeMeal(fed) ?? compareBystanders(fed, phoenix.bugsSeen(turn));
    },
  },
  {
    name: 'May fly ahead, half left or half right',
    methods: ['getMoveLocations'],
    setups: [OPEN_SKY, MIXED, ...EDGES],
    judge: (turn) =>
      turn.answers.getMoveLocations
        ? compareAnswer(turn, 'getMoveLocations', phoenix.flightPaths(turn.self))
        : 'unseen',
  },
  {
    name: 'Flies to one of those cells at random',
    methods: ['selectMoveLocation', 'makeMove'],
    setups: [OPEN_SKY, { ...OPEN_SKY, facing: 0, createTally: reachesAll(phoenix.openCells) }],
    judge: phoenix.judgeFlight,
  },
  {
    name: 'Faces the way it flew',
    methods: ['makeMove'],
    setups: [OPEN_SKY],
    judge: (turn) => (phoenix.hasMoved(turn) ? phoenix.judgeHeading(turn) : 'unseen'),
  },
  {
    name: 'Turns left or right at even odds when it cannot fly',
    methods: ['selectMoveLocation', 'makeMove'],
    setups: [
      { map: ['P'] },
      {
        map: ['P'],
        facing: 0,
        createTally: turnsEvenly((turn) => phoenix.angleTurned(turn) === 270),
      },
    ],
    judge: phoenix.judgeSwerve,
  },
  {
    name: 'Is reborn in an empty cell, with its colour and direction',
    methods: [],
    setups: deaths(
      { map: ['P · ·', '· · ·'], script: remove },
      { map: ['P ·'], script: remove },
      { map: ['● B ✿ ●', '● P C ·'], script: remove },
      { map: ['● ·', '✿ P', '● B', '· ●'], script: remove },
      { map: ['P · ·', '· · ·'], script: replaceWithRocks },
      { map: ['P ●'], script: remove, origin: ORIGIN },
      { map: ['P ●'], script: replaceWithRocks, origin: FAR_NORTH_WEST },
      // The only room is beyond the usual 10×10.
      { map: [`P ${'● '.repeat(11)}· ·`], script: remove },
      { map: ['P', ...'●'.repeat(11), '·', '·'], script: remove },
    ),
    judge: judgeDeath,
    replayMap: ['W · ·', 'P · ·', '· · ·'],
  },
];

export const phoenixLab: Lab = {
  type: 'phoenix',
  BuiltIn: Phoenix,
  seeds: 8,
  requirements,
  otherSetups: [
    ...deaths(
      {
        ...OPEN_SKY,
        script: remove,
        createTally: varies({
          method: 'removeSelfFromGrid',
          text: 'always chose the same cell to be reborn in.',
          excuse: 'Any empty cell is accepted, but the built-in Phoenix picks one at random.',
        }),
      },
      { map: ['P ●'], script: remove, excuse: FULL_GRID },
      { map: ['P ●'], script: replaceWithRocks, excuse: FULL_GRID },
    ),
    ...crowdedSetups('P', 'D'),
  ],
  rightAnswers: { getActors: phoenix.sight, getMoveLocations: phoenix.flightPaths },
  createJudge: () => phoenix.judgePhoenix,
};

function deaths(...setups: Setup[]): Setup[] {
  return setups.map((setup) => ({ ...setup, judge: judgeDeath }));
}

function judgeDeath(death: Turn, { script }: Setup): Verdict {
  return judgeRebirth(death, script === replaceWithRocks);
}

function remove(testGrid: TestGrid): void {
  testGrid.paint();
  for (let life = 0; life < LIVES; life++) testGrid.provoke((bird) => bird.removeSelfFromGrid());
}

function replaceWithRocks(testGrid: TestGrid): void {
  for (let life = 0; life < LIVES; life++) {
    testGrid.provoke(({ grid, location }) => new Rock().putSelfInGrid(grid, location));
  }
}
