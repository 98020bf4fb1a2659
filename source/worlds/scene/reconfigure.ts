import { isWithin } from '../../engine/core/geometry.js';
import type { Scene } from '../../formats/scene.js';
import { sizeName } from '../phrases.js';
import type { StudentClass } from '../student-class.js';
import type { World } from '../world.js';
import { resized } from './compose.js';
import { actorTypesOf, checkScene } from './scene-checks.js';

export interface Reconfiguration {
  /** An empty scene with the new size, seed and settings. */
  readonly scene: Scene;
  /** How many actors would lie outside it, or are of a type that it does not have. */
  readonly dropped: number;
}

/** What a new size, seed or settings would do to a running world. Null if nothing differs. */
export function reconfigure(
  world: World,
  kind: string,
  wanted: Pick<Scene, 'size' | 'seed' | 'settings'>,
  classes: readonly StudentClass[],
): Reconfiguration | null {
  const { size, seed } = wanted;
  const changed = Object.entries(wanted.settings).filter(
    ([name, value]) => value !== world.settings[name],
  );
  if (changed.length === 0 && seed === world.seed && sizeName(size) === sizeName(world.size))
    return null;

  const present = {
    kind,
    size: world.size,
    seed,
    settings: world.settings,
    actors: [],
    add: [],
    step: 0,
  };
  const kept = resized(present, size, classes);
  const scene = { ...kept, settings: { ...kept.settings, ...Object.fromEntries(changed) } };
  checkScene(scene, classes);

  const types = new Set(actorTypesOf(scene, classes).map(({ type }) => type));
  const staying = world.edits.includes('configure') ? world.actorViews() : [];
  const dropped = staying.filter(
    (actorView) => !isWithin(size, actorView) || !types.has(actorView.actorType.type),
  );
  return { scene, dropped: dropped.length };
}
