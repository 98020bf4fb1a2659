import type { Random } from '../../engine/core/random.js';
import { seededRandom } from '../../engine/core/seeds.js';
import type { Actor } from '../../engine/gridworld/index.js';
import { cellsIn } from '../grid-state.js';
import type { Subject } from '../subjects.js';
import type { Episode, Lab, Setup } from './lab.js';
import { Stage } from './test-grid.js';

interface Performance {
  readonly episodes: readonly Episode[];
  /** What cut it short. */
  readonly error?: unknown;
}

/** Plays a setup once, with the user's file evaluated afresh. */
export function perform(
  { code, Class }: Subject,
  lab: Lab,
  setup: Setup,
  seed: number,
): Performance {
  const { map, isUnbounded, isShuffled, facing = 45 * seed, script = oneTurn } = setup;
  const random = seededRandom(seed);
  const glyphs = map.flatMap((row) => row.split(' '));
  const size = { rows: map.length, cols: glyphs.length / map.length };
  const dealt = isShuffled ? shuffled(glyphs, random) : glyphs;
  const episodes: Episode[] = [];
  try {
    const found = code.evaluate(random).find((other) => other.class.name === Class.name);
    const StandIn = found?.class as new () => Actor;
    const stage = new Stage(lab, StandIn, isUnbounded ? null : size, random, episodes);
    standingIn(StandIn, lab.BuiltIn, () =>
      code.guard(random, () => {
        for (const [index, cell] of cellsIn({ row: 0, col: 0, ...size }).entries()) {
          stage.add(dealt[index] as string, cell, facing);
        }
        script(stage);
      }),
    );
    return { episodes };
  } catch (error) {
    return { episodes, error };
  }
}

function oneTurn(stage: Stage): void {
  stage.turns(1);
}

function shuffled(glyphs: readonly string[], random: Random): string[] {
  const deck = [...glyphs];
  return glyphs.flatMap(() => deck.splice(random.int(deck.length), 1));
}

/** Meanwhile `instanceof` takes the user's class for the built-in one, as a student may test either. */
function standingIn(StandIn: new () => Actor, BuiltIn: Lab['BuiltIn'], work: () => void): void {
  Object.defineProperty(BuiltIn, Symbol.hasInstance, {
    value: (value: unknown) => value instanceof StandIn,
    configurable: true,
  });
  try {
    work();
  } finally {
    Reflect.deleteProperty(BuiltIn, Symbol.hasInstance);
  }
}
