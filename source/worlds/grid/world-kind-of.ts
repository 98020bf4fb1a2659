import type { Preset, WorldKind } from '../world-kind.js';
import type { Acting } from './grid-adapter.js';
import type { GridKind } from './grid-kind.js';
import { WorldOnGrid } from './world-on-grid.js';

/** The kind of world that a grid kind makes. */
export function worldKindOf<Actor extends Acting>(
  gridKind: GridKind<Actor>,
  presets: readonly Preset[],
): WorldKind {
  return {
    name: gridKind.kind,
    presets,
    settings: gridKind.settings,
    factsOf: gridKind.factsOf,
    actorTypes: (settings, classes) => gridKind.actorTypes(settings, classes).known,
    create: (scene, classes, students) => new WorldOnGrid(gridKind, scene, classes, students),
  };
}
