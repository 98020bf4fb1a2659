import { STARTER_SIZE, type WorldKind } from '../world-kind.js';
import { exactMoves } from './exact-moves.js';
import { WalkWorld, walker } from './walk-world.js';

export const walk: WorldKind = {
  name: 'walk',
  isSolo: true,
  counters: ['moves'],
  presets: [
    {
      name: 'walk',
      title: 'Random walk',
      description: 'A critter wanders until it steps off the edge, and is squashed.',
      size: STARTER_SIZE,
    },
  ],
  settings: () => [],
  actorTypes: () => [walker],
  extraStats: () => ['moves'],
  exact: exactMoves,
  create: (scene) => new WalkWorld(scene),
};
