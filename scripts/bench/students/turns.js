import { advance } from '../../../source/playback/advance.js';
import { cpuSecondsOf } from '../cpu-time.js';
import { runtimeFor, sceneWith } from './classes.js';

const CRITTERS = 1000;
const WARM_UP = 500;
const STEPS = 100;
const BATCHES = 20;

export default async function ({ isOwn }) {
  const runtime = await runtimeFor(isOwn);
  const add = [[isOwn ? 'own-critter' : 'critter', CRITTERS]];
  const world = runtime.create(sceneWith({ rows: 100, cols: 100 }, add));
  advance(runtime, world, WARM_UP);
  const batches = Array.from({ length: BATCHES }, () =>
    cpuSecondsOf(() => advance(runtime, world, world.stepCount + STEPS)),
  );
  const seconds = batches.sort((a, b) => a - b)[BATCHES / 2];
  return { nanoseconds: (seconds * 1e9) / (CRITTERS * STEPS) };
}
