import { type Area, type Cell, compareRowMajor } from '../../engine/core/geometry.js';
import type { Observer } from '../../engine/core/observer.js';
import type { ActorType, ActorView } from '../actor-type.js';
import type { Stats } from '../world.js';
import type { ActorTypes } from './actor-types.js';
import type { Acting, GridAdapter } from './grid-adapter.js';

/** Makes the actors of students' classes. */
interface ActorMaker<Actor> {
  make(type: ActorType<Actor>, args: readonly unknown[]): Actor;
}

/**
 * Answers questions about who is where. It lists the grid once between changes, so drawing a
 * frame never searches a slow storage, nor runs a user's.
 */
export class ActorIndex<Actor extends Acting> {
  readonly adapter: GridAdapter<Actor>;
  readonly actorTypes: ActorTypes<Actor>;
  readonly ruleChecker: ActorMaker<Actor> | null;
  #actors: Actor[] | null = null;
  #observer: Observer<Actor> | null = null;

  constructor(
    adapter: GridAdapter<Actor>,
    actorTypes: ActorTypes<Actor>,
    ruleChecker: ActorMaker<Actor> | null,
  ) {
    this.adapter = adapter;
    this.actorTypes = actorTypes;
    this.ruleChecker = ruleChecker;
  }

  /** In row-major order. */
  get actors(): readonly Actor[] {
    this.#actors ??= this.adapter.list();
    return this.#actors;
  }

  /** To be called whenever the grid changes. */
  forget(): void {
    this.#actors = null;
  }

  /** Tells an observer of the changes that `work` makes, along with any that is watching already. */
  observing<Result>(observer: Observer<Actor>, work: () => Result): Result {
    const outer = this.startObserving(observer);
    try {
      return work();
    } finally {
      this.stopObserving(outer);
    }
  }

  /** Gives the observer that was watching already, for `stopObserving`. */
  startObserving(observer: Observer<Actor>): Observer<Actor> | null {
    const outer = this.#observer;
    this.#observe(outer ? both(outer, observer) : observer);
    return outer;
  }

  stopObserving(outer: Observer<Actor> | null): void {
    this.#observe(outer);
  }

  look(actor: Actor): ActorView | null {
    return this.adapter.look(actor, this.actorTypes.typeOf(actor));
  }

  /** As `look`, for a value that may be no actor at all. */
  lookAtAny(value: unknown): ActorView | null {
    return this.actorTypes.isActor(value) ? this.look(value) : null;
  }

  actorAt(cell: Cell): Actor | null {
    const actor = this.actors[this.#firstFrom(cell)];
    return actor && compareRowMajor(this.viewOf(actor), cell) === 0 ? actor : null;
  }

  actorWithId(id: number): Actor | null {
    return this.actors.find((actor) => this.viewOf(actor).id === id) ?? null;
  }

  /** The actor must be in the grid. */
  viewOf(actor: Actor): ActorView {
    return this.look(actor) as ActorView;
  }

  actorViews(area?: Area): ActorView[] {
    if (!area) return this.actors.map((actor) => this.viewOf(actor));
    const actorViews: ActorView[] = [];
    let index = this.#firstFrom(area);
    for (let actor = this.actors[index]; actor !== undefined; actor = this.actors[index]) {
      const actorView = this.viewOf(actor);
      if (actorView.row >= area.row + area.rows) break;
      if (actorView.col >= area.col && actorView.col < area.col + area.cols) {
        actorViews.push(actorView);
        index++;
      } else {
        // Leap to where the area begins again, on this row or the next.
        const row = actorView.col < area.col ? actorView.row : actorView.row + 1;
        index = Math.max(index + 1, this.#firstFrom({ row, col: area.col }));
      }
    }
    return actorViews;
  }

  stats(): Stats {
    const population = this.actors.length;
    const counts = new Map<string, number>();
    let rowSum = 0;
    let colSum = 0;
    for (const actor of this.actors) {
      const { actorType, row, col } = this.viewOf(actor);
      counts.set(actorType.type, (counts.get(actorType.type) ?? 0) + 1);
      rowSum += row;
      colSum += col;
    }
    const stats: Stats = { population };
    for (const type of [...counts.keys()].sort()) stats[`count.${type}`] = counts.get(type) ?? 0;
    if (population === 0) return stats;
    return { ...stats, meanRow: rowSum / population, meanCol: colSum / population };
  }

  #observe(observer: Observer<Actor> | null): void {
    this.#observer = observer;
    this.adapter.observe(observer);
  }

  /** The index of the first actor at or after a cell. */
  #firstFrom(cell: Cell): number {
    let low = 0;
    let high = this.actors.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareRowMajor(this.viewOf(this.actors[middle] as Actor), cell) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function both<Actor>(first: Observer<Actor>, second: Observer<Actor>): Observer<Actor> {
  return {
    willChange(actor) {
      first.willChange(actor);
      second.willChange(actor);
    },
    willLeave(actor) {
      first.willLeave(actor);
      second.willLeave(actor);
    },
  };
}
