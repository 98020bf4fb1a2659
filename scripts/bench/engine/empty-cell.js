import { ActorWorld, BoundedGrid, Rock } from '../../../source/engine/gridworld/index.js';
import { cpuSecondsOf } from '../cpu-time.js';

export default function ({ side, rocks, draws }) {
  const grid = new BoundedGrid(side, side);
  const world = new ActorWorld(grid, 1);
  for (let count = 0; count < rocks; count++) world.add(new Rock());
  const seconds = cpuSecondsOf(() => {
    for (let draw = 0; draw < draws; draw++) grid.getRandomEmptyLocation();
  });
  return { secondsPerDraw: seconds / draws };
}
