// The questions that every lab's judge asks, and the words for a wrong answer.
import { type Cell, isSameCell } from '../../engine/core/geometry.js';
import { withArticle } from '../../formats/wording.js';
import { hexOf } from '../../worlds/actor-fields.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellName, directionName } from '../../worlds/phrases.js';
import { type GridState, isAmong, named } from '../grid-state.js';
import type { QuestionPhase } from './answers.js';
import type { Verdict } from './lab.js';
import type { Turn } from './test-grid.js';

interface Wanted {
  /** The cells that must be in the answer, in any order. */
  readonly needed: (board: GridState) => readonly Cell[];
  /** Others that may be. */
  readonly optional?: readonly Cell[];
  /** What should be returned, in words. */
  readonly rule: string;
}

export function compareAnswer({ answers }: Turn, method: QuestionPhase, wanted: Wanted): Verdict {
  const answer = answers[method];
  if (answer === undefined) return undefined;
  const { board, cells, oddity } = answer;
  const wrong = (what: string): Verdict => ({
    method,
    text: `${what}, but should return ${wanted.rule}.`,
  });
  if (oddity !== undefined) return wrong(`returned ${oddity}`);
  if (cells === null) return wrong('returned no list');
  const needed = wanted.needed(board);
  const allowed = [...needed, ...(wanted.optional ?? [])];
  const extra = cells.find((cell) => !isAmong(cell, allowed));
  if (extra) return wrong(`included ${board.describe(extra)}`);
  const missing = needed.find((cell) => !isAmong(cell, cells));
  return missing && wrong(`left out ${board.describe(missing)}`);
}

/** Nobody came, went or changed, but for the critter itself and those that the rules name. */
export function compareBystanders(
  { self, before, after, answers }: Turn,
  involved: readonly ActorView[],
  method?: string,
): Verdict {
  const isBystander = ({ id }: ActorView): boolean =>
    id !== self.id && involved.every((other) => other.id !== id);
  const disturbanceBy = (later: GridState): string | undefined => {
    for (const actor of before.actorViews.filter(isBystander)) {
      const change = describeChange(actor, later.find(actor));
      if (change) return `${change}, but should leave it alone.`;
    }
    const newcomer = later.actorViews.find((actor) => isBystander(actor) && !before.find(actor));
    return newcomer && `added ${named(newcomer)}, which should not be there.`;
  };
  const text = disturbanceBy(after);
  if (text === undefined) return undefined;
  const midway = answers.getMoveLocations?.board;
  const phase = midway && !disturbanceBy(midway) ? 'makeMove' : 'processActors';
  return { method: method ?? phase, text };
}

/** What was done to an actor, such as `removed the bug at (0, 1)`. */
export function describeChange(was: ActorView, now: ActorView | undefined): string | undefined {
  if (now === undefined) return `removed ${named(was)}`;
  if (!isSameCell(was, now)) return `moved ${named(was)} to ${cellName(now)}`;
  return describeNewLook(was, now);
}

export function describeNewLook(was: ActorView, now: ActorView): string | undefined {
  if (was.direction !== now.direction) {
    return `turned ${named(was)} from ${heading(was)} to ${heading(now)}`;
  }
  if (was.color === now.color) return undefined;
  return `changed the colour of ${named(was)} from ${colorName(was)} to ${colorName(now)}`;
}

/** It is still on the grid and has kept its colour, and `judgeMove` likes where it is. */
export function compareMove(
  { self, after }: Turn,
  judgeMove: (now: ActorView) => string | undefined,
): Verdict {
  const now = after.find(self);
  let text = now ? judgeMove(now) : 'took it off the grid, but it should stay on.';
  if (now && now.color !== self.color) text ??= 'changed its colour, which it should keep.';
  return text === undefined ? undefined : { method: 'makeMove', text };
}

export function wentTo(self: ActorView, now: Cell): string {
  return isSameCell(self, now) ? `left it at ${cellName(now)}` : `moved it to ${cellName(now)}`;
}

export function heading({ direction }: Pick<ActorView, 'direction'>): string {
  const degrees = direction ?? 0;
  return degrees % 45 === 0 ? directionName(degrees) : `${degrees} degrees`;
}

export function colorName({ color }: ActorView): string {
  return hexOf(color) ?? 'null';
}

export function kindOfActor({ actorType }: ActorView): string {
  return withArticle(actorType.type);
}
