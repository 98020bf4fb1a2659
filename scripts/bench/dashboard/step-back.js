import { controllerOf, stageOf } from './stage.jsx';

const STEPS = 100_000;
const STEPS_BACK = 200;

/** From the key to the finished frame, after a long run in slices as the dashboard makes them. */
export default function ({ name }) {
  const controller = controllerOf(name);
  const { timeline } = controller.session;
  const { frame, press } = stageOf(controller, { columns: 80, rows: 24 });
  while (controller.world.stepCount < STEPS) timeline.run(STEPS - controller.world.stepCount, 4);

  const times = Array.from({ length: STEPS_BACK }, () => {
    const start = performance.now();
    press('b');
    while (timeline.jump) timeline.work(4);
    frame();
    return performance.now() - start;
  }).sort((a, b) => a - b);
  if (controller.world.stepCount !== STEPS - STEPS_BACK)
    throw new Error('The steps were not taken back.');
  return { median: times[STEPS_BACK / 2], worst: times.at(-1) };
}
