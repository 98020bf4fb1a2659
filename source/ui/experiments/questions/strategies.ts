import { setTimeout as pause } from 'node:timers/promises';
import { standingsChart } from '../../../charts/standings-chart.js';
import { csvLine } from '../../../formats/csv.js';
import { probabilities } from '../../../game/odds.js';
import { everyPair, rank, type Standing } from '../../../game/ranking.js';
import { Strategies } from '../../../game/strategies.js';
import { type Pairing, Tournament } from '../../../game/tournament.js';
import type { ExperimentRun, Question } from '../question.js';

export const strategiesQuestion: Question = {
  name: 'Strategies',
  title: 'Which strategy is best?',
  method:
    'Every tic-tac-toe strategy meets every one, from both sides. A win scores 1 and a draw a half. The odds are exact, from the whole game tree.',
  begin,
};

function begin(seed: number): ExperimentRun {
  const tournament = new Tournament(new Strategies(), seed);
  const pairs = everyPair(tournament.strategies.names);
  const pairings: Pairing[] = [];
  const standings = (): Standing[] | undefined =>
    pairings.length === pairs.length ? rank(pairings) : undefined;

  return {
    isSeeded: false,
    async *run(signal) {
      for (const [x, o] of pairs.slice(pairings.length)) {
        // Keys are answered between pairings.
        await pause();
        if (signal.aborted) return;
        pairings.push(tournament.odds(x, o));
        yield;
      }
    },
    progress: () => ({ done: pairings.length, total: pairs.length, unit: 'pairings' }),
    chart: () => standingsChart(standings() ?? []),
    finding: () => describe(standings() ?? []),
    csv: () => csvOf(pairings),
    standout: () => undefined,
  };
}

function describe([best]: readonly Standing[]): string | undefined {
  if (best === undefined) return undefined;
  const record = best.asX.losses + best.asO.losses === 0 ? 'never loses' : 'can be beaten';
  return `The best is ${best.strategy}, which ${record}.`;
}

function csvOf(pairings: readonly Pairing[]): string {
  const rows = pairings.map(({ x, o, tally }) => {
    const { xWins, oWins, draws } = probabilities(tally);
    return [x, o, xWins, oWins, draws];
  });
  return [['x', 'o', 'xWins', 'oWins', 'draws'], ...rows].map(csvLine).join('');
}
