/** Short enough that a key pressed meanwhile is not felt to wait. */
export const SLICE_MS = 4;
const SHORTEST_WAIT_MS = 16;
/** A world that cannot keep up does not run on to make up for more than this. */
const MOST_OWED_MS = 100;

/** Calls back with the number of steps that are due. While it is stopped it holds no timer. */
export class StepTimer {
  readonly #onDue: (steps: number, milliseconds: number) => void;
  #speed = 0;
  #cancel: (() => void) | null = null;
  #paidUntil = 0;

  constructor(onDue: (steps: number, milliseconds: number) => void) {
    this.#onDue = onDue;
  }

  /** Steps a second: 0 stops, and Infinity is as fast as possible. */
  setSpeed(speed: number): void {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.#paidUntil = performance.now();
    this.#schedule();
  }

  #schedule(): void {
    this.#cancel?.();
    this.#cancel = null;
    if (this.#speed === Infinity) {
      const immediate = setImmediate(this.#tick);
      this.#cancel = () => clearImmediate(immediate);
    } else if (this.#speed > 0) {
      const wait = this.#paidUntil + 1000 / this.#speed - performance.now();
      const timer = setTimeout(this.#tick, Math.max(SHORTEST_WAIT_MS, wait));
      this.#cancel = () => clearTimeout(timer);
    }
  }

  readonly #tick = (): void => {
    if (this.#speed === Infinity) {
      this.#onDue(Infinity, SLICE_MS);
    } else {
      const stepMs = 1000 / this.#speed;
      const now = performance.now();
      this.#paidUntil = Math.max(this.#paidUntil, now - stepMs - MOST_OWED_MS);
      const steps = Math.max(1, Math.floor((now - this.#paidUntil) / stepMs));
      this.#paidUntil += steps * stepMs;
      this.#onDue(steps, SHORTEST_WAIT_MS);
    }
    this.#schedule();
  };
}
