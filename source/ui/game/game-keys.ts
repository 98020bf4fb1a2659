import { MOVE_FORMS } from '../../formats/tic-tac-toe/move.js';
import type { Keymap } from '../kit/binding.js';
import type { GameController } from './game-controller.js';

interface GameActions {
  /** Makes a change to the controller, and shows it. */
  readonly act: (change: () => void) => void;
  readonly submit: () => void;
  readonly clear: () => void;
  readonly onBack: () => void;
}

const STEPS: Readonly<Record<string, readonly [rows: number, cols: number]>> = {
  left: [0, -1],
  up: [-1, 0],
  down: [1, 0],
  right: [0, 1],
};

const WORDS: Keymap = [
  {
    keys: [],
    shownAs: 'type',
    label: 'undo, hint, again or quit',
    description: `A move: ${MOVE_FORMS}`,
  },
  { keys: [], shownAs: 'undo', description: 'Take back your last move' },
  { keys: [], shownAs: 'hint', description: "Show each square's value under best play" },
  { keys: [], shownAs: 'again', description: 'Start the next game' },
  { keys: [], shownAs: 'quit', description: 'Leave the program' },
];

export function gameKeys(controller: GameController, text: string, actions: GameActions): Keymap {
  const { act, submit, clear, onBack } = actions;
  if (text !== '') {
    return [
      ...WORDS,
      { keys: ['enter'], label: 'send', description: 'Send what is typed', run: submit },
      { keys: ['esc'], label: 'clear', description: 'Clear the field', run: clear },
    ];
  }
  return [
    ...WORDS,
    {
      keys: Object.keys(STEPS),
      label: 'pick',
      description: 'Pick a square, or click one',
      enabled: controller.isPersonsTurn,
      run: (key) => act(() => controller.moveCursor(...(STEPS[key] ?? [0, 0]))),
    },
    ...enterKey(controller, act),
    { keys: ['esc'], label: 'back', description: 'Go back', run: onBack },
  ];
}

function enterKey(controller: GameController, act: GameActions['act']): Keymap {
  const enter = (label: string, description: string, change: () => void): Keymap => [
    { keys: ['enter'], label, description, run: () => act(change) },
  ];
  if (controller.isPersonsTurn) {
    return enter('play', 'Play the picked square', () => controller.pick(controller.cursor));
  }
  if (controller.isWatching) {
    return enter(controller.isPaused ? 'resume' : 'pause', 'Pause or resume', () => {
      controller.isPaused = !controller.isPaused;
    });
  }
  return enter('again', 'Start the next game', () => controller.submit('again'));
}
