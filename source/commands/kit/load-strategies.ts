import { listed } from '../../formats/wording.js';
import { Roster } from '../../game/strategies.js';
import type { Log } from '../../student-code/globals.js';
import { warn } from './output.js';

/** The built-in strategies, and those in the files of `--load`. */
export async function loadRoster(
  paths: readonly string[],
  seed: number,
  log: Log,
): Promise<Roster> {
  if (paths.length === 0) return new Roster();
  const { UserCode } = await import('../../student-code/student-code.js');
  const roster = new Roster(await UserCode.load(paths, { log }), seed);
  if (roster.types.every(({ file }) => file === undefined)) {
    warn(`No class that extends Strategy is exported by ${listed(paths, 'or')}.`);
  }
  return roster;
}
