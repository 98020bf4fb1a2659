import { picture } from '../core/picture.js';
import { SparseTable } from '../core/sparse-table.js';
import type { Environment } from './environment.js';

/** Draws an environment as text, and changes nothing. */
export class Display {
  /** A line a row and a character a cell. An unbounded environment shows the part in use. */
  show(environment: Environment): string {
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
