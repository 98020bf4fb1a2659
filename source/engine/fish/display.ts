import type { Cell } from '../core/geometry.js';
import { picture } from '../core/picture.js';
import { SparseTable } from '../core/sparse-table.js';

/** What a display asks of an environment. */
interface Viewable {
  readonly numRows: number;
  readonly numCols: number;
  allFish(): readonly { readonly position: Cell; showMe(): string }[];
}

/** Draws an environment as text, and changes nothing. */
export class Display {
  /** A line a row and a character a cell. An unbounded environment shows the part in use. */
  show(environment: Viewable): string {
    const school = environment.allFish();
    const letters = new SparseTable<string>();
    for (const fish of school) letters.set(fish.position, fish.showMe());

    const lines = picture(
      environment.numRows,
      environment.numCols,
      school.map((fish) => fish.position),
      (row, col) => letters.get({ row, col }) ?? ' ',
    );
    return lines.map((line) => line.join('')).join('\n');
  }
}
