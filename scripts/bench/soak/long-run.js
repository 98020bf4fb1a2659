import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { onRepaint } from '../../../source/terminal/repaint.js';
import { controllerOf, stageOf } from '../dashboard/stage.jsx';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** The live heap in MB after each minute of a world drawn at full speed, with a key every second. */
export default async function ({ name, overrides, minutes }) {
  const controller = controllerOf(name, overrides);
  const { frame, press } = stageOf(controller, { columns: 80, rows: 24 });
  let pending;
  onRepaint(() => {
    clearImmediate(pending);
    pending = setImmediate(frame);
  });
  controller.session.player.setSpeed(Infinity);
  press(' ');
  setInterval(() => press('\t'), 1000);

  const heap = {};
  for (let minute = 1; minute <= minutes; minute++) {
    await sleep(60_000);
    collectGarbage();
    heap[minute] = process.memoryUsage().heapUsed / 2 ** 20;
  }
  return {
    ...heap,
    steps: controller.world.stepCount,
    historyMb: controller.session.timeline.historyBytes / 2 ** 20,
  };
}
