// The keys of the simulation view. These tables drive the input, the footer and the help.
import { faster, slower } from '../../lab/session/speeds.js';
import type { Edit } from '../../worlds/world.js';
import type { Binding, Keymap } from '../kit/binding.js';
import type { Desk } from './desk.js';

export interface Exits {
  /** What Esc goes back to, for the footer. */
  readonly backLabel: string;
  readonly onBack: () => void;
  readonly onQuit: () => void;
}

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

export function keymapOf(desk: Desk, exits: Exits): Keymap {
  const quit: Binding = {
    keys: ['q'],
    description: 'Quit',
    run: () => desk.leave('quit', exits.onQuit),
  };
  if (desk.session.transport.progress) return [...replayKeys(desk), quit];
  if (desk.phase) return [...explanationKeys(desk), quit];
  if (desk.carried) return [...carryingKeys(desk), quit];
  return [
    ...timeKeys(desk),
    ...lookingKeys(desk),
    ...editKeys(desk),
    ...fileKeys(desk),
    escapeKey(desk, exits),
    quit,
  ];
}

function timeKeys(desk: Desk): Keymap {
  const { session, world } = desk;
  const { transport } = session;
  const hasEnded = world.ending !== null;
  const goAgain = (): void => {
    session.restart('new');
    transport.setRunning(true);
  };
  return [
    {
      keys: ['enter', 'space'],
      shownAs: 'enter',
      label: 'go again',
      description: 'Go again',
      enabled: hasEnded,
      run: goAgain,
    },
    {
      keys: ['space'],
      label: transport.isRunning ? 'pause' : 'run',
      description: 'Run or pause',
      run: () => transport.setRunning(!transport.isRunning),
    },
    ...stepKeys(desk),
    {
      keys: ['+', '=', '-'],
      shownAs: '+/-',
      label: 'speed',
      description: 'Faster or slower',
      run: (key) => transport.setSpeed((key === '-' ? slower : faster)(transport.speed)),
    },
    { keys: ['g'], description: 'Go to a step', run: () => desk.open('go-to') },
    { keys: ['r'], description: 'Restart', run: () => session.restart('same') },
    { keys: ['R'], description: 'Restart with a new seed', run: () => session.restart('new') },
  ];
}

function stepKeys({ session }: Desk): Keymap {
  const stepBy = (steps: number) => (): void =>
    session.transport.goTo((session.timeline.jump?.to ?? session.world.stepCount) + steps);
  return [
    {
      keys: ['n'],
      label: 'step',
      description: 'A step forward',
      enabled: session.world.ending === null,
      run: stepBy(1),
    },
    { keys: ['b'], label: 'back', description: 'A step back', run: stepBy(-1) },
  ];
}

function lookingKeys(desk: Desk): Keymap {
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

function cursorKeys(desk: Desk): Keymap {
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

function editKeys(desk: Desk): Keymap {
  const editKey = (
    key: string,
    action: Edit['action'],
    description: string,
    run: () => void,
  ): Binding => ({
    keys: [key],
    description,
    enabled: desk.world.edits.includes(action),
    run,
  });
  return [
    { ...editKey('a', 'add', 'Add an actor', () => desk.open('palette')), label: 'add' },
    editKey('x', 'erase', 'Erase the actor', () => desk.erase()),
    editKey('X', 'clear', 'Erase every actor', () => desk.session.edit({ action: 'clear' })),
    editKey('t', 'turn', 'Turn the actor', () => desk.turn()),
    editKey('m', 'move', 'Move the actor', () => desk.pickUp()),
    editKey('c', 'recolor', 'Recolour the actor', () => desk.chooseColor()),
    { keys: ['u'], description: 'Undo an edit', run: () => desk.undo() },
  ];
}

function fileKeys(desk: Desk): Keymap {
  return [
    {
      keys: ['w'],
      label: 'world',
      description: 'Size, seed and settings',
      run: () => desk.open('settings'),
    },
    { keys: ['s'], label: 'save', description: 'Save', run: () => desk.open('save') },
    {
      keys: ['o'],
      description: 'Open a file',
      run: () => desk.leave('open', () => desk.open('open')),
    },
  ];
}

/** Esc puts away what is in front, and only then leaves. */
function escapeKey(desk: Desk, { backLabel, onBack }: Exits): Binding {
  const putAway = (): void => {
    if (desk.session.problem) desk.session.show(null);
    else desk.showsChart = false;
  };
  return desk.session.problem || desk.showsChart
    ? { keys: ['esc'], label: 'close', description: 'Close', run: putAway }
    : {
        keys: ['esc'],
        label: backLabel,
        description: 'Go back',
        run: () => desk.leave('leave', onBack),
      };
}

function replayKeys(desk: Desk): Keymap {
  const run = (): void => desk.session.transport.cancel();
  return [
    ...stepKeys(desk),
    {
      keys: ['esc', 'space'],
      shownAs: 'esc',
      label: 'cancel',
      description: 'Cancel the jump',
      run,
    },
  ];
}

function explanationKeys(desk: Desk): Keymap {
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

function carryingKeys(desk: Desk): Keymap {
  const putBack = (): void => {
    desk.carried = null;
  };
  return [
    {
      keys: ['enter', 'm'],
      shownAs: 'enter',
      label: 'drop',
      description: 'Put it here',
      run: () => desk.drop(),
    },
    ...cursorKeys(desk),
    { keys: ['esc'], label: 'cancel', description: 'Leave it where it was', run: putBack },
  ];
}
