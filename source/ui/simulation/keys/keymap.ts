// The keys of the simulation view. This table drives the input, the footer and the help.
import type { Binding, Keymap } from '../../kit/binding.js';
import type { Desk } from '../controller.js';
import { carryingKeys, editKeys, fileKeys } from './editing.js';
import { explanationKeys, lookingKeys } from './looking.js';
import { replayKeys, timeKeys } from './time.js';

interface Exits {
  /** What Esc goes back to, for the footer. */
  readonly backLabel: string;
  readonly onBack: () => void;
  readonly onQuit: () => void;
}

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
