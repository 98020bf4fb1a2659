import { faster, slower } from '../../../playback/speeds.js';
import type { Keymap } from '../../kit/binding.js';
import type { SimulationController } from '../controller.js';

export function timeKeys(controller: SimulationController): Keymap {
  const { session, world } = controller;
  const { player } = session;
  const hasEnded = world.ending !== null;
  const goAgain = (): void => {
    session.restart('new');
    player.setRunning(true);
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
      label: player.isRunning ? 'pause' : 'run',
      description: 'Run or pause',
      run: () => player.setRunning(!player.isRunning),
    },
    ...stepKeys(controller),
    {
      keys: ['+', '=', '-'],
      shownAs: '+/-',
      label: 'speed',
      description: 'Faster or slower',
      commands: { '+': 'Faster', '-': 'Slower' },
      run: (key) => player.setSpeed((key === '-' ? slower : faster)(player.speed)),
    },
    { keys: ['g'], description: 'Go to a step', run: () => controller.open('go-to') },
    { keys: ['r'], description: 'Restart', run: () => session.restart('same') },
    { keys: ['R'], description: 'Restart with a new seed', run: () => session.restart('new') },
  ];
}

export function replayKeys(controller: SimulationController): Keymap {
  const run = (): void => controller.session.player.cancel();
  return [
    ...stepKeys(controller),
    {
      keys: ['esc', 'space'],
      shownAs: 'esc',
      label: 'cancel',
      description: 'Cancel the jump or the search',
      run,
    },
  ];
}

function stepKeys({ session }: SimulationController): Keymap {
  const stepBy = (steps: number) => (): void =>
    session.player.goTo((session.timeline.jump?.to ?? session.world.stepCount) + steps);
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
