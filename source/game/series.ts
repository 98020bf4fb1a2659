import type { Random } from '../engine/core/random.js';
import { seededRandom } from '../engine/core/seeds.js';
import { MARKS, type Mark, opponentOf } from '../engine/tic-tac-toe/board.js';
import { TicTacToe } from '../engine/tic-tac-toe/tic-tac-toe.js';
import { InputError } from '../formats/input-error.js';
import { oneLine } from '../formats/wording.js';
import { addResult, emptyTally, type Tally, totalOf } from './odds.js';
import { describeLosingMove } from './review.js';
import type { ComputerPlayer, Strategies } from './strategies.js';

const LONGEST_NAME = 60;

/** Who plays one side. */
export interface Seat {
  /** Left out for a person. */
  readonly strategy?: string;
  /** Left out or empty for the default. */
  readonly name?: string;
}

export type Seats = Readonly<Record<Mark, Seat>>;

export function seatName({ name, strategy }: Seat, mark: Mark): string {
  return oneLine(name?.trim() ?? '', LONGEST_NAME) || (strategy ?? `Player ${mark}`);
}

/** Game after game between the same two players, for any front end. */
export class GameSeries {
  readonly seed: number;
  readonly #seats: Seats;
  readonly #strategies: Strategies;
  readonly #random: Random;
  #earlierScore = emptyTally();
  #game = new TicTacToe();
  #computers: Partial<Record<Mark, ComputerPlayer>> = {};

  constructor(seats: Seats, strategies: Strategies, seed: number) {
    this.seed = seed;
    this.#seats = seats;
    this.#strategies = strategies;
    this.#random = seededRandom(seed);
  }

  get game(): TicTacToe {
    return this.#game;
  }

  get score(): Tally {
    const score = { ...this.#earlierScore };
    if (this.#game.isOver) addResult(score, this.#game);
    return score;
  }

  /** Counts from 1. */
  get gameNumber(): number {
    return totalOf(this.#earlierScore) + 1;
  }

  get hasPerson(): boolean {
    return MARKS.some((mark) => this.#isPerson(mark));
  }

  get hasComputer(): boolean {
    return !MARKS.every((mark) => this.#isPerson(mark));
  }

  get isComputersTurn(): boolean {
    return !this.#game.isOver && !this.#isPerson(this.#game.turn);
  }

  /** `Ada (X)`, but just `Player X`. */
  get mover(): string {
    const { turn } = this.#game;
    const name = this.nameOf(turn);
    return name.endsWith(` ${turn}`) ? name : `${name} (${turn})`;
  }

  /** Namesakes are told apart by their marks. */
  nameOf(mark: Mark): string {
    const name = seatName(this.#seats[mark], mark);
    const other = opponentOf(mark);
    return name === seatName(this.#seats[other], other) ? `${name} ${mark}` : name;
  }

  /** For a game that is over. */
  get announcement(): string {
    const { winner } = this.#game;
    return winner === null ? "It's a draw" : `${this.nameOf(winner)} wins`;
  }

  /** Which move lost the game, if one did. */
  get review(): string | undefined {
    const { winner } = this.#game;
    if (winner === null) return undefined;
    return `${this.nameOf(opponentOf(winner))} ${describeLosingMove(this.#game)}`;
  }

  /** Plays for the strategy whose turn it is, and returns the square. */
  playComputersMove(): number {
    const { turn } = this.#game;
    this.#computers[turn] ??= this.#strategies.player(this.#seats[turn].strategy ?? '');
    const square = this.#random.pick(this.#computers[turn](this.#game));
    this.#game.play(square);
    return square;
  }

  /** Takes back the last move that a person made, and any reply to it. */
  undo(): void {
    const keep = this.#game.moves.findLastIndex((_, index) =>
      this.#isPerson(index % 2 ? 'O' : 'X'),
    );
    if (keep === -1) throw new InputError('There is no move of yours to take back.');
    while (this.#game.moves.length > keep) this.#game.undo();
  }

  /** Starts the next game. One that was not finished does not count. */
  again(): void {
    this.#earlierScore = this.score;
    this.#game = new TicTacToe();
    this.#computers = {};
  }

  #isPerson(mark: Mark): boolean {
    return this.#seats[mark].strategy === undefined;
  }
}
