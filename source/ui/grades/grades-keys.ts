import type { Keymap } from '../kit/binding.js';
import { MOVES } from '../kit/binding.js';
import type { Gradebook } from './gradebook.js';

const PAGE = 10;
const SCROLL = 4;
const JUMPS: Readonly<Record<string, number>> = {
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

interface GradesActions {
  readonly onWatch: () => void;
  readonly onQuit: () => void;
}

export function gradesKeys(book: Gradebook, { onWatch, onQuit }: GradesActions): Keymap {
  return [
    {
      keys: ['enter'],
      label: 'watch',
      description: "Play the student's world beside the solution's",
      enabled: book.failure?.replay !== undefined,
      run: onWatch,
    },
    {
      keys: ['tab', 'shift+tab'],
      shownAs: 'tab',
      label: 'next failure',
      description: 'Jump to the next failure',
      commands: { tab: 'The next failure', 'shift+tab': 'The previous failure' },
      run: (key) => book.jumpToFailure(key === 'tab' ? 1 : -1),
    },
    {
      keys: Object.keys(MOVES),
      shownAs: '↑↓←→',
      label: 'choose',
      description: 'Choose a student and a criterion (also hjkl)',
      commands: {
        down: 'The next student',
        up: 'The previous student',
        right: 'The next criterion',
        left: 'The previous criterion',
      },
      run(key) {
        const [rows, columns] = MOVES[key] ?? [0, 0];
        book.moveTo(book.row + rows, book.column + columns);
      },
    },
    {
      keys: Object.keys(JUMPS),
      shownAs: 'home end',
      description: 'The first or last student',
      commands: { home: 'The first student', end: 'The last student' },
      run: (key) => book.moveTo(book.row + (JUMPS[key] ?? 0), book.column),
    },
    {
      keys: ['s'],
      label: 'sort',
      description: `Sort by ${book.order === 'score' ? 'name' : 'score'}`,
      run: () => book.switchOrder(),
    },
    {
      keys: ['J', 'K', 'shift+down', 'shift+up'],
      shownAs: 'J/K',
      label: 'scroll',
      description: 'Scroll the reason',
      commands: { J: 'Scroll the reason down', K: 'Scroll the reason up' },
      run(key) {
        book.scrolled += key === 'J' || key === 'shift+down' ? SCROLL : -SCROLL;
      },
    },
    { keys: ['q'], label: 'quit', description: 'Quit', run: onQuit },
  ];
}
