import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { cpuSecondsOf, cpuSecondsSoFar } from '../cpu-time.js';
import { runtimeFor, sceneWith } from './classes.js';

const STEPS = 30_000;
/** A step back costs less the nearer it is to a checkpoint, so each is taken at another distance. */
const TRIES = 150;
const STEPS_BETWEEN = 97;

export default async function ({ isOwn }) {
  const add = [
    [isOwn ? 'own-bug' : 'bug', 6],
    ['rock', 24],
  ];
  const scene = sceneWith({ rows: 18, cols: 24 }, add);
  const clock = () => cpuSecondsSoFar() * 1000;
  const timeline = new Timeline(scene, await runtimeFor(isOwn), { clock });

  let seconds = 0;
  for (let step = STEPS; step < STEPS + TRIES * STEPS_BETWEEN; step += STEPS_BETWEEN) {
    while (timeline.world.stepCount < step) timeline.run(step - timeline.world.stepCount, 4);
    seconds += cpuSecondsOf(() => {
      timeline.seek(step - 1);
      while (timeline.jump) timeline.work(4);
    });
    if (timeline.world.stepCount !== step - 1) throw timeline.takeFault();
  }
  return { ms: (seconds * 1000) / TRIES, megabytes: timeline.historyBytes / 2 ** 20 };
}
