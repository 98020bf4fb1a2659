import { contains, isSameCell } from '../../engine/core/geometry.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellsAround, cellsIn, isBug, named } from '../boards/grid-state.js';
import { colorName, heading } from '../boards/look-words.js';
import {
  compareAnswer,
  compareBystanders,
  compareMove,
  kindOfActor,
  type RightCells,
  wentTo,
} from './comparisons.js';
import type { Turn, Verdict } from './turn.js';

const REACH = 5;

/** A neighbour, and what stood in its cell once the wizard had dealt with it. */
interface Spell {
  readonly original: ActorView;
  readonly product: ActorView | undefined;
}

export function judgeWizard(turn: Turn): Verdict {
  return (
    judgeSight(turn) ??
    judgeProducts(turn) ??
    judgeColors(turn) ??
    judgeDirections(turn) ??
    judgeOthers(turn) ??
    judgeReach(turn) ??
    judgeTeleport(turn)
  );
}

export function neighbors(self: ActorView): RightCells {
  return { needed: (board) => board.actorsIn(cellsAround(self)), rule: 'all of its neighbours' };
}

export function cellsInReach(self: ActorView): RightCells {
  return {
    needed: (board) => cellsIn(board.extent(self, REACH)).filter((cell) => board.isEmpty(cell)),
    rule: `every empty cell of the grid or, if that is unbounded, those within ${REACH} rows and ${REACH} columns`,
  };
}

export function judgeSight(turn: Turn): Verdict {
  return compareAnswer(turn, 'getActors', neighbors(turn.self));
}

export function judgeProducts(turn: Turn): Verdict {
  return firstFault(spellsDue(turn), (spell) => {
    const wanted = productOf(spell.original);
    const isRight = spell.product?.actorType.type === wanted && !isUntouched(spell);
    return isRight ? undefined : `, but should turn it into a plain ${wanted}.`;
  });
}

export function judgeColors(turn: Turn): Verdict {
  return firstFault(spellsCast(turn), ({ original, product = original }) =>
    product.color === original.color
      ? undefined
      : ` of colour ${colorName(product)}, but should keep the colour ${colorName(original)}.`,
  );
}

export function judgeDirections(turn: Turn): Verdict {
  return firstFault(spellsCast(turn), ({ original, product = original }) =>
    product.direction === original.direction
      ? undefined
      : ` that faces ${heading(product)}, but should keep the direction, ${heading(original)}.`,
  );
}

/** Those whom no spell touches: wizards, plain actors, and anyone further away. */
export function judgeOthers(turn: Turn): Verdict {
  const immune = spellsOf(turn).filter(({ original }) => productOf(original) === null);
  const involved = spellsDue(turn).flatMap(({ original, product }) => [
    original,
    product ?? original,
  ]);
  return (
    firstFault(immune, (spell) =>
      isUntouched(spell) ? undefined : ', but should leave it alone.',
    ) ?? compareBystanders(turn, involved)
  );
}

export function judgeReach(turn: Turn): Verdict {
  return compareAnswer(turn, 'getMoveLocations', cellsInReach(turn.self));
}

export function judgeTeleport(turn: Turn): Verdict {
  const { self, after } = turn;
  return compareMove(turn, (now) => {
    const isAllowed = isSameCell(self, now)
      ? cellsInReach(self).needed(after).length === 0
      : contains(after.extent(self, REACH), now);
    if (!isAllowed)
      return `${wentTo(self, now)}, but it should teleport to an empty cell in reach.`;
    if (now.direction === self.direction) return undefined;
    return `turned it from ${heading(self)} to ${heading(now)}, but it should keep its direction.`;
  });
}

/** Those that left something new, whether or not it is of the right type. */
export function spellsCast(turn: Turn): Spell[] {
  return spellsDue(turn).filter(
    (spell) => spell.product && spell.product.id !== turn.self.id && !isUntouched(spell),
  );
}

export function hasTouchedAnyone(turn: Turn): boolean {
  return !spellsDue(turn).every(isUntouched);
}

function spellsDue(turn: Turn): Spell[] {
  return spellsOf(turn).filter(({ original }) => productOf(original) !== null);
}

function spellsOf({ self, before, after, answers }: Turn): Spell[] {
  const board = answers.getMoveLocations?.board ?? after;
  return before
    .actorsIn(cellsAround(self))
    .map((original) => ({ original, product: board.at(original) }));
}

function isUntouched({ original, product }: Spell): boolean {
  return product?.id === original.id;
}

/** `faultIn` gives the end of a sentence that begins with what was done. */
function firstFault(
  spells: readonly Spell[],
  faultIn: (spell: Spell) => string | undefined,
): Verdict {
  for (const spell of spells) {
    const fault = faultIn(spell);
    if (fault) return { method: 'processActors', text: deedOf(spell) + fault };
  }
  return undefined;
}

function deedOf(spell: Spell): string {
  const { original, product } = spell;
  if (isUntouched(spell)) return `left ${named(original)} as it was`;
  return product
    ? `turned ${named(original)} into ${kindOfActor(product)}`
    : `removed ${named(original)}`;
}

function productOf(actor: ActorView): string | null {
  const { type } = actor.actorType;
  if (type === 'wizard' || type === 'actor') return null;
  if (isBug(actor)) return 'flower';
  if (type === 'rock') return 'bug';
  return type === 'flower' ? 'critter' : 'rock';
}
