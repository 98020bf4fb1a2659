// Classic fish as Flocc's guides would have them: an Agent a fish, with a rule as its `tick`,
// and a Terrain that marks the cells in use. Flocc takes its agents in the order of adding.
import { Agent, Environment, Terrain, utils } from 'flocc';
import { cpuSecondsOf } from '../cpu-time.js';

const WATER = 0;
const FISH = 255;
const STEPS = [
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
];

export default function ({ side, add, steps }) {
  utils.seed(1);
  const environment = new Environment({ width: side, height: side, torus: false });
  const terrain = new Terrain(side, side, { grayscale: true });
  environment.use(terrain);

  const isEmpty = ({ x, y }) =>
    x >= 0 && x < side && y >= 0 && y < side && terrain.sample(x, y) === WATER;

  function tick(fish) {
    const { x, y } = fish.getData();
    const options = STEPS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy })).filter(isEmpty);
    if (options.length === 0) return;
    const next = utils.sample(options);
    terrain.set(x, y, WATER);
    terrain.set(next.x, next.y, FISH);
    fish.set(next);
  }

  for (let count = 0; count < add.fish; ) {
    const cell = { x: utils.random(0, side - 1), y: utils.random(0, side - 1) };
    if (!isEmpty(cell)) continue;
    terrain.set(cell.x, cell.y, FISH);
    environment.addAgent(new Agent({ ...cell, tick }));
    count++;
  }

  const seconds = cpuSecondsOf(() => {
    for (let step = 0; step < steps; step++) environment.tick({ randomizeOrder: false });
  });
  return { turnsPerSecond: (add.fish * steps) / seconds };
}
