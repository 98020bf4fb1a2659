import { Actor, BoxBug, Dementor } from '../../engine/gridworld/index.js';
import type { ActorData } from '../../formats/scene.js';
import { Cast } from '../grid/actor-types.js';
import { habitatKind } from '../grid/world-kind-of.js';
import type { Kind } from '../world-kind.js';
import { GridHabitat } from './adapter.js';
import { roles } from './built-in-types.js';
import { contract } from './contract.js';
import { presets } from './presets.js';
import { turnPlan } from './turn-plans.js';

export const gridworld: Kind = habitatKind<Actor>(
  {
    kind: 'gridworld',
    verbs: { added: 'left', left: 'left the grid' },
    reservedNames: ['grid', 'location', 'random'],
    settings: () => [],
    cast: (_settings, classes) => new Cast(Actor, roles, classes),
    habitat: (plot) => new GridHabitat(plot),
    turnPlan,
    referee: contract,
    memoryOf,
    remind,
  },
  presets,
);

function memoryOf(actor: Actor): Record<string, number | Actor | null> {
  if (actor instanceof BoxBug) return BoxBug.memoryOf(actor);
  return actor instanceof Dementor ? Dementor.memoryOf(actor) : {};
}

function remind(actor: Actor, data: ActorData, actorWithId: (id: number) => Actor | null): void {
  const { sideLength, count, victim } = data as Record<string, number | undefined>;
  if (actor instanceof BoxBug) BoxBug.remind(actor, sideLength, count);
  if (!victim) return;
  if (actor instanceof Dementor) Dementor.remind(actor, actorWithId(victim));
  // A student's own Dementor keeps its victim under the name that the lab gives.
  else if (Object.hasOwn(actor, 'victim')) Reflect.set(actor, 'victim', actorWithId(victim));
}
