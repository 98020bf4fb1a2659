import type { Command } from 'commander';
import { MAX_TRIALS } from '../engine/core/limits.js';
import { pickSeed } from '../engine/core/seeds.js';
import { wholeNumber } from '../formats/fields.js';
import { jsonText } from '../formats/json-text.js';
import { Tournament } from '../game/tournament.js';
import { addCommand } from './kit/command.js';
import { flag, loadFlag, seedFlag } from './kit/flags.js';
import { loadStrategies } from './kit/load-strategies.js';
import { print, printError, write } from './kit/output.js';
import { matchData, matchText } from './match/match-report.js';

interface MatchFlags {
  readonly games?: number;
  readonly seed?: number;
  readonly load: readonly string[];
  readonly json?: boolean;
}

export function addMatchCommand(program: Command): void {
  addCommand(program, 'match [x] [o]', {
    summary: 'Work out the exact odds between tic-tac-toe strategies.',
    examples: [
      ['match', 'Rank all the strategies'],
      ['match rules', 'One against all, and how to beat it'],
      ['match perfect random --games 1000', 'The odds, beside games really played'],
    ],
    notes: 'The built-in strategies are random, greedy, rules and perfect.',
  })
    .addOption(flag('--games <n>', 'Also play this many games a pair', wholeNumber(1, MAX_TRIALS)))
    .addOption(seedFlag())
    .addOption(loadFlag())
    .option('--json', 'Print JSON')
    .action(match);
}

async function match(
  x: string | undefined,
  o: string | undefined,
  flags: MatchFlags,
): Promise<void> {
  const { seed = pickSeed(), games } = flags;
  const strategies = await loadStrategies(flags.load, seed, printError);
  const nameOf = (typed?: string): string | undefined =>
    typed === undefined ? undefined : strategies.find(typed).name;
  const request = { x: nameOf(x), o: nameOf(o), games };
  const tournament = new Tournament(strategies, seed);
  if (flags.json) write(`${jsonText(matchData(tournament, request))}\n`);
  else print(matchText(tournament, request));
}
