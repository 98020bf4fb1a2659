// The questions that every lab's judge asks, and the words for a wrong answer.
import { type Cell, isSameCell } from '../../engine/core/geometry.js';
import { withArticle } from '../../formats/wording.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellName } from '../../worlds/phrases.js';
import { cellTest, type GridState, named } from '../boards/grid-state.js';
import { colorName, heading } from '../boards/look-words.js';
import type { Answer, QuestionPhase } from './answers.js';
import type { Turn, Verdict } from './turn.js';

export interface RightCells {
  /** The cells that must be in the answer, in any order. */
  readonly needed: (board: GridState) => readonly Cell[];
  /** Others that may be. */
  readonly optional?: (board: GridState) => readonly Cell[];
  /** What should be returned, in words. */
  readonly rule: string;
}

export function compareAnswer(
  { answers }: Turn,
  method: QuestionPhase,
  wanted: RightCells,
): Verdict {
  const answer = answers[method];
  const fault = answer && faultIn(answer, wanted);
  return fault === undefined
    ? undefined
    : { method, text: `${fault}, but should return ${wanted.rule}.` };
}

export function faultIn({ board, cells, oddity }: Answer, wanted: RightCells): string | undefined {
  if (oddity !== undefined) return `returned ${oddity}`;
  if (cells === null) return 'returned no list';
  const needed = wanted.needed(board);
  const isAllowed = cellTest([...needed, ...(wanted.optional?.(board) ?? [])]);
  const extra = cells.find((cell) => !isAllowed(cell));
  if (extra) return `included ${board.describe(extra)}`;
  const isListed = cellTest(cells);
  const missing = needed.find((cell) => !isListed(cell));
  return missing && `left out ${board.describe(missing)}`;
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

export function kindOfActor({ actorType }: ActorView): string {
  return withArticle(actorType.type);
}
