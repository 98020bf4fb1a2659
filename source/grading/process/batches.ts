import type { GradingTask } from '../grade/tasks.js';

/** A process is sent the solution's outcomes, and they count toward its limit on memory. */
const MOST_ACTORS_SENT = 200_000;
const GUESSED_ACTORS = 100;

/** Shares tasks out among processes. Only a large scene begins a batch, so a lab is never parted. */
export function inBatches(tasks: readonly GradingTask[]): GradingTask[][] {
  const batches: GradingTask[][] = [];
  let sent = 0;
  for (const task of tasks) {
    const size = sizeOf(task);
    if (batches.length === 0 || (size > 0 && sent + size > MOST_ACTORS_SENT)) {
      batches.push([]);
      sent = 0;
    }
    batches.at(-1)?.push(task);
    sent += size;
  }
  return batches;
}

/** The actors in all the frames that it carries. What a scene will teach is not known yet. */
function sizeOf(task: GradingTask): number {
  if (task.kind === 'learn') return task.steps * GUESSED_ACTORS;
  if (!('reference' in task)) return 0;
  const frames = task.reference.outcomes.flatMap((outcome) => outcome.frames);
  return frames.reduce((sum, frame) => sum + frame.length, 0);
}
