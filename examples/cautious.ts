import { Strategy, type TicTacToe } from 'critter-tui/tic-tac-toe';

/** Looks two moves ahead: wins if it can, and otherwise leaves the opponent no winning reply. */
export class Cautious extends Strategy {
  override candidates(game: TicTacToe): number[] {
    const wins = winningMoves(game);
    if (wins.length > 0) return wins;
    const safe = game
      .legalMoves()
      .filter((square) => winningMoves(after(game, square)).length === 0);
    return safe.length > 0 ? safe : game.legalMoves();
  }
}

function winningMoves(game: TicTacToe): number[] {
  return game.legalMoves().filter((square) => after(game, square).winner !== null);
}

function after(game: TicTacToe, square: number): TicTacToe {
  const next = game.clone();
  next.play(square);
  return next;
}
