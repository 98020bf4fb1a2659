// The same worlds stepped through the library's own drivers, with nothing in between.
import { Environment, Position, Simulation } from '../../../source/engine/fish/index.js';
import {
  ActorWorld,
  BoundedGrid,
  Bug,
  Critter,
  Rock,
} from '../../../source/engine/gridworld/index.js';
import { cpuSecondsOf } from '../cpu-time.js';

const CLASSES = { bug: Bug, rock: Rock, critter: Critter };

export default function ({ kind, side, add, steps }) {
  const { step, population } = kind === 'fish' ? sea(side, add) : grid(side, add);
  let turns = 0;
  const seconds = cpuSecondsOf(() => {
    for (let count = 0; count < steps; count++) {
      turns += population();
      step();
    }
  });
  return { turnsPerSecond: turns / seconds };
}

function sea(side, add) {
  const environment = new Environment(side, side, { seed: 1 });
  const simulation = new Simulation();
  while (environment.fishAlive < add.fish) {
    const position = new Position(environment.random.int(side), environment.random.int(side));
    if (environment.isEmpty(position)) environment.addFish(position);
  }
  return { step: () => simulation.step(environment), population: () => environment.fishAlive };
}

function grid(side, add) {
  const world = new ActorWorld(new BoundedGrid(side, side), 1);
  for (const [type, count] of Object.entries(add)) {
    for (let added = 0; added < count; added++) world.add(new CLASSES[type]());
  }
  return { step: () => world.step(), population: () => world.getGrid().population };
}
