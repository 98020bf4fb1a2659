import { basename } from 'node:path';
import { cancellable } from '../engine/core/cancellation.js';
import { isSourceName } from '../files/paths.js';
import type { Warn } from '../formats/input-error.js';
import { oneLine } from '../formats/wording.js';
import type { Runtime } from '../student-code/runtime.js';
import type { Source } from '../worlds/scene/compose.js';
import { openSource } from './open-world.js';

/** The code that a command has to load. */
export interface CodeToLoad {
  readonly paths: readonly string[];
  /** The last of the paths, if the world is a source file. */
  readonly driver?: string;
}

export function codeFor(world: string, load: readonly string[]): CodeToLoad {
  return isSourceName(world) ? { paths: [...load, world], driver: world } : { paths: load };
}

/** The world that a command names, once `codeFor` it is in the runtime. */
export async function openNamed(
  world: string,
  { driver }: CodeToLoad,
  runtime: Runtime,
  warn: Warn,
): Promise<Source> {
  const { classes, sceneOfDriver } = runtime;
  if (driver === undefined || !sceneOfDriver) return openSource(world, classes, warn);
  return { title: oneLine(basename(driver)), scene: cancellable(() => sceneOfDriver(driver)) };
}
