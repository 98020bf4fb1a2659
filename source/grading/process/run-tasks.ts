import type { Task, TaskResult } from '../grade/tasks.js';
import { runApart } from './run-in-process.js';

/** Gives a result for each task. Messages give paths from `folder`. */
export type RunTasks = (tasks: readonly Task[], folder: string) => Promise<TaskResult[]>;

export const runTasksApart: RunTasks = (tasks, folder) =>
  runApart<TaskResult>({
    command: 'grade',
    job: tasks,
    files: tasks.flatMap(({ classes }) => classes.map(({ file }) => file)),
    folder,
    isComplete: (done) => done.length === tasks.length,
    resultOf: ({ cause }, done) => ({
      failure: { lines: [`${tasks[done.length]?.classes[0].name} ${cause}`] },
    }),
  });
