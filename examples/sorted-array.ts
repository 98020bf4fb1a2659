import { type Fish, FishStorage, type Position } from 'critter-tui/fish';

/** Keeps the fish in row-major order: finding one is a binary search, but moving one shifts many. */
export class SortedArray extends FishStorage {
  readonly #school: Fish[] = [];

  override get(position: Position): Fish | null {
    const fish = this.#school[this.#firstFrom(position)];
    return fish?.position.equals(position) ? fish : null;
  }

  override put(fish: Fish): void {
    const index = this.#firstFrom(fish.position);
    this.examine(this.#school.length - index);
    this.#school.splice(index, 0, fish);
  }

  override remove(position: Position): void {
    const index = this.#firstFrom(position);
    this.examine(this.#school.length - index);
    this.#school.splice(index, 1);
  }

  override all(): Fish[] {
    this.examine(this.#school.length);
    return [...this.#school];
  }

  /** The index of the first fish at or after a position. */
  #firstFrom(position: Position): number {
    let low = 0;
    let high = this.#school.length;
    while (low < high) {
      this.examine();
      const middle = Math.floor((low + high) / 2);
      const fish = this.#school[middle];
      if (fish && comesBefore(fish.position, position)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function comesBefore(a: Position, b: Position): boolean {
  return a.row === b.row ? a.col < b.col : a.row < b.row;
}
