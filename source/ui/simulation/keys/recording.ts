import type { Binding } from '../../kit/binding.js';
import type { SimulationController } from '../controller.js';

export function recordKey(controller: SimulationController): Binding {
  return {
    keys: ['E'],
    description: 'Export the run as a GIF',
    run: () => controller.open('record'),
  };
}
