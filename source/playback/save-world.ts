import { MAX_FILE_BYTES } from '../engine/core/limits.js';
import { writeFileSafely } from '../files/write.js';
import { formatFishData } from '../formats/fish-data/format.js';
import type { Warn } from '../formats/input-error.js';
import { SAVED_WORLD } from '../formats/saved-world.js';
import type { Scene } from '../formats/scene.js';
import { formatWorldFile, type WorldFile } from '../formats/world-file.js';
import type { Runtime } from '../student-code/runtime.js';
import { specsOf } from '../worlds/scene/scene-checks.js';
import type { World } from '../worlds/world.js';

const ONLY_PLAIN_FIELDS =
  'Of your own classes only plain fields are kept (numbers, text, arrays, locations, colours and ' +
  'other actors), not #private fields or module variables.';

export function worldFileOf(world: World, runtime: Runtime): WorldFile {
  const [scene, stats] = runtime.guard(world, () => [world.snapshot(), world.stats()] as const);
  const actorTypes = world.actorTypes
    .filter(({ type, isUsers }) => isUsers && `count.${type}` in stats)
    .map(({ type }) => type);
  const settingTypes = specsOf(scene, runtime.classes).flatMap(({ name, usersChoices = [] }) =>
    usersChoices.filter((choice) => choice === scene.settings[name]),
  );
  return { scene, stats, userTypes: [...actorTypes, ...settingTypes] };
}

export function isFishDataPath(path: string): boolean {
  return /\.dat$/i.test(path);
}

/** A name that ends in `.dat` gets a fish data file, and any other a world file. */
export function formatFor(path: string, file: WorldFile, warn: Warn): string {
  if (isFishDataPath(path)) return formatFishData(file.scene, warn);
  if (file.scene.actors.some(({ state }) => state !== undefined)) warn(ONLY_PLAIN_FIELDS);
  return formatWorldFile(file);
}

export function saveWorld(path: string, world: World, runtime: Runtime, warn: Warn): void {
  const file = worldFileOf(world, runtime);
  const text = formatFor(path, file, warn);
  writeFileSafely(path, text, SAVED_WORLD);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    warn(
      `${path} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MB, and cannot be opened again.`,
    );
  }
  for (const className of unexportedClasses(world, file.scene)) {
    warn(`To open ${path} again, put "export" before class ${className}.`);
  }
}

/** The classes without whose export a world's snapshot cannot be made into a world again. */
export function unexportedClasses({ actorTypes }: World, { actors }: Scene): string[] {
  return actorTypes
    .filter(({ type, isUnexported }) => isUnexported && actors.some((actor) => actor.type === type))
    .map(({ className }) => className);
}
