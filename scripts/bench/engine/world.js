// A world stepped as `run` and the dashboard step it, through the World interface.
import { builtInRuntime } from '../../../source/student-code/runtime.js';
import { cpuSecondsOf } from '../cpu-time.js';

export default function ({ kind, side, add, steps }) {
  const world = builtInRuntime.create({
    kind,
    size: { rows: side, cols: side },
    seed: 1,
    settings: {},
    actors: [],
    add: Object.entries(add),
    step: 0,
  });
  let turns = 0;
  const seconds = cpuSecondsOf(() => {
    for (let step = 0; step < steps; step++) {
      turns += world.population;
      world.step();
    }
  });
  return { turnsPerSecond: turns / seconds };
}
