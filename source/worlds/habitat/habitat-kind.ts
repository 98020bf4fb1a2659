import type { Kind, Preset } from '../kind.js';
import type { Acting, Ecology } from './habitat.js';
import { HabitatWorld } from './habitat-world.js';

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
