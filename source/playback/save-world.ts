import { MAX_FILE_BYTES } from '../engine/core/limits.js';
import { writeFileSafely } from '../files/write.js';
import { formatFishData } from '../formats/fish-data/format.js';
import type { Warn } from '../formats/input-error.js';
import { SAVED_WORLD } from '../formats/saved-world.js';
import { aFewOf, oneLine } from '../formats/wording.js';
import { formatWorldFile, type WorldFile } from '../formats/world-file.js';
import type { Runtime } from '../student-code/runtime.js';
import { specsOf } from '../worlds/scene/scene-checks.js';
import type { World } from '../worlds/world.js';

export function worldFileOf(world: World, runtime: Runtime): WorldFile {
  const [scene, stats] = [world.snapshot(), world.stats()];
  const actorTypes = world.actorTypes
    .filter(({ type, isStudentType }) => isStudentType && `count.${type}` in stats)
    .map(({ type }) => type);
  const settingTypes = specsOf(scene, runtime.classes).flatMap(({ name, studentChoices = [] }) =>
    studentChoices.filter((choice) => choice === scene.settings[name]),
  );
  return { scene, stats, userTypes: [...actorTypes, ...settingTypes] };
}

export function isFishDataPath(path: string): boolean {
  return /\.dat$/i.test(path);
}

/** A name that ends in `.dat` gets a fish data file, and any other a world file. */
export function formatFor(path: string, file: WorldFile, warn: Warn): string {
  if (isFishDataPath(path)) return formatFishData(file.scene, warn);
  if (file.scene.lost) warn(describeLosses(file.scene.lost));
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
}

function describeLosses(lost: readonly string[]): string {
  return `The run will not resume exactly, because this cannot be saved: ${oneLine(aFewOf(lost))}.`;
}
