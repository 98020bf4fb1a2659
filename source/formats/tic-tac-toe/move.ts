import { SIDE, SQUARES, squareAt } from '../../engine/tic-tac-toe/board.js';
import type { TicTacToe } from '../../engine/tic-tac-toe/tic-tac-toe.js';
import { InputError } from '../input-error.js';
import { quote } from '../wording.js';

export const MOVE_FORMS = 'c1, 1 3 (row, column) or 1 to 9';

/** Matched against text whose spaces are single, and whose brackets are gone. */
const ROW_AND_COLUMN = [
  /^(?<col>[a-z]) ?[,-]? ?(?<row>\d+)$/,
  /^(?<row>\d+) ?[,-]? ?(?<col>[a-z])$/,
  /^(?<row>-?\d+)(?: ?[,-] ?| )(?<col>-?\d+)$/,
  /^(?<row>\d)(?<col>\d)$/,
];
const SQUARE_NUMBER = /^-?\d+$/;

/** The square that a player typed. If it cannot be played, an `InputError` says why. */
export function readMove(typed: string, game: TicTacToe): number {
  if (game.isOver) throw new InputError('The game is over.');
  const square = readSquare(typed.trim());
  const reason = game.whyIllegal(square);
  if (reason !== null) throw new InputError(reason);
  return square;
}

function readSquare(typed: string): number {
  const text = tidy(typed);
  const { row, col } = ROW_AND_COLUMN.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  if (row !== undefined && col !== undefined) {
    const place = [Number(row), columnNumber(col)] as const;
    checkRange(typed, place, SIDE, 'columns are a to c and rows 1 to 3');
    return squareAt(...place);
  }
  if (SQUARE_NUMBER.test(text)) {
    checkRange(typed, [Number(text)], SQUARES.length, 'squares are 1 to 9');
    return Number(text);
  }
  const problem = typed === '' ? 'No move was given' : `Cannot read ${quote(typed)} as a move`;
  throw new InputError(`${problem}; type ${MOVE_FORMS}.`);
}

function tidy(typed: string): string {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  return text.replace(/^\((.*)\)$/, '$1').trim();
}

function columnNumber(col: string): number {
  return /[a-z]/.test(col) ? col.charCodeAt(0) - 'a'.charCodeAt(0) + 1 : Number(col);
}

function checkRange(typed: string, numbers: readonly number[], max: number, range: string): void {
  if (numbers.includes(0)) {
    throw new InputError(`${quote(typed)} has a zero, but rows and columns count from 1.`);
  }
  if (numbers.some((number) => number < 0 || number > max)) {
    throw new InputError(`${quote(typed)} is off the board; ${range}.`);
  }
}

export function meansQuit(line: string): boolean {
  return /^q(uit)?$/i.test(line.trim());
}
