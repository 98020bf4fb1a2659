import type { Command } from 'commander';
import { MAX_TRIALS } from '../engine/core/limits.js';
import { wholeNumber } from '../formats/fields.js';
import { addCommand } from './kit/command.js';
import { flag, repeatedFlag, seedFlag } from './kit/flags.js';
import type { MatchFlags } from './match/match-strategies.js';

export function addMatchCommand(program: Command): void {
  addCommand(program, 'match [x] [o]', {
    summary: 'Work out the exact odds between tic-tac-toe strategies.',
    examples: [
      ['match', 'Rank all the strategies'],
      ['match rules', 'One against all, and how to beat it'],
      ['match perfect random --games 1000', 'The odds, beside games really played'],
      ['match --load submissions', "A league of a class's strategies"],
    ],
    notes: 'The built-in strategies are random, greedy, rules and perfect.',
  })
    .addOption(flag('--games <n>', 'Also play this many games a pair', wholeNumber(1, MAX_TRIALS)))
    .addOption(seedFlag())
    .addOption(
      repeatedFlag('--load <path>', "A file of strategies, or a class's folder or zip; repeatable"),
    )
    .option('--json', 'Print JSON')
    .action(async (x: string | undefined, o: string | undefined, flags: MatchFlags) => {
      const { matchStrategies } = await import('./match/match-strategies.js');
      await matchStrategies(x, o, flags);
    });
}
