import { Bug } from './bug.js';

/** A bug that traces a square. */
export class BoxBug extends Bug {
  static override glyph = 'X';

  #sideLength: number;
  #count = 0;

  constructor(sideLength = 3) {
    super();
    this.#sideLength = sideLength;
  }

  override act(): void {
    if (this.#count < this.#sideLength && this.canMove()) {
      this.move();
      this.#count++;
    } else {
      this.turn();
      this.turn();
      this.#count = 0;
    }
  }

  /** @internal What a saved world keeps. */
  static saveState(bug: BoxBug): { sideLength: number; count: number } {
    return { sideLength: bug.#sideLength, count: bug.#count };
  }

  /** @internal */
  static restoreState(bug: BoxBug, sideLength = bug.#sideLength, count = bug.#count): void {
    bug.#sideLength = sideLength;
    bug.#count = count;
  }
}
