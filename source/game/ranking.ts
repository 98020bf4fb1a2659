import type { Mark } from '../engine/tic-tac-toe/board.js';
import { probabilities } from './odds.js';
import type { Pairing } from './tournament.js';

/** Chances that add up to 1. */
export interface Chances {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Standing {
  readonly strategy: string;
  /** Points a game over both sides: 1 for a win, and a half for a draw. */
  readonly score: number;
  readonly asX: Chances;
  readonly asO: Chances;
  readonly isExact: boolean;
}

/** Every strategy meets every one, itself included, so that all face the same field. */
export function everyPair(names: readonly string[]): [x: string, o: string][] {
  return names.flatMap((x) => names.map((o): [string, string] => [x, o]));
}

/** The table that the pairings of `everyPair` add up to, best first. */
export function rank(pairings: readonly Pairing[]): Standing[] {
  const names = [...new Set(pairings.map(({ x }) => x))];
  return names.map((name) => standingOf(name, pairings)).sort((a, b) => b.score - a.score);
}

function standingOf(strategy: string, pairings: readonly Pairing[]): Standing {
  const playingX = pairings.filter(({ x }) => x === strategy);
  const playingO = pairings.filter(({ o }) => o === strategy);
  const asX = meanResults(playingX, 'X');
  const asO = meanResults(playingO, 'O');
  const isExact = [...playingX, ...playingO].every((pairing) => pairing.isExact);
  return { strategy, score: (points(asX) + points(asO)) / 2, asX, asO, isExact };
}

function meanResults(pairings: readonly Pairing[], mark: Mark): Chances {
  const odds = pairings.map(({ tally }) => probabilities(tally));
  const mean = (key: 'xWins' | 'oWins' | 'draws'): number =>
    odds.reduce((sum, chances) => sum + chances[key], 0) / odds.length;
  const [wins, losses] =
    mark === 'X' ? (['xWins', 'oWins'] as const) : (['oWins', 'xWins'] as const);
  return { wins: mean(wins), draws: mean('draws'), losses: mean(losses) };
}

function points({ wins, draws }: Chances): number {
  return wins + draws / 2;
}
