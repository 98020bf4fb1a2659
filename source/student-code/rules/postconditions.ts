// What must hold after each of a Critter's five phases.
import { type Cell, isSameCell } from '../../engine/core/geometry.js';
import { Location } from '../../engine/gridworld/index.js';
import type { ActorView } from '../../worlds/actor-type.js';
import { type Change, hasChanged } from '../../worlds/grid/change-log.js';
import { lineageOf } from '../../worlds/grid/methods.js';
import { cellName } from '../../worlds/phrases.js';

/** A call of one phase that has just returned. */
export interface PhaseCall {
  readonly critter: object;
  /** As the call found it and as it left it; null when it was out of the grid. */
  readonly before: ActorView | null;
  readonly after: ActorView | null;
  /** A list is as it was before the call. */
  readonly argument: unknown;
  readonly result: unknown;
  readonly changes: readonly Change[];
}

/** How a rule was broken: by a change to some actor, or by what the critter did itself. */
export type Offence = Change | string;

interface Postcondition {
  readonly rule: string;
  offence(call: PhaseCall): Offence | undefined;
}

const noActorChanges: Postcondition = {
  rule: 'no actor may change',
  offence: ({ changes }) => changes.find(hasChanged),
};

const givesActors: Postcondition = {
  rule: 'it must return a list of actors',
  offence: ({ result }) => (isList(result) ? undefined : `returned ${shown(result)}`),
};

const givesLocations: Postcondition = {
  rule: 'it must return a list of locations',
  offence: ({ result }) =>
    result === null || isList(result) ? undefined : `returned ${shown(result)}`,
};

const onlyListedActorsChange: Postcondition = {
  rule: 'only the critter and the actors in its list may change',
  offence({ critter, argument, changes }) {
    const others = changes.filter(
      (change) => change.actor !== critter && change.before !== null && hasChanged(change),
    );
    if (others.length === 0) return undefined;
    const listed = new Set(itemsOf(argument));
    return others.find(({ actor }) => !listed.has(actor));
  },
};

const staysWhereItIs: Postcondition = {
  rule: 'the critter must stay where it is',
  offence({ critter, before, after, changes }) {
    if (isAt(before, after) || (after === null && isDementor(critter))) return undefined;
    return changes.find(({ actor }) => actor === critter);
  },
};

const choosesAnOfferedCell: Postcondition = {
  rule: "the result must be one of the locations given, the critter's own, or null",
  offence({ before, argument, result }) {
    if (result === null) return undefined;
    const isAllowed =
      result instanceof Location &&
      (isAt(before, result) || itemsOf(argument).some((cell) => result.equals(cell as Location)));
    return isAllowed ? undefined : `returned ${shown(result)}`;
  },
};

const arrives: Postcondition = {
  rule: 'the critter must end at the location given, or out of the grid for null',
  offence({ critter, before, after, argument, changes }) {
    const destination = argument instanceof Location ? argument : null;
    const wasRemoved = changes.some(({ actor, hasLeft }) => actor === critter && hasLeft);
    if (isAt(after, destination) || (destination === null && wasRemoved)) return undefined;
    if (isAt(before, after) && isDementor(critter)) return undefined;
    const end = after === null ? 'out of the grid' : `at ${cellName(after)}`;
    return `was given ${shown(argument)} and ended ${end}`;
  },
};

const onlyItsTwoCellsChange: Postcondition = {
  rule: "only actors at the critter's old and new cells may change",
  offence({ critter, before, after, argument, changes }) {
    const others = changes.filter(({ actor }) => actor !== critter);
    if (others.length === 0) return undefined;
    const cells = [before, argument instanceof Location ? argument : null, after];
    const isNear = (change: Change): boolean =>
      cells.some((cell) => cell !== null && isAt(change.before ?? change.after, cell));
    const removed = changes.filter((change) => change.hasLeft && isNear(change));
    // Some phoenixes come back as a new object.
    const isRebirth = ({ before, after }: Change): boolean =>
      before === null && removed.some((change) => change.before?.actorType === after?.actorType);
    return others.find((change) => hasChanged(change) && !isNear(change) && !isRebirth(change));
  },
};

export const POSTCONDITIONS: Readonly<Record<string, readonly Postcondition[]>> = {
  getActors: [noActorChanges, givesActors],
  processActors: [onlyListedActorsChange, staysWhereItIs],
  getMoveLocations: [noActorChanges, givesLocations],
  selectMoveLocation: [choosesAnOfferedCell, noActorChanges],
  makeMove: [arrives, onlyItsTwoCellsChange],
};

export const WAIVED_FOR_DEMENTORS = [staysWhereItIs.rule, arrives.rule];

/** Its lab has it leave the grid in `processActors`, and stay put in `makeMove`. */
function isDementor(critter: object): boolean {
  return lineageOf(critter).includes('Dementor');
}

/** Null stands for out of the grid. */
function isAt(a: Cell | null, b: Cell | null): boolean {
  return a === null || b === null ? a === b : isSameCell(a, b);
}

export function isList(value: unknown): value is readonly unknown[] | ReadonlySet<unknown> {
  return Array.isArray(value) || value instanceof Set;
}

function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function shown(value: unknown): string {
  if (value instanceof Location) return cellName(value);
  if (value === undefined) return 'nothing';
  if (typeof value !== 'object' || value === null) return String(value);
  return `an object of class ${lineageOf(value)[0] ?? 'Object'}`;
}
