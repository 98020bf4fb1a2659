import { type Area, type Cell, compareRowMajor } from '../../engine/core/geometry.js';
import type { Observer } from '../../engine/core/observer.js';
import type { Sprite, Stats } from '../world.js';
import type { Cast } from './actor-types.js';
import type { Acting, Habitat } from './grid-adapter.js';
import type { Supervisor } from './rule-checker.js';

/**
 * Answers questions about who is where. It lists the habitat once between changes, so drawing a
 * frame never searches a slow storage, nor runs a user's.
 */
export class Roster<Actor extends Acting> {
  readonly habitat: Habitat<Actor>;
  readonly cast: Cast<Actor>;
  readonly supervisor: Supervisor<Actor> | null;
  #actors: Actor[] | null = null;
  #observer: Observer<Actor> | null = null;

  constructor(habitat: Habitat<Actor>, cast: Cast<Actor>, supervisor: Supervisor<Actor> | null) {
    this.habitat = habitat;
    this.cast = cast;
    this.supervisor = supervisor;
  }

  /** In row-major order. */
  get actors(): readonly Actor[] {
    this.#actors ??= this.habitat.list();
    return this.#actors;
  }

  /** To be called whenever the habitat changes. */
  forget(): void {
    this.#actors = null;
  }

  /** Tells an observer of the changes that `work` makes, along with any that is watching already. */
  observing<Result>(observer: Observer<Actor>, work: () => Result): Result {
    const outer = this.#observer;
    this.#observe(outer ? both(outer, observer) : observer);
    try {
      return work();
    } finally {
      this.#observe(outer);
    }
  }

  look(actor: Actor): Sprite | null {
    return this.habitat.look(actor, this.cast.roleOf(actor));
  }

  /** As `look`, for a value that may be no actor at all. */
  lookAtAny(value: unknown): Sprite | null {
    return this.cast.isActor(value) ? this.look(value) : null;
  }

  actorAt(cell: Cell): Actor | null {
    const actor = this.actors[this.#firstFrom(cell)];
    return actor && compareRowMajor(this.spriteOf(actor), cell) === 0 ? actor : null;
  }

  actorWithId(id: number): Actor | null {
    return this.actors.find((actor) => this.spriteOf(actor).id === id) ?? null;
  }

  /** The actor must be in the habitat. */
  spriteOf(actor: Actor): Sprite {
    return this.look(actor) as Sprite;
  }

  sprites(area?: Area): Sprite[] {
    if (!area) return this.actors.map((actor) => this.spriteOf(actor));
    const sprites: Sprite[] = [];
    let index = this.#firstFrom(area);
    for (let actor = this.actors[index]; actor !== undefined; actor = this.actors[index]) {
      const sprite = this.spriteOf(actor);
      if (sprite.row >= area.row + area.rows) break;
      if (sprite.col >= area.col && sprite.col < area.col + area.cols) {
        sprites.push(sprite);
        index++;
      } else {
        // Leap to where the area begins again, on this row or the next.
        const row = sprite.col < area.col ? sprite.row : sprite.row + 1;
        index = Math.max(index + 1, this.#firstFrom({ row, col: area.col }));
      }
    }
    return sprites;
  }

  stats(): Stats {
    const population = this.actors.length;
    const counts = new Map<string, number>();
    let rowSum = 0;
    let colSum = 0;
    for (const actor of this.actors) {
      const { species, row, col } = this.spriteOf(actor);
      counts.set(species.type, (counts.get(species.type) ?? 0) + 1);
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
    this.habitat.observe(observer);
  }

  /** The index of the first actor at or after a cell. */
  #firstFrom(cell: Cell): number {
    let low = 0;
    let high = this.actors.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareRowMajor(this.spriteOf(this.actors[middle] as Actor), cell) < 0) low = middle + 1;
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
