import type { Keymap } from '../../kit/binding.js';
import type { SimulationController } from '../controller.js';

export function searchKeys(controller: SimulationController): Keymap {
  return [
    {
      keys: ['>', '<'],
      shownAs: '</>',
      label: 'until',
      description: 'Run back or on until…',
      commands: { '>': 'Run until something happens', '<': 'Run back until something happens' },
      run: (key) => {
        controller.until.way = key === '>' ? 'forwards' : 'backwards';
        controller.open('until');
      },
    },
    {
      keys: ['/'],
      label: 'log',
      description: 'Search the event log',
      run: () => controller.open('log'),
    },
  ];
}
