import type { Fish } from '../../engine/fish/index.js';
import { Placement } from '../../engine/fish/placement.js';
import { Mistake } from '../../worlds/violation.js';

/** Lets a fish act, and makes sure that the environment has heard of its move. */
export function checkedFishTurn(fish: Fish): void {
  fish.act();
  const claimed = Placement.takeRequest(fish);
  if (claimed.equals(fish.position)) return;
  const { name } = fish.constructor;
  throw new Mistake(
    name,
    'position',
    `${name} set its position to ${claimed} without telling the environment; use moveTo(), ` +
      'or call environment.update(oldPosition, this) afterwards.',
  );
}
