import { LINES, type Line, type Mark, SQUARES, squareName } from './board.js';

/** The state of one game. It does no input or output, and never chooses a move. */
export class TicTacToe {
  /** Square n is at index n − 1. */
  #marks: (Mark | null)[] = SQUARES.map(() => null);
  #moves: number[] = [];
  #winningLine: Line | null = null;

  /** The mark on a square from 1 to 9, or null if it is empty. */
  markAt(square: number): Mark | null {
    if (!isSquare(square)) throw new RangeError(noSuchSquare(square));
    return this.#marks[square - 1] ?? null;
  }

  /** Who moves next. X moves first. */
  get turn(): Mark {
    return this.#moves.length % 2 === 0 ? 'X' : 'O';
  }

  /** The squares played so far, in order. */
  get moves(): number[] {
    return [...this.#moves];
  }

  get isOver(): boolean {
    return this.#winningLine !== null || this.#moves.length === SQUARES.length;
  }

  /** Null during the game, and after a draw. */
  get winner(): Mark | null {
    return this.#winningLine && this.markAt(this.#winningLine[0]);
  }

  /** The winner's three squares, or null. */
  get winningLine(): number[] | null {
    return this.#winningLine && [...this.#winningLine];
  }

  /** The empty squares in order, or none once the game is over. */
  legalMoves(): number[] {
    return this.isOver ? [] : SQUARES.filter((square) => this.#marks[square - 1] === null);
  }

  /** A sentence that says why the square cannot be played, or null if it can. */
  whyIllegal(square: number): string | null {
    if (this.isOver) return 'The game is over.';
    if (!isSquare(square)) return noSuchSquare(square);
    const mark = this.markAt(square);
    return mark && `Square ${square} (${squareName(square)}) is already taken by ${mark}.`;
  }

  /** Marks a square for whoever's turn it is. An illegal move throws, and changes nothing. */
  play(square: number): void {
    const reason = this.whyIllegal(square);
    if (reason !== null) throw new RangeError(reason);
    const mark = this.turn;
    this.#marks[square - 1] = mark;
    this.#moves.push(square);
    this.#winningLine = LINES.find((line) => this.#isFilledWith(line, mark)) ?? null;
  }

  /** Takes back the last move and returns its square, or null if there was none. */
  undo(): number | null {
    const square = this.#moves.pop();
    if (square === undefined) return null;
    this.#marks[square - 1] = null;
    this.#winningLine = null;
    return square;
  }

  /** A copy that can be played on without changing this game. */
  clone(): TicTacToe {
    const copy = new TicTacToe();
    copy.#marks = [...this.#marks];
    copy.#moves = [...this.#moves];
    copy.#winningLine = this.#winningLine;
    return copy;
  }

  #isFilledWith(line: Line, mark: Mark): boolean {
    return line.every((square) => this.#marks[square - 1] === mark);
  }
}

function isSquare(square: number): boolean {
  return Number.isInteger(square) && square >= 1 && square <= SQUARES.length;
}

function noSuchSquare(square: unknown): string {
  const shown = typeof square === 'string' ? `"${square}"` : String(square);
  return `There is no square ${shown}; squares are the numbers 1 to 9.`;
}
