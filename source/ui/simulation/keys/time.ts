import { faster, slower } from '../../../playback/speeds.js';
import type { Keymap } from '../../kit/binding.js';
import type { Desk } from '../controller.js';

export function timeKeys(desk: Desk): Keymap {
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

export function replayKeys(desk: Desk): Keymap {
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
