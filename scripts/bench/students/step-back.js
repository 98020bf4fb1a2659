import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { cpuSecondsOf } from '../cpu-time.js';
import { runtimeFor, sceneWith } from './classes.js';

const STEPS = 30_000;
/** Enough to pass several checkpoints, since a step back costs less the nearer it is to one. */
const STEPS_BACK = 400;

export default async function ({ isOwn }) {
  const add = [
    [isOwn ? 'own-bug' : 'bug', 6],
    ['rock', 24],
  ];
  const timeline = new Timeline(sceneWith({ rows: 18, cols: 24 }, add), await runtimeFor(isOwn));
  while (timeline.world.stepCount < STEPS) timeline.run(STEPS - timeline.world.stepCount, 4);

  const seconds = cpuSecondsOf(() => {
    for (let back = 1; back <= STEPS_BACK; back++) {
      timeline.seek(STEPS - back);
      while (timeline.jump) timeline.work(4);
    }
  });
  if (timeline.world.stepCount !== STEPS - STEPS_BACK) throw timeline.takeFault();
  return { ms: (seconds * 1000) / STEPS_BACK, megabytes: timeline.historyBytes / 2 ** 20 };
}
