import { type Preset, SCREENFUL, STARTER_SIZE } from '../world-kind.js';

/** Bugs pass their colours on to their flowers, so each trail can be told from the next. */
const colors = { bug: ['#ff5252', '#ffd740', '#69f0ae', '#ff80ab'], 'box-bug': ['#40c4ff'] };

export const presets: readonly Preset[] = [
  {
    name: 'circus',
    title: 'Circus',
    description: 'A Wizard, Dementors and a Phoenix among the bugs.',
    size: SCREENFUL,
    colors,
    stars: { wizard: 1, dementor: 3, phoenix: 1, actor: 1 },
    crowd: { bug: 12, 'box-bug': 4, critter: 1, chameleon: 3, crab: 2, rock: 16, flower: 6 },
  },
  {
    name: 'wizard',
    title: 'Wizard',
    description: 'Bugs become flowers, flowers critters, critters rocks, and rocks bugs.',
    size: SCREENFUL,
    colors,
    stars: { wizard: 3 },
    crowd: { bug: 10, critter: 4, rock: 18, flower: 10 },
  },
  {
    name: 'dementor',
    title: 'Dementor',
    description: 'Each Dementor hunts one victim, and drains its colour.',
    size: SCREENFUL,
    colors,
    stars: { dementor: 2 },
    crowd: { bug: 10, chameleon: 3, rock: 30 },
  },
  {
    name: 'phoenix',
    title: 'Phoenix',
    description: 'It eats the bugs that it sees, and is reborn when a Wizard strikes it.',
    size: SCREENFUL,
    colors,
    stars: { phoenix: 3, wizard: 1 },
    crowd: { bug: 20, rock: 16 },
  },
  {
    name: 'bugs',
    title: 'Bugs',
    description: 'Bugs and box bugs lay trails of fading flowers between the rocks.',
    size: SCREENFUL,
    colors,
    crowd: { bug: 6, 'box-bug': 4, rock: 24 },
  },
  {
    name: 'gridworld',
    title: 'Empty grid',
    description: 'An empty GridWorld, to fill as you like.',
    size: STARTER_SIZE,
  },
];
