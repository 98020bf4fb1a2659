import { defaultSettings } from '../../engine/fish/settings.js';
import { InputError, type Warn } from '../input-error.js';
import type { ActorData, Scene, Settings } from '../scene.js';
import { listed, quote } from '../wording.js';
import { CLASS_NAMES, COMPASS_NAMES } from './names.js';

/** Writes a scene as its case study's program would read it, and warns of what is left out. */
export function formatFishData(scene: Scene, warn: Warn): string {
  if (scene.kind !== 'fish') throw cannotHold(`a ${scene.kind} world`);
  const actors = scene.actors.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0));
  const lines =
    scene.settings.rules === 'breeding'
      ? [breedingSize(scene), ...actors.map(breedingFish)]
      : [classicSize(scene), ...actors.map(classicFish)];
  const lost = listed(lostDetails(scene, actors), 'or');
  warn(`A fish data file does not keep ${lost}; save as .json to keep everything.`);
  return `${lines.join('\n')}\n`;
}

function classicSize({ size }: Scene): string {
  if (size === null) throw cannotHold('an unbounded world under classic rules');
  return `${size.rows} ${size.cols}`;
}

function classicFish({ type, row, col }: ActorData): string {
  if (type !== 'fish') throw cannotHold(`the type ${quote(type)}`);
  return `${row} ${col}`;
}

function breedingSize({ size }: Scene): string {
  return size === null ? 'unbounded' : `bounded ${size.rows} ${size.cols}`;
}

function breedingFish({ type, row, col, direction = 0 }: ActorData): string {
  const className = CLASS_NAMES.get(type);
  if (className === undefined) throw cannotHold(`the type ${quote(type)}`);
  return `${className} ${row} ${col} ${COMPASS_NAMES[direction / 45] ?? direction}`;
}

function lostDetails(scene: Scene, actors: readonly ActorData[]): string[] {
  const lost = ['the seed'];
  if (scene.step > 0) lost.push('the step');
  if (actors.some(({ id }, index) => id !== undefined && id !== index + 1)) lost.push('the ids');
  if (actors.some(({ color }) => color)) lost.push('the colours');
  if (actors.some(({ state }) => state !== undefined)) lost.push("your classes' fields");
  return [...lost, ...changedSettings(scene).map((name) => `the setting ${name}`)];
}

function changedSettings({ size, settings }: Scene): string[] {
  const defaults: Settings = {
    ...defaultSettings(size !== null),
    storage: size === null ? 'hash-map' : 'matrix',
    countOperations: false,
  };
  return Object.keys(settings).filter(
    (name) => name !== 'rules' && settings[name] !== defaults[name],
  );
}

function cannotHold(what: string): InputError {
  return new InputError(`A fish data file cannot hold ${what}; save as .json instead.`);
}
