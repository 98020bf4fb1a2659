import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { builtInRuntime } from '../student-code/runtime.js';
import { Overtime, withTimeLimit } from '../student-code/watchdog.js';
import { type FinishedBatch, runBatch } from './batch.js';
import type { Plan } from './plan.js';
import { Schedule } from './schedule.js';
import { ThreadPool } from './thread-pool.js';

/** The first trials are slow while the compiler warms up, so the pace is judged only after this. */
const WARM_UP_MS = 200;
/** Less work than this would not pay for starting threads, which have to warm up again. */
const SHORT_WORK_MS = 600;
const LARGEST_BATCH = 4000;
/** How far each thread may run ahead of the reader, which is what bounds the memory. */
const BATCHES_AHEAD = 8;

interface RunOptions {
  /** The most threads to use. More than one a core are never started. */
  readonly jobs: number;
  /** Ends the run early, with no error. */
  readonly signal: AbortSignal;
  /** Users' files. */
  readonly load?: readonly string[];
  /** Never run a trial on the calling thread, because it has keys to answer. */
  readonly isInteractive?: boolean;
  /** How many trials to pass over, because an earlier run gave them. */
  readonly alreadyRun?: number;
}

/**
 * Gives the trials in order, whichever thread finishes first, so that whatever is made of them is
 * the same for any number of threads. A batch with a failure is the last.
 */
export async function* runTrials(plan: Plan, options: RunOptions): AsyncGenerator<FinishedBatch> {
  // Users' code may take its thread down. A trial at a time, it is plain which trial did.
  const hasUserCode = Boolean(options.load?.length);
  const schedule = new Schedule(plan, hasUserCode ? 1 : LARGEST_BATCH, options.alreadyRun);
  const stages = hasUserCode || options.isInteractive ? [onThreads] : [onThisThread, onThreads];
  for (const stage of stages) {
    for await (const batch of stage(plan, schedule, options)) {
      schedule.learnFrom(batch);
      yield batch;
      if (batch.failure !== undefined || options.signal.aborted) return;
    }
  }
}

/** Goes on until what is left proves long. A slow batch is cut off, and handed back. */
async function* onThisThread(plan: Plan, schedule: Schedule): AsyncGenerator<FinishedBatch> {
  let spent = 0;
  while (schedule.hasMore) {
    const msLeft = spent / schedule.shareHandedOut - spent;
    if (spent > WARM_UP_MS && msLeft > SHORT_WORK_MS) return;
    const batch = schedule.next();
    try {
      const finished = withTimeLimit(WARM_UP_MS, 0, () => runBatch(plan, builtInRuntime, batch));
      spent += finished.milliseconds;
      yield finished;
    } catch (error) {
      if (error instanceof Overtime) return schedule.takeBack(batch);
      throw error;
    }
    // Lets Ctrl-C be heard.
    await nextTurn();
  }
}

async function* onThreads(
  plan: Plan,
  schedule: Schedule,
  { jobs, signal, load = [] }: RunOptions,
): AsyncGenerator<FinishedBatch> {
  const threads = Math.min(jobs, availableParallelism());
  const pool = new ThreadPool({ plan, load });
  const close = (): void => pool.close();
  signal.addEventListener('abort', close);
  // Loading users' files is dear, so one thread begins, and the rest join if the work lasts.
  pool.allow(load.length > 0 ? 1 : threads);
  const reinforcement = setTimeout(() => pool.allow(threads), 2 * SHORT_WORK_MS);
  const underWay: Promise<FinishedBatch | undefined>[] = [];
  try {
    while (!signal.aborted) {
      while (schedule.hasMore && underWay.length < threads * BATCHES_AHEAD) {
        underWay.push(pool.run(schedule.next()));
      }
      const batch = await underWay.shift();
      if (batch === undefined) return;
      yield batch;
    }
  } finally {
    clearTimeout(reinforcement);
    signal.removeEventListener('abort', close);
    close();
  }
}
