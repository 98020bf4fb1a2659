import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLEAN, checkSource } from '../../support/check.js';
import { projectRoot } from '../../support/cli.js';

const sparse = readFileSync(join(projectRoot, 'examples', 'sparse-grid.ts'), 'utf8');

async function linesFor(source, right, wrong) {
  expect(source).toContain(right);
  const [findings] = Object.values(await checkSource(source.replace(right, wrong)));
  return findings.problems[0]?.lines;
}

/** The course's last exercise: an array that doubles, with no negative rows or columns. */
const growing = `import { AbstractGrid, Location } from 'critter-tui';
export class Growing extends AbstractGrid {
  side = 16;
  cells = new Map();
  getNumRows() { return -1; }
  getNumCols() { return -1; }
  isValid(at) { return at.row >= 0 && at.col >= 0; }
  key(at) { return at.row + ',' + at.col; }
  get(at) { return this.cells.get(this.key(at))?.[1] ?? null; }
  put(at, actor) { const last = this.get(at); this.cells.set(this.key(at), [at, actor]); return last; }
  remove(at) { const last = this.get(at); this.cells.delete(this.key(at)); return last; }
  getOccupiedLocations() { return [...this.cells.values()].map(([at]) => at); }
}`;

test('right grids pass, in whatever order they list their cells', async () => {
  expect(await checkSource(sparse)).toEqual({ SparseGrid: CLEAN });
  expect(await checkSource(growing)).toEqual({ Growing: CLEAN });
});

test('a put that forgets the last occupant takes two calls to show', async () => {
  const lines = await linesFor(sparse, 'return last;', 'return null;');
  expect(lines.slice(0, 2)).toEqual([
    'SparseGrid.put gives null where the built-in grid gives rock1.',
    'It takes 2 calls after new SparseGrid(3, 4):',
  ]);
  expect(lines[3]).toBe(lines[2].replace('rock1', 'rock2'));
});

test.each([
  ['an edge one too far', sparse, 'col < this', 'col <= this', /isValid gives true.*1 call/s],
  [
    'undefined for an empty cell',
    sparse,
    'entry?.occupant ?? null',
    'entry?.occupant',
    /get gives undefined.*1 call/s,
  ],
  [
    'locations compared by identity',
    sparse,
    'each.location.equals(location)',
    'each.location === location',
    /get gives null.*2 calls/s,
  ],
  [
    'a remove that takes the rest of the row',
    sparse,
    'splice(index, 1)',
    'splice(index)',
    /4 calls/,
  ],
  [
    'keys that collide',
    growing,
    "at.row + ',' + at.col",
    "at.row + '' + at.col",
    /get gives rock1.*2 calls/s,
  ],
  ['a method left out', growing, 'getNumCols', 'getNumColumns', /Growing lacks getNumCols\./],
  ['an exception', growing, '?.[1]', '[1]', /Growing.get failed.*answer.ts:9.*1 call/s],
])('%s is found', async (_, source, right, wrong, expected) => {
  expect((await linesFor(source, right, wrong)).join('\n')).toMatch(expected);
});
