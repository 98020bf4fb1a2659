import { type BuiltInWorld, builtInWorlds } from '../../worlds/catalogue.js';

/** The worlds on the first page. The rest are under "More worlds". */
const FEATURED = ['walk', 'circus', 'fish'];

export type OtherScreen = 'game' | 'experiments';

export interface MenuEntry {
  readonly label: string;
  readonly description: string;
  readonly target: BuiltInWorld | OtherScreen | 'more' | 'open' | 'recover' | 'back' | 'quit';
}

function worldEntry(world: BuiltInWorld): MenuEntry {
  return { label: world.title, description: world.description, target: world };
}

/** Leads the first page, when there is any. */
export const UNSAVED_WORK: MenuEntry = {
  label: 'Unsaved work…',
  description: 'Edits that a Ctrl-C, a closed terminal or a crash cut off.',
  target: 'recover',
};

export const FIRST_PAGE: readonly MenuEntry[] = [
  ...builtInWorlds.filter(({ name }) => FEATURED.includes(name)).map(worldEntry),
  {
    label: 'Tic-tac-toe',
    description: 'Play a friend or a strategy, or watch two strategies play.',
    target: 'game',
  },
  {
    label: 'More worlds…',
    description: 'Each lab critter on its own stage, a reef, and empty worlds to fill.',
    target: 'more',
  },
  {
    label: 'Experiments',
    description: 'Thousands of runs, charted as they finish, beside the exact answer.',
    target: 'experiments',
  },
  {
    label: 'Open a file…',
    description: 'A saved world, or a fish data file from the case study.',
    target: 'open',
  },
  { label: 'Quit', description: 'Back to your shell.', target: 'quit' },
];

export const MORE_WORLDS: readonly MenuEntry[] = [
  ...builtInWorlds.filter(({ name }) => !FEATURED.includes(name)).map(worldEntry),
  { label: 'Back', description: 'To the first page.', target: 'back' },
];
