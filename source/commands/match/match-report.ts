import { MARKS, type Mark } from '../../engine/tic-tac-toe/board.js';
import { plural, withCommas } from '../../formats/wording.js';
import { probabilities, totalOf } from '../../game/odds.js';
import { everyPair, rank } from '../../game/ranking.js';
import { type Pairing, SAMPLE_GAMES, type Tournament } from '../../game/tournament.js';
import { ProgressBar } from '../kit/progress-bar.js';
import { formatLoss, formatPairing, formatPairings, formatRanking } from './match-text.js';

/** What `match` was asked: two strategies, one against all, or with none named, all against all. */
interface MatchRequest {
  readonly x?: string;
  readonly o?: string;
  readonly games?: number;
}

export function matchText(tournament: Tournament, request: MatchRequest): string {
  const { x, o, games } = request;
  const { odds, played } = contest(tournament, request);
  const format = (pairings: readonly Pairing[]): string => {
    if (x === undefined) return formatRanking(rank(pairings));
    return o === undefined ? formatPairings(pairings) : pairings.map(formatPairing).join('\n');
  };

  const paragraphs = [format(odds)];
  if (x === undefined) paragraphs.push(RANKING_NOTE);
  if (odds.some(({ isExact }) => !isExact)) paragraphs.push(samplingNote(tournament.seed));
  if (games !== undefined) {
    const each = odds.length > 1 ? ' a pair' : '';
    paragraphs.push(
      `Played ${plural(games, 'game')}${each}, seed ${tournament.seed}:\n${format(played)}`,
    );
  }
  for (const [name, mark] of sidesToBeat(request)) {
    paragraphs.push(formatLoss(name, mark, tournament.shortestLoss(name, mark)));
  }
  return paragraphs.join('\n\n');
}

export function matchData(tournament: Tournament, request: MatchRequest): unknown {
  const { odds, played } = contest(tournament, request);
  const usesSeed = played.length > 0 || odds.some(({ isExact }) => !isExact);
  const seed = usesSeed ? tournament.seed : undefined;
  const pairings = odds.map(({ x, o, tally, isExact }, index) => {
    const counts = played[index]?.tally;
    return {
      x,
      o,
      ...(isExact
        ? { exact: probabilities(tally) }
        : { sampled: { games: totalOf(tally), ...probabilities(tally) } }),
      played: counts && { games: totalOf(counts), ...counts },
      seed,
    };
  });
  if (request.x === undefined) return { ranking: rank(odds), pairings };
  return request.o === undefined ? { pairings } : pairings[0];
}

const RANKING_NOTE = `Each plays every strategy, itself included, as X and as O.
The score is points a game: 1 for a win and 0.5 for a draw.`;

function samplingNote(seed: number): string {
  return `Odds are sampled, from ${withCommas(SAMPLE_GAMES)} games with seed ${seed}, where a strategy
draws its own random numbers or answers one position in two ways.`;
}

function contest(
  tournament: Tournament,
  { x, o, games }: MatchRequest,
): { odds: Pairing[]; played: Pairing[] } {
  const pairs = everyPair(tournament.strategies.names).filter(([first, second]) => {
    if (x === undefined) return true;
    return o === undefined ? first === x || second === x : first === x && second === o;
  });
  // The named strategy's games as X come first.
  pairs.sort(([a], [b]) => Number(b === x) - Number(a === x));
  const odds = pairs.map((pair) => tournament.odds(...pair));
  if (games === undefined) return { odds, played: [] };

  const progress = new ProgressBar(games * pairs.length, 'games');
  let done = 0;
  try {
    const count = (): void => progress.update(++done);
    return { odds, played: pairs.map((pair) => tournament.play(...pair, games, count)) };
  } finally {
    progress.clear();
  }
}

function sidesToBeat({ x, o }: MatchRequest): [name: string, mark: Mark][] {
  if (x === undefined) return [];
  return MARKS.map((mark) => [mark === 'X' ? x : (o ?? x), mark]);
}
