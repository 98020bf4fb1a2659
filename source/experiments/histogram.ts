const MOST_BINS = 2000;
const HUNDREDTHS = 100;

/** Counts values in bins, which grow ten times wider whenever there are too many to keep. */
export class Histogram {
  /** In hundredths, so that whole values are binned exactly. */
  #width = 1;
  #bins = new Map<number, { count: number }>();

  /** Counts are exact between multiples of this, which is a power of ten. */
  get resolution(): number {
    return this.#width / HUNDREDTHS;
  }

  add(value: number): void {
    this.#addTo(Math.floor((value * HUNDREDTHS) / this.#width), 1);
    if (this.#bins.size > MOST_BINS) this.#widen();
  }

  /** How many values are at least `from` and below `to`. */
  countBetween(from: number, to: number): number {
    const first = Math.round(from / this.resolution);
    const end = Math.round(to / this.resolution);
    let total = 0;
    for (const [index, { count }] of this.#bins) if (index >= first && index < end) total += count;
    return total;
  }

  #addTo(index: number, count: number): void {
    const bin = this.#bins.get(index);
    if (bin) bin.count += count;
    else this.#bins.set(index, { count });
  }

  #widen(): void {
    const narrow = this.#bins;
    this.#bins = new Map();
    this.#width *= 10;
    for (const [index, { count }] of narrow) this.#addTo(Math.floor(index / 10), count);
  }
}
