import type { Command } from 'commander';
import { actorCountField, sideField } from '../../formats/fields.js';
import { InputError } from '../../formats/input-error.js';
import { quote } from '../../formats/wording.js';
import type { Overrides } from '../../worlds/scene/compose.js';
import { flag, loadFlag, repeatedFlag, seedFlag } from './flags.js';

export interface WorldFlags {
  readonly seed?: number;
  readonly rows?: number;
  readonly cols?: number;
  readonly unbounded?: boolean;
  readonly add: readonly string[];
  readonly set: readonly string[];
  readonly load: readonly string[];
}

export const WORLD_ARGUMENT =
  '<world> is a built-in name (see the list command), a driver or its folder, a world file, ' +
  'a fish data file, or - for standard input.';

/** Adds the flags of every command that takes a world. */
export function withWorldFlags(command: Command): Command {
  return command
    .addOption(seedFlag())
    .addOption(flag('--rows <n>', 'The height of the grid', sideField))
    .addOption(flag('--cols <n>', 'The width of the grid', sideField))
    .option('--unbounded', 'A grid with no edges')
    .addOption(
      repeatedFlag('--add <type=count>', 'Scatter actors, as bug=5 or box-bug(4)=2; repeatable'),
    )
    .addOption(repeatedFlag('--set <name=value>', 'Change a setting; repeatable'))
    .addOption(loadFlag());
}

export function overridesFrom({ seed, rows, cols, unbounded, add, set }: WorldFlags): Overrides {
  return {
    seed,
    rows,
    cols,
    unbounded,
    add: add.map((text) => {
      const [type, count] = splitAssignment(text, '--add', 'bug=20');
      return [type, actorCountField.read(count, `The count in --add ${quote(text)}`)];
    }),
    set: set.map((text) => splitAssignment(text, '--set', 'storage=heap')),
  };
}

export function splitAssignment(text: string, flagName: string, example: string): [string, string] {
  // Arguments in brackets may hold an equals sign of their own.
  const at = text.indexOf('=', /^[^=]*\(.*\)/s.exec(text)?.[0].length);
  if (at > 0) return [text.slice(0, at).trim(), text.slice(at + 1)];
  throw new InputError(
    `${flagName} needs a name and a value, such as ${example}, not ${quote(text)}.`,
  );
}
