import { type Command, Option } from 'commander';
import { oneOf, wholeNumber } from '../formats/fields.js';
import { addCommand } from './kit/command.js';
import { flag } from './kit/flags.js';
import { WORLD_ARGUMENT, withWorldFlags } from './kit/world-flags.js';
import type { RunFlags } from './run/run-world.js';

export function addRunCommand(program: Command): void {
  const command = addCommand(program, 'run <world>', {
    summary: 'Run a world with no dashboard, and print how it ends.',
    examples: [
      ['run circus --steps 50 --seed 7', 'Print the grid after 50 steps'],
      ['run walk --rows 5 --cols 5', 'Print a walk, move by move'],
      ['run sea --add fish=20 --save pond.json', 'Save a run, to resume it later'],
      ['run circus --steps 50 --record run.gif', 'Make an animation for a slide'],
      ['run wizard --steps 3 --narrate', 'Tell each step in sentences'],
    ],
    notes: WORLD_ARGUMENT,
  })
    .addOption(
      flag('--steps <n>', 'How many steps; 100, or for a walk until it ends', wholeNumber(0)),
    )
    .addOption(flag('--every <k>', 'Also print the start and each kth step', wholeNumber(0)))
    .option('--json', 'Print the world file instead')
    .addOption(new Option('--narrate', "Tell each step's events in sentences").conflicts('json'))
    .option('--save <file>', 'Save the end as a world file, or as fish data if it ends in .dat')
    .option('--record <file>', 'Write the run as an animated GIF, of up to 1,000 frames and 20 MB')
    .addOption(flag('--theme <name>', "The recording's colours", oneOf(['dark', 'light'])));

  withWorldFlags(command).action(async (name: string, flags: RunFlags) => {
    const { runWorld } = await import('./run/run-world.js');
    await runWorld(name, flags);
  });
}
