import { opponentOf, placeOf, SIDE, squareAt, squareName } from '../../engine/tic-tac-toe/board.js';
import { InputError } from '../../formats/input-error.js';
import { readMove } from '../../formats/tic-tac-toe/move.js';
import { describeHint } from '../../game/review.js';
import type { GameSeries } from '../../game/series.js';
import { StrategyError } from '../../game/strategy-error.js';
import { shortPath } from '../../student-code/student-code-error.js';
import { clamp } from '../../terminal/clamp.js';
import type { Notice } from '../kit/message.js';

const CENTRE = 5;
const OPENING = 'Type a move, or undo, hint, again or quit.';

/** What the game view shows beside the position, and what each input does. */
export class GameController {
  cursor = CENTRE;
  showsHint = false;
  isPaused = false;
  #refusal: string | undefined;
  #fault: StrategyError | undefined;

  constructor(readonly series: GameSeries) {
    this.#answerPerson();
  }

  get isPersonsTurn(): boolean {
    return !this.series.game.isOver && !this.series.isComputersTurn;
  }

  /** Whether two strategies are in the middle of a game, which the view should pace. */
  get isWatching(): boolean {
    return this.series.isComputersTurn && this.#fault === undefined;
  }

  get notice(): Notice {
    const { game, review, hasPerson } = this.series;
    if (this.#refusal !== undefined) return { tone: 'danger', text: this.#refusal };
    if (this.#fault) return { tone: 'danger', text: describeFault(this.#fault) };
    if (game.isOver) return { tone: 'muted', text: review ?? 'The board is full, with no line.' };
    if (this.showsHint) return { tone: 'muted', text: describeHint(game) };
    const last = game.moves.at(-1);
    if (last === undefined)
      return { tone: 'muted', text: hasPerson ? OPENING : 'Sit back and watch.' };
    const mover = this.series.nameOf(opponentOf(game.turn));
    return { tone: 'muted', text: `${mover} played ${squareName(last)}.` };
  }

  /** Obeys a move or a word. */
  submit(typed: string): void {
    this.#refusal = undefined;
    const word = typed.trim().toLowerCase();
    try {
      if (word === 'hint') this.#hint();
      else if (word === 'undo') this.#change(() => this.series.undo());
      else if (word === 'again') this.#change(() => this.series.again());
      else this.#play(typed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refusal = error.message;
    }
  }

  pick(square: number): void {
    this.cursor = square;
    this.submit(String(square));
  }

  moveCursor(rows: number, cols: number): void {
    const { row, col } = placeOf(this.cursor);
    this.cursor = squareAt(clamp(row + rows, 1, SIDE), clamp(col + cols, 1, SIDE));
  }

  playComputersMove(): void {
    this.#refusal = undefined;
    try {
      this.series.playComputersMove();
    } catch (error) {
      if (!(error instanceof StrategyError)) throw error;
      this.#fault = error;
    }
  }

  #hint(): void {
    if (this.series.game.isOver) throw new InputError('The game is over.');
    this.showsHint = true;
  }

  #play(typed: string): void {
    const { game, isComputersTurn } = this.series;
    const square = readMove(typed, game);
    if (isComputersTurn) throw new InputError(`It is ${this.series.nameOf(game.turn)}'s turn.`);
    this.#change(() => game.play(square));
  }

  #change(changePosition: () => void): void {
    changePosition();
    this.showsHint = false;
    this.isPaused = false;
    this.#fault = undefined;
    this.#answerPerson();
  }

  /** At once, so that a move typed ahead never arrives out of turn. */
  #answerPerson(): void {
    if (this.series.hasPerson && this.series.isComputersTurn) this.playComputersMove();
  }
}

function describeFault({ message, place: { file, line } }: StrategyError): string {
  return file === undefined ? message : `${shortPath(file)}:${line}: ${message}`;
}
