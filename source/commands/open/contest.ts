// What --versus sets a world against.
import { basename } from 'node:path';
import { InputError } from '../../formats/input-error.js';
import { quote } from '../../formats/wording.js';
import { LiveCode } from '../../playback/live-code.js';
import type { Contender, Contest } from '../../ui/versus/launch-versus.js';
import { composeScene } from '../../worlds/scene/compose.js';
import { settingsOf } from '../../worlds/scene/scene-checks.js';
import { substituted } from '../../worlds/scene/substitute.js';
import { splitAssignment } from '../kit/world-flags.js';

const SOURCE_FILE = /\.(java|[cm]?[jt]s)$/i;

/** `loaded` are the files of the first side; `changes` are settings and source files. */
export async function contestOf(
  { opening, code }: Contender,
  loaded: readonly string[],
  changes: readonly string[],
): Promise<Contest> {
  const files = changes.filter((change) => SOURCE_FILE.test(change));
  const set = changes.filter((change) => !files.includes(change)).map(settingIn);
  const paths = files.length > 0 ? files : loaded;
  // Even for the same files, each side has its own copy, to hear what its own world prints.
  const rivalCode = paths.length > 0 ? await LiveCode.load(paths) : undefined;
  try {
    const classes = rivalCode?.runtime.classes ?? [];
    const swap = files.length > 0 ? substituted(opening.scene, classes) : undefined;
    const warnings: string[] = [];
    const source = { title: opening.title, scene: swap?.scene ?? opening.scene };
    const scene = composeScene(source, { set }, classes, (warning) => warnings.push(warning));

    const names = set.map(([name]) => name.toLowerCase());
    const titleOf = (side: Contender, sideFiles: readonly string[]): string => {
      const settings = settingsOf(side.opening.scene, side.code?.runtime.classes ?? []);
      const changed = Object.entries(settings).filter(([name]) => names.includes(name.toLowerCase()));
      const source = fileNames(sideFiles, [...loaded, ...files]) || 'built-in';
      return [...(swap ? [source] : []), ...changed.map((setting) => setting.join('='))].join(', ');
    };
    const titled = (side: Contender, sideFiles: readonly string[]): Contender => ({
      ...side,
      opening: { ...side.opening, title: titleOf(side, sideFiles) },
    });
    const rival = { opening: { ...opening, scene, warnings }, code: rivalCode };
    return {
      title: opening.title,
      contenders: [titled({ opening, code }, loaded), titled(rival, files)],
      substitutes: swap?.substitutes,
    };
  } catch (error) {
    rivalCode?.close();
    throw error;
  }
}

function settingIn(change: string): [string, string] {
  if (change.includes('=')) return splitAssignment(change, '--versus', 'order=id');
  throw new InputError(
    `--versus takes a setting, such as order=id, or a source file, such as Jumper.java, not ${quote(change)}.`,
  );
}

/** Two versions often have one name, and then their folders tell them apart. */
function fileNames(paths: readonly string[], all: readonly string[]): string {
  const isShared = (path: string): boolean =>
    all.some((other) => other !== path && basename(other) === basename(path));
  return paths.map((path) => (isShared(path) ? path.split(/[\\/]/).slice(-2).join('/') : basename(path))).join(', ');
}
