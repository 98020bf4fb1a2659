import type { Environment } from './environment.js';
import type { Fish } from './fish.js';

/** Makes time pass in an environment. */
export class Simulation {
  /**
   * Lists the fish once, then lets each act, so that the newborn wait for the next step.
   * To watch the turns, pass a function that calls `act()` itself.
   */
  step(environment: Environment, giveTurn: (fish: Fish) => void = act): void {
    for (const fish of environment.allFish()) {
      if (fish.isInEnvironment()) giveTurn(fish);
    }
  }

  run(environment: Environment, steps: number): void {
    for (let step = 0; step < steps; step++) this.step(environment);
  }
}

function act(fish: Fish): void {
  fish.act();
}
