/**
 * Which cells of a bounded grid are full, a bit a cell. A second level has a bit for each word
 * that is not zero, so that listing the full cells leaps over 1,024 empty ones at a time.
 */
export class Occupancy {
  readonly #words: Int32Array;
  readonly #wordsInUse: Int32Array;

  constructor(cellCount: number) {
    this.#words = new Int32Array(Math.ceil(cellCount / 32));
    this.#wordsInUse = new Int32Array(Math.ceil(this.#words.length / 32));
  }

  has(cell: number): boolean {
    return ((this.#words[cell >> 5] as number) & (1 << (cell & 31))) !== 0;
  }

  add(cell: number): void {
    setBit(this.#words, cell);
    setBit(this.#wordsInUse, cell >> 5);
  }

  delete(cell: number): void {
    clearBit(this.#words, cell);
    if (this.#words[cell >> 5] === 0) clearBit(this.#wordsInUse, cell >> 5);
  }

  /** Visits the full cells in ascending order. */
  forEach(visit: (cell: number) => void): void {
    for (let block = 0; block < this.#wordsInUse.length; block++) {
      for (let inUse = this.#wordsInUse[block] as number; inUse !== 0; inUse &= inUse - 1) {
        const word = block * 32 + lowestBit(inUse);
        for (let bits = this.#words[word] as number; bits !== 0; bits &= bits - 1) {
          visit(word * 32 + lowestBit(bits));
        }
      }
    }
  }

  /** The empty cell that has `rank` empty cells before it. There must be one. */
  emptyCellAt(rank: number): number {
    let toSkip = rank;
    for (let word = 0; ; word++) {
      for (let bits = ~(this.#words[word] as number); bits !== 0; bits &= bits - 1) {
        if (toSkip-- === 0) return word * 32 + lowestBit(bits);
      }
    }
  }
}

function setBit(words: Int32Array, index: number): void {
  (words[index >> 5] as number) |= 1 << (index & 31);
}

function clearBit(words: Int32Array, index: number): void {
  (words[index >> 5] as number) &= ~(1 << (index & 31));
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
