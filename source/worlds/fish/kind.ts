import { generatorFor } from '../../engine/fish/environment.js';
import { BreedingFish, DarterFish, Fish, SlowFish } from '../../engine/fish/index.js';
import { plural } from '../../formats/wording.js';
import { colorField, directionField } from '../actor-fields.js';
import { type BuiltInRole, Cast } from '../grid/actor-types.js';
import { habitatKind } from '../grid/world-kind-of.js';
import type { Kind } from '../world-kind.js';
import { Sea } from './adapter.js';
import { refereeTurn } from './mistakes.js';
import { presets } from './presets.js';
import { settings } from './settings.js';
import { turnPlan } from './turn-plans.js';

const fields = { direction: directionField, color: colorField };

const classicRoles: BuiltInRole<Fish>[] = [
  { type: 'fish', Class: Fish, color: 0x26c6da, fields: {}, isMotley: true },
];

const breedingRoles: BuiltInRole<Fish>[] = [
  { type: 'fish', Class: BreedingFish, color: 0x26c6da, fields },
  { type: 'darter-fish', Class: DarterFish, color: 0xffff00, fields },
  { type: 'slow-fish', Class: SlowFish, color: 0xff0000, fields },
];

export const fish: Kind = {
  ...habitatKind<Fish>(
    {
      kind: 'fish',
      verbs: { added: 'bore', left: 'died' },
      reservedNames: ['position', 'environment', 'random'],
      settings,
      cast: ({ rules }, classes) =>
        new Cast(Fish, rules === 'breeding' ? breedingRoles : classicRoles, classes),
      generator: (seed, { rules }) => generatorFor(rules === 'breeding' ? rules : 'classic', seed),
      habitat: (plot) => new Sea(plot),
      turnPlan,
      referee: () => refereeTurn,
    },
    presets,
  ),

  extraStats: ({ countOperations }) => (countOperations ? ['examined'] : []),

  remarks: ({ examined }) =>
    examined === undefined ? [] : [`The storage examined ${plural(examined, 'element')}.`],
  objection: (size, { storage }) =>
    size === null && storage === 'matrix'
      ? 'An unbounded world cannot have the storage "matrix", which needs a size; use hash-map.'
      : null,
};
