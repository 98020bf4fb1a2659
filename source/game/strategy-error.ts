import type { TicTacToe } from '../engine/tic-tac-toe/tic-tac-toe.js';
import { formatBoard, formatMoves } from '../formats/tic-tac-toe/board-text.js';
import { StudentCodeError } from '../student-code/student-code-error.js';

/** A user's strategy threw, hung or broke the rules, in this position. */
export class StrategyError extends StudentCodeError {
  constructor(
    { kind, message, place }: StudentCodeError,
    readonly strategy: string,
    readonly game: TicTacToe,
  ) {
    super(kind, message, place);
  }

  /** A sentence that says where the game stood. */
  get position(): string {
    const { moves, turn } = this.game;
    const when = moves.length === 0 ? 'on the empty board' : `after ${formatMoves(moves)}`;
    return `${this.strategy} was to move as ${turn} ${when}.`;
  }

  override lines(): string[] {
    return [...super.lines(), this.position, ...formatBoard(this.game).split('\n')];
  }
}
