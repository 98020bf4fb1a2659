import type { Binding, Keymap } from '../../kit/binding.js';
import type { Desk } from '../controller.js';

const MOVES: Readonly<Record<string, readonly [rows: number, cols: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  k: [-1, 0],
  j: [1, 0],
  h: [0, -1],
  l: [0, 1],
};
const LEAPS = ['shift+up', 'shift+down', 'shift+left', 'shift+right', 'K', 'J', 'H', 'L'];
const LEAP = 10;

export function lookingKeys(desk: Desk): Keymap {
  return [
    {
      keys: ['e'],
      label: 'explain',
      description: "Explain the actor's next turn",
      run: () => desk.explain(),
    },
    {
      keys: ['tab', 'shift+tab'],
      shownAs: 'tab',
      label: 'next actor',
      description: 'Jump to the next actor',
      run: (key) => desk.jumpToActor(key === 'tab' ? 1 : -1),
    },
    ...cursorKeys(desk),
    { keys: ['f'], description: 'Follow the actor', run: () => desk.toggleFollow() },
    {
      keys: ['p'],
      label: 'chart',
      description: 'Population chart',
      run: () => {
        desk.showsChart = !desk.showsChart;
      },
    },
  ];
}

export function explanationKeys(desk: Desk): Keymap {
  const { session } = desk;
  const takeStep = (): void => {
    session.endExplanation();
    session.transport.goTo(session.world.stepCount + 1);
  };
  return [
    {
      keys: ['left', 'right', 'h', 'l', 'up', 'down', 'enter'],
      shownAs: '←→',
      label: 'phase',
      description: 'The phase before, or the next',
      run: (key) => desk.showPhase(['left', 'h', 'up'].includes(key) ? -1 : 1),
    },
    { keys: ['n'], label: 'take this step', description: 'Close, and step forward', run: takeStep },
    zoomKeys(desk),
    {
      keys: ['esc', 'e'],
      shownAs: 'esc',
      label: 'close',
      description: 'Close',
      run: () => session.endExplanation(),
    },
  ];
}

export function cursorKeys(desk: Desk): Keymap {
  const move = (key: string, cells: number): void => {
    const [rows, cols] = MOVES[key.replace('shift+', '').toLowerCase()] ?? [0, 0];
    desk.camera.moveBy(rows * cells, cols * cells, desk.world);
  };
  return [
    {
      keys: Object.keys(MOVES),
      shownAs: '↑↓←→ hjkl',
      description: 'Move the cursor',
      run: (key) => move(key, 1),
    },
    {
      keys: LEAPS,
      shownAs: 'HJKL',
      description: `Move it ${LEAP} at a time`,
      run: (key) => move(key, LEAP),
    },
    zoomKeys(desk),
  ];
}

function zoomKeys(desk: Desk): Binding {
  return {
    keys: ['z', 'Z'],
    shownAs: 'z/Z',
    label: 'zoom',
    description: 'Zoom in or out',
    run: (key) => desk.camera.zoomBy(key === 'z' ? 1 : -1, desk.world),
  };
}
