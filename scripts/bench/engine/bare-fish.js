// The limit: classic fish as numbers in typed arrays, in id order, with the cheapest generator.
import { cpuSecondsOf } from '../cpu-time.js';

export default function ({ side, add, steps }) {
  // A border of full cells saves testing for the edges.
  const width = side + 2;
  const isFull = new Uint8Array(width * width).fill(1);
  for (let row = 1; row <= side; row++) isFull.fill(0, row * width + 1, (row + 1) * width - 1);

  const school = new Int32Array(add.fish);
  for (let count = 0; count < school.length; ) {
    const cell = Math.floor(Math.random() * isFull.length);
    if (isFull[cell]) continue;
    isFull[cell] = 1;
    school[count++] = cell;
  }

  const seconds = cpuSecondsOf(() => {
    for (let step = 0, state = 1; step < steps; step++) state = swim(school, isFull, width, state);
  });
  return { turnsPerSecond: (add.fish * steps) / seconds };
}

function swim(school, isFull, width, firstState) {
  const options = new Int32Array(4);
  let state = firstState;
  for (let fish = 0; fish < school.length; fish++) {
    const cell = school[fish];
    let count = 0;
    if (!isFull[cell - width]) options[count++] = cell - width;
    if (!isFull[cell + width]) options[count++] = cell + width;
    if (!isFull[cell + 1]) options[count++] = cell + 1;
    if (!isFull[cell - 1]) options[count++] = cell - 1;
    if (count === 0) continue;
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const next = options[((state >>> 16) * count) >>> 16];
    isFull[cell] = 0;
    isFull[next] = 1;
    school[fish] = next;
  }
  return state;
}
