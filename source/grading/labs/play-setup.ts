import type { Cell, Size } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';
import { seededRandom } from '../../engine/core/seeds.js';
import { cellsIn } from '../boards/grid-state.js';
import type { Subject } from '../check/subjects.js';
import type { CritterPhase } from './answers.js';
import type { Help } from './help.js';
import type { Lab, Setup } from './lab.js';
import { type StandInClass, TestGrid } from './test-grid.js';
import type { Turn } from './turn.js';

/** A right answer fails a tally of up to 40 choices less than once in a thousand million times. */
export const SEEDS_FOR_CHANCE = 1000;

export interface SetupRun {
  readonly turns: readonly Turn[];
  /** What cut it short, and in which phase. */
  readonly fault?: { readonly error: unknown; readonly phase: CritterPhase | undefined };
}

/** Plays a setup once. With no subject, the built-in answer plays it. */
export function playSetup(
  subject: Subject | null,
  lab: Lab,
  setup: Setup,
  seed: number,
  help?: Help,
): SetupRun {
  const { map, origin, isShuffled, facing = 45 * seed, gives, script = oneTurn } = setup;
  const random = seededRandom(seed);
  const glyphs = map.flatMap((row) => row.split(' '));
  const size = { rows: map.length, cols: glyphs.length / map.length };
  const dealt = isShuffled ? shuffled(glyphs, random) : glyphs;
  const cells = cellsIn({ row: 0, col: 0, ...origin, ...size });
  const given = gives === undefined ? undefined : cells[dealt.indexOf(gives)];

  return playOn(subject, lab, { size: origin ? null : size, random, help }, (testGrid) => {
    if (gives && given) testGrid.add(gives, given);
    for (const [index, glyph] of dealt.entries()) {
      if (glyph !== '·' && glyph !== gives)
        testGrid.add(glyph, cells[index] as Cell, facing, given);
    }
    script(testGrid);
  });
}

/** Runs a script on an empty grid, with the user's file evaluated afresh. */
export function playOn(
  subject: Subject | null,
  lab: Lab,
  options: { readonly size: Size | null; readonly random: Random; readonly help?: Help },
  script: (testGrid: TestGrid) => void,
): SetupRun {
  if (subject === null) {
    const testGrid = new TestGrid({ ...options, labType: lab.type, StandIn: lab.BuiltIn });
    script(testGrid);
    return { turns: testGrid.turns };
  }
  const { code, Class } = subject;
  let testGrid: TestGrid | undefined;
  try {
    const found = code.evaluate(options.random).find((other) => other.class.name === Class.name);
    const StandIn = found?.class as StandInClass;
    const ready = new TestGrid({ ...options, labType: lab.type, StandIn });
    testGrid = ready;
    standingIn(StandIn, lab.BuiltIn, () => code.guard(options.random, () => script(ready)));
    return { turns: ready.turns };
  } catch (error) {
    return { turns: testGrid?.turns ?? [], fault: { error, phase: testGrid?.phase } };
  }
}

function oneTurn(testGrid: TestGrid): void {
  testGrid.takeTurns(1);
}

function shuffled(glyphs: readonly string[], random: Random): string[] {
  const deck = [...glyphs];
  return glyphs.flatMap(() => deck.splice(random.int(deck.length), 1));
}

/** Meanwhile `instanceof` takes the user's class for the built-in one, as a student may test either. */
function standingIn(StandIn: StandInClass, BuiltIn: Lab['BuiltIn'], work: () => void): void {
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
