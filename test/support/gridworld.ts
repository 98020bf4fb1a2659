import { glyphOf } from '../../source/engine/core/glyph.js';
import * as library from '../../source/engine/gridworld/index.js';

const { Actor, ActorWorld, BoundedGrid, Location, UnboundedGrid } = library;

export const actorClasses = Object.values(library).filter(
  (Class) => Class === Actor || Class.prototype instanceof Actor,
);

/** Each class's glyph, with `f` for a flower and `o` for a rock. */
const letterOf = (Class) => ({ '✿': 'f', '●': 'o' })[glyphOf(Class)] ?? glyphOf(Class);

export const at = (row, col) => new Location(row, col);

/** A world drawn a word a row, such as `'.o. BW.'`. */
export function layout(drawing, { seed = 1, isBounded = true } = {}) {
  const rows = drawing.split(' ');
  const grid = isBounded ? new BoundedGrid(rows.length, rows[0].length) : new UnboundedGrid();
  const world = new ActorWorld(grid, seed);
  for (const [row, letters] of rows.entries()) {
    for (const [col, letter] of [...letters].entries()) {
      const Class = actorClasses.find((candidate) => letterOf(candidate) === letter);
      if (letter !== '.') world.add(at(row, col), new Class());
    }
  }
  const letterAt = (row, col) => {
    const actor = grid.get(at(row, col));
    return actor === null ? '.' : letterOf(actor.constructor);
  };
  return {
    world,
    grid,
    get: (row, col) => grid.get(at(row, col)),
    draw: () =>
      rows.map((word, row) => [...word].map((_, col) => letterAt(row, col)).join('')).join(' '),
  };
}
