import type { Batch, FinishedBatch } from './batch.js';
import { type Plan, totalTrials } from './plan.js';

/** Long enough that handing a batch over costs little, and short enough for a live chart. */
const BATCH_MS = 25;

/** Cuts an experiment into batches, in order, by how quick its trials have been so far. */
export class Schedule {
  readonly #plan: Plan;
  readonly #largestBatch: number;
  #handedOut: number;
  #pace = { variant: 0, trials: 0, milliseconds: 0 };

  constructor(plan: Plan, largestBatch: number, alreadyRun = 0) {
    this.#handedOut = alreadyRun;
    this.#plan = plan;
    this.#largestBatch = largestBatch;
  }

  get hasMore(): boolean {
    return this.#handedOut < totalTrials(this.#plan);
  }

  next(): Batch {
    const variant = Math.floor(this.#handedOut / this.#plan.trials);
    const done = this.#handedOut % this.#plan.trials;
    const trials = Math.min(this.#sizeFor(variant), this.#plan.trials - done);
    this.#handedOut += trials;
    return { variant, firstTrial: this.#plan.firstTrial + done, trials };
  }

  learnFrom({ variant, trials, milliseconds }: FinishedBatch): void {
    if (variant !== this.#pace.variant) this.#pace = { variant, trials: 0, milliseconds: 0 };
    this.#pace.trials += trials;
    this.#pace.milliseconds += milliseconds;
  }

  #sizeFor(variant: number): number {
    const { variant: measured, trials, milliseconds } = this.#pace;
    if (variant !== measured || trials === 0) return 1;
    // A few quick trials prove little, so no batch is larger than all those before it.
    return Math.min(Math.ceil((BATCH_MS * trials) / milliseconds), trials, this.#largestBatch);
  }
}
