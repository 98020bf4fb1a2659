import type { Color } from '../../engine/core/color.js';
import type { Cell } from '../../engine/core/geometry.js';
import type { Observer } from '../../engine/core/observer.js';
import {
  Actor,
  ActorWorld,
  BoundedGrid,
  type Grid,
  Location,
  UnboundedGrid,
} from '../../engine/gridworld/index.js';
import type { ActorType, ActorView } from '../actor-type.js';
import type { AdapterOptions, GridAdapter } from '../grid/grid-adapter.js';
import { spyOn } from '../grid/methods.js';

// Drawing and editing use Actor's own methods, never a subclass's overrides of them.
const base = Actor.prototype;

export class GridWorldAdapter implements GridAdapter<Actor> {
  readonly #grid: Grid;
  readonly #world: ActorWorld;

  constructor({ size, random, classes }: AdapterOptions) {
    this.#grid = size === null ? new UnboundedGrid() : new BoundedGrid(size.rows, size.cols);
    this.#grid.random = random;
    if (classes.length > 0) freezeLocations(this.#grid);
    this.#world = new ActorWorld(this.#grid);
  }

  get population(): number {
    return this.#grid.population;
  }

  get nextId(): number {
    return this.#grid.nextId;
  }

  set nextId(id: number) {
    this.#grid.nextId = id;
  }

  list(): Actor[] {
    return this.#grid.getActors();
  }

  at({ row, col }: Cell): Actor | null {
    return this.#grid.get(new Location(row, col));
  }

  look(actor: Actor, actorType: ActorType): ActorView | null {
    if (base.getGrid.call(actor) !== this.#grid) return null;
    const { row, col } = Actor.cellOf(actor);
    return {
      id: Actor.idOf(actor),
      actorType,
      glyph: actorType.glyph,
      row,
      col,
      direction: base.getDirection.call(actor),
      color: base.getColor.call(actor)?.rgb ?? null,
    };
  }

  step(giveTurn: (actor: Actor) => void): void {
    this.#world.step(giveTurn);
  }

  observe(observer: Observer<Actor> | null): void {
    this.#grid.observer = observer;
  }

  add(actor: Actor, { row, col }: Cell): void {
    actor.putSelfInGrid(this.#grid, new Location(row, col));
  }

  attach(actor: Actor, { row, col }: Cell): void {
    base.putSelfInGrid.call(actor, this.#grid, new Location(row, col));
  }

  parts(): Record<string, object> {
    return { grid: this.#grid };
  }

  erase(actor: Actor): void {
    base.removeSelfFromGrid.call(actor);
  }

  setDirection(actor: Actor, direction: number): void {
    base.setDirection.call(actor, direction);
  }

  setColor(actor: Actor, color: Color | null): void {
    base.setColor.call(actor, color);
  }
}

/** Makes `actor.location.row++` an error. Freezing is slow, so only users' worlds do it. */
function freezeLocations(grid: Grid): void {
  spyOn(grid, 'put', (proceed, [location]) => {
    Object.freeze(location);
    return proceed();
  });
}
