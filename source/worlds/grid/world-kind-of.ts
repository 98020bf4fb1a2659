import type { Kind, Preset } from '../world-kind.js';
import type { Acting, Ecology } from './grid-adapter.js';
import { HabitatWorld } from './world-on-grid.js';

/** The kind of world that an ecology makes. */
export function habitatKind<Actor extends Acting>(
  ecology: Ecology<Actor>,
  presets: readonly Preset[],
): Kind {
  return {
    name: ecology.kind,
    presets,
    settings: ecology.settings,
    species: (settings, classes) => ecology.cast(settings, classes).roles,
    create: (scene, classes, onBreach) => new HabitatWorld(ecology, scene, classes, onBreach),
  };
}
