import type { GradingTask, TaskResult } from '../grade/tasks.js';
import { inBatches } from './batches.js';
import { runInChild } from './run-in-child.js';

/** Gives a result for each task. Messages give paths from `folder`. */
export type RunTasks = (tasks: readonly GradingTask[], folder: string) => Promise<TaskResult[]>;

export const runTasksInChild: RunTasks = async (tasks, folder) => {
  const results: TaskResult[] = [];
  for (const batch of inBatches(tasks)) results.push(...(await runBatch(batch, folder)));
  return results;
};

const runBatch: RunTasks = (tasks, folder) =>
  runInChild<TaskResult>({
    command: 'grade',
    job: tasks,
    files: tasks.flatMap(({ classes }) => classes.map(({ file }) => file)),
    folder,
    isComplete: (done) => done.length === tasks.length,
    resultOf: ({ cause }, done) => ({
      failure: { lines: [`${tasks[done.length]?.classes[0].name} ${cause}`] },
    }),
  });
