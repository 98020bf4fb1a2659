import { TicTacToe } from '../../source/engine/tic-tac-toe/index.js';

/** The game after these squares have been played in turn. */
export function gameOf(...squares) {
  const game = new TicTacToe();
  for (const square of squares) game.play(square);
  return game;
}

/** A user's file that exports one strategy, given the body of its `candidates(game)`. */
export function strategyFile(name, body) {
  return `import { Strategy } from 'critter-tui/tic-tac-toe';
export class ${name} extends Strategy {
  candidates(game) {
    ${body}
  }
}`;
}
