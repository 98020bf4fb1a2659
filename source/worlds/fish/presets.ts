import { type Preset, SCREENFUL, STARTER_SIZE } from '../world-kind.js';

export const presets: readonly Preset[] = [
  {
    name: 'fish',
    title: 'Fish',
    description: 'The classic case study: each fish swims to a random empty neighbour.',
    size: SCREENFUL,
    crowd: { fish: 26 },
  },
  {
    name: 'reef',
    title: 'Reef',
    description: 'Three species breed, die, and compete for the water.',
    size: SCREENFUL,
    settings: { rules: 'breeding' },
    crowd: { fish: 12, 'darter-fish': 8, 'slow-fish': 12 },
  },
  {
    name: 'sea',
    title: 'Empty sea',
    description: 'Open water under the classic rules, to stock as you like.',
    size: STARTER_SIZE,
  },
];
