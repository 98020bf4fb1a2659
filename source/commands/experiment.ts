import { type Command, Option } from 'commander';
import { MAX_TRIALS } from '../engine/core/limits.js';
import { wholeNumber } from '../formats/fields.js';
import type { ExperimentFlags } from './experiment/run-experiment.js';
import { addCommand } from './kit/command.js';
import { bomFlag, flag, repeatedFlag } from './kit/flags.js';
import { WORLD_ARGUMENT, withWorldFlags } from './kit/world-flags.js';

const MAX_JOBS = 256;
/** Keeps every trial's number within the 32 bits that its seed is mixed from. */
const MAX_FIRST_TRIAL = 4_000_000_000;

export function addExperimentCommand(program: Command): void {
  const command = addCommand(program, 'experiment <world>', {
    summary: 'Run a world many times, and chart what happens.',
    examples: [
      ['experiment walk --trials 100000', 'How long a walk lasts, beside the exact answer'],
      ['experiment reef --sweep deathChance=0.2,0.3,0.4', 'Vary a setting'],
      ['experiment circus --trials 200 --csv', 'A row a trial, for a spreadsheet'],
    ],
    notes:
      `${WORLD_ARGUMENT} A sweep varies a setting, size, rows, cols, steps or add.<type>; ` +
      'several sweeps run every combination.',
  })
    .addOption(flag('--trials <n>', 'How many runs', wholeNumber(1, MAX_TRIALS)).default(1000))
    .addOption(
      flag('--steps <n>', 'Steps a trial; 100, or for a walk until it ends', wholeNumber(0)),
    )
    .addOption(repeatedFlag('--sweep <name=a,b,c>', 'Try each of these values; repeatable'))
    .addOption(flag('--jobs <n>', 'The most threads to use; one a core', wholeNumber(1, MAX_JOBS)))
    .addOption(
      flag(
        '--first-trial <n>',
        'The number of the first trial, to split an experiment',
        wholeNumber(0, MAX_FIRST_TRIAL),
      ).default(1),
    )
    .addOption(
      new Option('--chart <stat>', 'The statistic to chart, such as meanCol').conflicts([
        'json',
        'csv',
      ]),
    )
    .addOption(new Option('--json', 'Print the summary as JSON').conflicts('csv'))
    .option('--csv', 'Print a row for each trial')
    .addOption(bomFlag().implies({ csv: true }));

  withWorldFlags(command).action(async (name: string, flags: ExperimentFlags) => {
    const { runExperiment } = await import('./experiment/run-experiment.js');
    await runExperiment(name, flags);
  });
}
