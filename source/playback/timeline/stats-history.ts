import type { Stats, World } from '../../worlds/world.js';

const MOST_SAMPLES = 512;

interface Sample {
  readonly step: number;
  readonly stats: Stats;
}

/** Statistics over a whole run, in fixed memory: when it is full, it keeps every other sample. */
export class StatsHistory {
  #samples: Sample[] = [];
  #stride = 1;

  upTo(step: number): Sample[] {
    return this.#samples.filter((sample) => sample.step <= step);
  }

  /** Takes a sample if one is due. */
  visit(world: World): void {
    const last = this.#samples.at(-1);
    if (last && world.stepCount < last.step + this.#stride) return;
    this.#samples.push({ step: world.stepCount, stats: world.stats() });
    if (this.#samples.length > MOST_SAMPLES) {
      this.#samples = this.#samples.filter((_, index) => index % 2 === 0);
      this.#stride *= 2;
    }
  }

  keepBefore(step: number): void {
    this.#samples = this.upTo(step - 1);
    if (this.#samples.length < 2) this.#stride = 1;
  }
}
