import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { type Batch, type FinishedBatch, lostBatch } from './batch.js';
import type { Plan } from './plan.js';

/** What each thread is started with. */
export interface Briefing {
  readonly plan: Plan;
  /** Users' files. */
  readonly load: readonly string[];
}

interface QueuedBatch {
  readonly batch: Batch;
  finish(result: FinishedBatch | undefined): void;
}

/**
 * Runs batches on worker threads, each started only once there is a batch waiting for it. A thread
 * that ends, with an error or without, fails the batch that it held.
 */
export class ThreadPool {
  readonly #briefing: Briefing;
  readonly #waiting: QueuedBatch[] = [];
  /** Each living thread, and what it is busy with. */
  readonly #threads = new Map<Worker, QueuedBatch | undefined>();
  readonly #size: number;

  constructor(briefing: Briefing, size: number) {
    this.#briefing = briefing;
    this.#size = size;
  }

  /** Resolves to nothing if the pool is closed first. */
  run(batch: Batch): Promise<FinishedBatch | undefined> {
    return new Promise((finish) => {
      this.#waiting.push({ batch, finish });
      this.#handOut();
    });
  }

  /** Stops every thread, even in the middle of a trial. */
  close(): void {
    for (const job of [...this.#waiting.splice(0), ...this.#threads.values()]) {
      job?.finish(undefined);
    }
    for (const thread of this.#threads.keys()) void thread.terminate();
    this.#threads.clear();
  }

  #handOut(): void {
    while (this.#waiting.length > 0) {
      const thread = this.#idleThread();
      if (thread === undefined) return;
      const job = this.#waiting.shift() as QueuedBatch;
      this.#threads.set(thread, job);
      thread.postMessage(job.batch);
    }
  }

  #idleThread(): Worker | undefined {
    for (const [thread, job] of this.#threads) if (job === undefined) return thread;
    return this.#threads.size < this.#size ? this.#start() : undefined;
  }

  #start(): Worker {
    const script = createRequire(import.meta.url).resolve('#experiment-worker');
    const thread = new Worker(script, { workerData: this.#briefing });
    return thread
      .on('message', (result: FinishedBatch) => this.#collect(thread, result))
      .on('error', (error) => this.#lose(thread, error))
      .on('exit', () => this.#lose(thread, new Error('It ended the thread that ran it.')));
  }

  #collect(thread: Worker, result: FinishedBatch): void {
    const job = this.#threads.get(thread);
    if (job === undefined) return;
    this.#threads.set(thread, undefined);
    this.#handOut();
    job.finish(result);
  }

  #lose(thread: Worker, cause: unknown): void {
    const job = this.#threads.get(thread);
    this.#threads.delete(thread);
    job?.finish(lostBatch(job.batch, cause));
  }
}
