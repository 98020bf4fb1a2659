import type { Runtime } from '../student-code/runtime.js';
import { Overtime, withTimeLimit } from '../student-code/watchdog.js';
import type { World } from '../worlds/world.js';

const LONGEST_STEP_MS = 8000;
/** No step of a world this small comes near the limit, so it is spared the cost of watching. */
const SMALL = { population: 2000, cells: 10_000 };

/**
 * A step cannot be interrupted by a key, and some would take hours: a million fish in a linked
 * list, say. This runtime stops such a step. One with users' code has its own limit.
 */
export function timeLimited(runtime: Runtime): Runtime {
  if (runtime.hasUserCode) return runtime;
  return {
    ...runtime,
    guard(world, work) {
      try {
        return isSmall(world) ? work() : withTimeLimit(LONGEST_STEP_MS, 0, work);
      } catch (error) {
        if (!(error instanceof Overtime)) throw error;
        throw new Error(
          'That was taking too long to watch, so it was stopped. The run command has no time limit.',
        );
      }
    },
  };
}

function isSmall({ population, size }: World): boolean {
  return population <= SMALL.population && (size === null || size.rows * size.cols <= SMALL.cells);
}
