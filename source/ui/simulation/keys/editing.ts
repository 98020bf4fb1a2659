import type { Edit } from '../../../worlds/world.js';
import type { Binding, Keymap } from '../../kit/binding.js';
import type { Desk } from '../controller.js';
import { cursorKeys } from './looking.js';

export function editKeys(desk: Desk): Keymap {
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

export function carryingKeys(desk: Desk): Keymap {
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

export function fileKeys(desk: Desk): Keymap {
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
