import { isSameCell } from '../../engine/core/geometry.js';
import type { Observer } from '../../engine/core/observer.js';
import type { ActorView } from '../actor-type.js';

/** What became of one actor. It has no `before` if it is new, and no `after` if it is gone. */
export interface Change<Actor = unknown> {
  readonly actor: Actor;
  readonly before: ActorView | null;
  readonly after: ActorView | null;
  /** Whether it was taken out along the way, even if it came back. */
  readonly hasLeft: boolean;
}

/** Notes how each actor looked before it changed, so its cost follows the changes alone. */
export class ChangeLog<Actor> implements Observer<Actor> {
  readonly #look: (actor: Actor) => ActorView | null;
  readonly #before = new Map<Actor, ActorView | null>();
  readonly #leavers = new Set<Actor>();

  constructor(look: (actor: Actor) => ActorView | null) {
    this.#look = look;
  }

  willChange(actor: Actor): void {
    if (!this.#before.has(actor)) this.#before.set(actor, this.#look(actor));
  }

  willLeave(actor: Actor): void {
    this.willChange(actor);
    this.#leavers.add(actor);
  }

  /** For an actor that began to change before the log did. */
  hasBeen(actor: Actor, before: ActorView | null): void {
    this.#before.set(actor, before);
  }

  /** The changes since the last call. */
  drain(): Change<Actor>[] {
    if (this.#before.size === 0) return [];
    const changes: Change<Actor>[] = [];
    for (const [actor, before] of this.#before) {
      const change = { actor, before, after: this.#look(actor), hasLeft: this.#leavers.has(actor) };
      if (isWorthTelling(change)) changes.push(change);
    }
    this.#before.clear();
    this.#leavers.clear();
    return changes;
  }
}

export function isWorthTelling(change: Change): boolean {
  return hasChanged(change) || (change.hasLeft && change.before !== null);
}

/** False for an actor that was taken out and put back just as it was. */
export function hasChanged({ before, after }: Change): boolean {
  if (before === null || after === null) return before !== after;
  const looksTheSame = before.direction === after.direction && before.color === after.color;
  return !looksTheSame || !isSameCell(before, after);
}
