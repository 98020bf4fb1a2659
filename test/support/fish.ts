import { Display, Environment, Position } from '../../source/engine/fish/index.js';

export const at = (row, col) => new Position(row, col);

/** An environment with a plain fish at each `[row, col]`, added in that order. */
export function pond(rows, cols, cells, options = {}) {
  const environment = new Environment(rows, cols, { seed: 1, ...options });
  const school = cells.map(([row, col]) => environment.addFish(at(row, col)));
  return { environment, school, show: () => new Display().show(environment) };
}
