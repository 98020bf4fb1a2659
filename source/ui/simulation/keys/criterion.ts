import type { Binding } from '../../kit/binding.js';
import type { SimulationController } from '../controller.js';
import { gradableClasses } from '../criterion-scene.js';

export function criterionKey(controller: SimulationController): Binding {
  return {
    keys: ['A'],
    description: 'Add scene to an assignment',
    run() {
      if (gradableClasses(controller.session.timeline).size > 0) controller.open('criterion');
      else controller.say('A criterion needs an actor of your solution; bring that with --load.');
    },
  };
}
