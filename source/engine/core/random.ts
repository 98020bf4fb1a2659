// The 48-bit state is kept as two 24-bit halves, so that every product is exact.
const HALF = 2 ** 24;
const HALF_MASK = HALF - 1;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 11;

/** A seeded source of chance. From the same seed it draws what Java's `Random` draws. */
export class Random {
  #high = 0;
  #low = 0;

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed)) {
      throw new RangeError(`A seed must be a whole number, not ${seed}.`);
    }
    this.#high = (Math.floor(seed / HALF) & HALF_MASK) ^ MULTIPLIER_HIGH;
    this.#low = (seed & HALF_MASK) ^ MULTIPLIER_LOW;
  }

  /** Everything that decides the draws to come. Setting it resumes a run. */
  get state(): number {
    return this.#high * HALF + this.#low;
  }

  set state(state: number) {
    this.#high = Math.floor(state / HALF) & HALF_MASK;
    this.#low = state & HALF_MASK;
  }

  /** A whole number from 0 to `n` − 1. */
  int(n: number): number {
    if (n < 1 || (n | 0) !== n) {
      throw new RangeError(`random.int(n) needs a whole number of at least 1, not ${n}.`);
    }
    let bits = this.#next(31);
    const isPowerOfTwo = (n & (n - 1)) === 0;
    if (isPowerOfTwo) return bits >>> Math.clz32(n);
    // The last, incomplete run of n values would favour small results.
    while (bits - (bits % n) + n - 1 >= 2 ** 31) bits = this.#next(31);
    return bits % n;
  }

  /** A number from 0 up to, but not including, 1. */
  double(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  /** One of the items, each as likely as the next. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('random.pick(list) was given an empty list.');
    return items[this.int(items.length)] as Item;
  }

  /** Advances the state and returns its top bits, 24 to 31 of them. */
  #next(bits: number): number {
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    const carry = (low / HALF) | 0;
    const high = Math.imul(this.#high, MULTIPLIER_LOW) + Math.imul(this.#low, MULTIPLIER_HIGH);
    this.#high = (high + carry) & HALF_MASK;
    this.#low = low & HALF_MASK;
    return ((this.#high << 7) | (this.#low >>> 17)) >>> (31 - bits);
  }
}
