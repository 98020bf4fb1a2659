import { type Cell, isSameCell } from '../../engine/core/geometry.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { cellsAround, cellsIn, type GridState, isAmong, isBug, named } from '../grid-state.js';
import {
  colorName,
  compareAnswer,
  compareBystanders,
  compareMove,
  heading,
  kindOfActor,
  wentTo,
} from './comparisons.js';
import type { Verdict } from './lab.js';
import type { Turn } from './test-grid.js';

const REACH = 5;

export function judgeWizard(turn: Turn): Verdict {
  const neighbors = turn.before.actorsIn(cellsAround(turn.self));
  return (
    compareAnswer(turn, 'getActors', { needed: () => neighbors, rule: 'all of its neighbours' }) ??
    judgeSpells(turn, neighbors) ??
    judgeTeleport(turn)
  );
}

function judgeSpells(turn: Turn, neighbors: readonly ActorView[]): Verdict {
  const board = turn.answers.getMoveLocations?.board ?? turn.after;
  for (const neighbor of neighbors) {
    const text = judgeSpell(neighbor, board.at(neighbor));
    if (text) return { method: 'processActors', text };
  }
  const originals = neighbors.filter((neighbor) => productOf(neighbor) !== null);
  return compareBystanders(turn, [...originals, ...board.actorsIn(originals)]);
}

function judgeSpell(original: ActorView, product: ActorView | undefined): string | undefined {
  const wanted = productOf(original);
  const isUntouched = product?.id === original.id;
  let deed = `removed ${named(original)}`;
  if (isUntouched) deed = `left ${named(original)} as it was`;
  else if (product) deed = `turned ${named(original)} into ${kindOfActor(product)}`;

  if (wanted === null) return isUntouched ? undefined : `${deed}, but should leave it alone.`;
  if (product?.actorType.type !== wanted || product.actorType.isUsers) {
    return `${deed}, but should turn it into a plain ${wanted}.`;
  }
  if (product.color !== original.color) {
    return `${deed} of colour ${colorName(product)}, but should keep the colour ${colorName(original)}.`;
  }
  if (product.direction === original.direction) return undefined;
  return `${deed} that faces ${heading(product)}, but should keep the direction, ${heading(original)}.`;
}

function productOf(actor: ActorView): string | null {
  const { type } = actor.actorType;
  if (type === 'wizard' || type === 'actor') return null;
  if (isBug(actor)) return 'flower';
  if (type === 'rock') return 'bug';
  return type === 'flower' ? 'critter' : 'rock';
}

function judgeTeleport(turn: Turn): Verdict {
  const { self, after } = turn;
  const rule = after.size
    ? 'every empty cell of the grid'
    : `the empty cells within ${REACH} rows and ${REACH} columns`;
  const inReach = cellsIn(after.extent(self, REACH));
  const emptyCells = (board: GridState): Cell[] => inReach.filter((cell) => board.isEmpty(cell));
  return (
    compareAnswer(turn, 'getMoveLocations', { needed: emptyCells, rule }) ??
    compareMove(turn, (now) => {
      const hasStayed = isSameCell(self, now);
      const isAllowed = hasStayed ? emptyCells(after).length === 0 : isAmong(now, inReach);
      if (!isAllowed)
        return `${wentTo(self, now)}, but it should teleport to an empty cell in reach.`;
      if (now.direction === self.direction) return undefined;
      return `turned it from ${heading(self)} to ${heading(now)}, but it should keep its direction.`;
    })
  );
}
