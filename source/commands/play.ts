import type { Command } from 'commander';
import { pickSeed } from '../engine/core/seeds.js';
import { oneOf } from '../formats/fields.js';
import type { Seat } from '../game/series.js';
import type { Strategies } from '../game/strategies.js';
import { HUMAN } from '../game/strategy-types.js';
import { addCommand } from './kit/command.js';
import { loadFlag, seedFlag } from './kit/flags.js';
import { loadStrategies } from './kit/load-strategies.js';
import { printError } from './kit/output.js';
import { hasTerminal, screenFlags, withScreenFlags } from './kit/screen-flags.js';
import { playPlainGame } from './play/plain-game.js';

const SEAT_FLAGS = ['x', 'o', 'xName', 'oName'];

interface PlayFlags {
  readonly x: string;
  readonly o: string;
  readonly xName?: string;
  readonly oName?: string;
  readonly seed?: number;
  readonly load: readonly string[];
  readonly plain?: boolean;
}

export function addPlayCommand(program: Command): void {
  const command = addCommand(program, 'play', {
    summary: 'Play tic-tac-toe.',
    examples: [
      ['play', 'Choose the players, then play'],
      ['play --x-name Ada --o perfect', 'Ada against the computer'],
      ['play --x rules --o greedy', 'Watch two strategies'],
    ],
    notes: 'The built-in strategies are random, greedy, rules and perfect.',
  })
    .option('--x <player>', 'Who moves first: human, or a strategy', HUMAN)
    .option('--o <player>', 'Who moves second: human, or a strategy', HUMAN)
    .option('--x-name <name>', "The first player's name")
    .option('--o-name <name>', "The second player's name")
    .addOption(seedFlag())
    .addOption(loadFlag())
    .option('--plain', 'Ask and answer line by line, as with no terminal');
  withScreenFlags(command).action(play);
}

async function play(flags: PlayFlags, command: Command): Promise<void> {
  const { seed = pickSeed() } = flags;
  const strategies = await loadStrategies(flags.load, seed, printError);
  const seats = {
    X: readSeat('--x', flags.x, flags.xName, strategies),
    O: readSeat('--o', flags.o, flags.oName, strategies),
  };
  if (flags.plain || !hasTerminal()) return playPlainGame(seats, strategies, seed);

  const isSetUp = SEAT_FLAGS.some((name) => command.getOptionValueSource(name) === 'cli');
  const { launchGame } = await import('../ui/game/launch-game.js');
  await launchGame({ seats: isSetUp ? seats : undefined, seed, strategies }, screenFlags(command));
}

function readSeat(
  flag: string,
  typed: string,
  name: string | undefined,
  strategies: Strategies,
): Seat {
  const player = oneOf([HUMAN, ...strategies.names]).read(typed, flag);
  return player === HUMAN ? { name } : { name, strategy: player };
}
