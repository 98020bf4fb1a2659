// The limit: an experiment's walks, from the same seeds, with no classes and nothing measured.
import { mixSeed, seededRandom } from '../../../source/engine/core/seeds.js';
import { cpuSecondsOf } from '../cpu-time.js';

const DX = Int8Array.of(0, 0, 1, -1);
const DY = Int8Array.of(-1, 1, 0, 0);

export default function ({ side, trials, seed }) {
  let moves = 0;
  const seconds = cpuSecondsOf(() => {
    for (let trial = 1; trial <= trials; trial++) moves += walk(side, mixSeed(seed, trial));
  });
  return { seconds, meanMoves: moves / trials };
}

function walk(side, seed) {
  const random = seededRandom(seed);
  let x = random.int(side);
  let y = random.int(side);
  for (let moves = 0; ; moves++) {
    const way = random.int(4);
    x += DX[way];
    y += DY[way];
    if (x < 0 || x >= side || y < 0 || y >= side) return moves;
  }
}
