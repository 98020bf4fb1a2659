import type { Random } from '../../engine/core/random.js';
import { seededRandom } from '../../engine/core/seeds.js';
import type { Actor } from '../../engine/gridworld/index.js';
import { cellsIn } from '../grid-state.js';
import type { Subject } from '../subjects.js';
import type { Lab, Setup } from './lab.js';
import type { Turn } from './test-grid.js';
import { TestGrid } from './test-grid.js';

interface Performance {
  readonly turns: readonly Turn[];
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
  const turns: Turn[] = [];
  try {
    const found = code.evaluate(random).find((other) => other.class.name === Class.name);
    const StandIn = found?.class as new () => Actor;
    const testGrid = new TestGrid(lab.type, StandIn, isUnbounded ? null : size, random, turns);
    standingIn(StandIn, lab.BuiltIn, () =>
      code.guard(random, () => {
        for (const [index, cell] of cellsIn({ row: 0, col: 0, ...size }).entries()) {
          testGrid.add(dealt[index] as string, cell, facing);
        }
        script(testGrid);
      }),
    );
    return { turns };
  } catch (error) {
    return { turns, error };
  }
}

function oneTurn(testGrid: TestGrid): void {
  testGrid.turns(1);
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
