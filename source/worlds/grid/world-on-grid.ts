import { type Area, type Cell, isWithin, type Size } from '../../engine/core/geometry.js';
import type { Random } from '../../engine/core/random.js';
import { seededRandom } from '../../engine/core/seeds.js';
import type { Scene, Settings } from '../../formats/scene.js';
import { populationOf } from '../../formats/scene.js';
import type { Species } from '../actor-type.js';
import type { OnBreach } from '../violation.js';
import type { Edit, Fact, Inspection, Listener, Phase, Sprite, Stats, World } from '../world.js';
import { type UserClass, withFallbacks } from '../world-kind.js';
import { placeActor, placeActors, saveActor } from './actor-data.js';
import { Roster } from './actor-index.js';
import { ChangeLog } from './change-log.js';
import { describeChanges } from './describe-changes.js';
import { editActors, moveHouse } from './edits.js';
import { explainTurn } from './explain.js';
import type { Acting, Ecology } from './grid-adapter.js';
import { inspectActor } from './inspect.js';
import { Supervisor } from './rule-checker.js';
import { cellPicker } from './scatter.js';

/** A `World` of many actors on a grid, over any engine that offers a `Habitat`. */
export class HabitatWorld<Actor extends Acting> implements World {
  readonly edits = ['add', 'erase', 'turn', 'recolor', 'move', 'clear', 'configure'] as const;
  readonly ending = null;
  readonly random: Random;
  size: Size | null;
  seed: number;
  settings: Settings;
  stepCount: number;
  readonly #ecology: Ecology<Actor>;
  readonly #classes: readonly UserClass[];
  readonly #supervisor: Supervisor<Actor> | null;
  #roster: Roster<Actor>;
  #acting: Actor | null = null;

  constructor(
    ecology: Ecology<Actor>,
    scene: Scene,
    classes: readonly UserClass[],
    onBreach?: OnBreach,
  ) {
    this.#ecology = ecology;
    this.#classes = classes;
    this.#supervisor = onBreach ? new Supervisor(ecology, onBreach) : null;
    this.size = scene.size;
    this.seed = scene.seed;
    this.settings = this.#complete(scene.settings);
    this.stepCount = scene.step;
    this.random = this.#generator(scene.seed);
    this.#roster = this.#emptyRoster();
    this.#populate(scene);
    this.#settle();
  }

  get population(): number {
    return this.#roster.habitat.population;
  }

  get species(): readonly Species[] {
    return this.#roster.cast.roles;
  }

  get acting(): Sprite | null {
    if (this.#supervisor) return this.#supervisor.acting;
    return this.#acting && this.#roster.look(this.#acting);
  }

  step(listener?: Listener): void {
    try {
      this.#roster.habitat.step(listener ? this.#narrator(listener) : this.#takeTurn);
    } catch (error) {
      // A world whose step failed halfway may still be drawn.
      this.#roster.forget();
      throw error;
    }
    this.#settle();
    this.stepCount++;
  }

  sprites(area?: Area): Sprite[] {
    return this.#roster.sprites(area);
  }

  find(id: number): Sprite | null {
    const actor = this.#roster.actorWithId(id);
    return actor && this.#roster.look(actor);
  }

  inspect(cell: Cell): Inspection | null {
    const actor = this.#roster.actorAt(cell);
    return actor && inspectActor(actor, this.#roster, this.#ecology);
  }

  stats(): Stats {
    return { ...this.#roster.stats(), ...this.#roster.habitat.stats?.() };
  }

  figures(): readonly Fact[] {
    return this.#roster.habitat.figures?.() ?? [];
  }

  snapshot(): Scene {
    return {
      kind: this.#ecology.kind,
      size: this.size,
      seed: this.seed,
      settings: this.settings,
      actors: this.#roster.actors.map((actor) => saveActor(actor, this.#roster, this.#ecology)),
      add: [],
      step: this.stepCount,
      nextId: this.#roster.habitat.nextId,
      random: this.random.state,
    };
  }

  edit(edit: Edit): void {
    if (edit.action === 'configure') this.#configure(edit.size, edit.seed, edit.settings);
    else if (!('cell' in edit) || isWithin(this.size, edit.cell)) editActors(edit, this.#roster);
    this.#settle();
  }

  explain(id: number): Phase[] {
    const actor = this.#roster.actorWithId(id);
    return actor ? explainTurn(actor, this.#roster, this.#ecology, this.#takeTurn) : [];
  }

  readonly #takeTurn = (actor: Actor): void => {
    this.#acting = actor;
    if (this.#supervisor) this.#supervisor.takeTurn(actor, this.#roster);
    else actor.act();
  };

  /** Ends a step, an edit or the setting up. */
  #settle(): void {
    this.#acting = null;
    this.#roster.forget();
    this.#supervisor?.review(this.#roster);
  }

  #narrator(listener: Listener): (actor: Actor) => void {
    const roster = this.#roster;
    const log = new ChangeLog<Actor>((actor) => roster.look(actor));
    return (actor) => {
      // What built-in scenery does, which is to fade, is not worth telling.
      const { isScenery, isUsers } = roster.cast.roleOf(actor);
      if (!listener.isListening || (isScenery && !isUsers)) return this.#takeTurn(actor);
      const self = roster.spriteOf(actor);
      log.willChange(actor);
      roster.observing(log, () => this.#takeTurn(actor));
      for (const event of describeChanges(self, log.drain(), this.#ecology.verbs)) {
        listener.hear(event);
      }
    };
  }

  #populate(scene: Scene): void {
    const { actors, add, nextId = 1, random } = scene;
    const { habitat } = this.#roster;
    placeActors(actors, this.#roster, this.#ecology);
    habitat.nextId = actors.reduce(
      (next, { id = 0 }) => Math.max(next, id + 1),
      Math.max(nextId, habitat.nextId),
    );
    if (random !== undefined) this.random.state = random;

    const pickCell = cellPicker(this.size, populationOf(scene), this.random);
    for (const [type, count, color] of add) {
      for (let placed = 0; placed < count; ) {
        const { row, col } = pickCell();
        if (habitat.at({ row, col }) !== null) continue;
        placeActor({ type, row, col, color }, this.#roster);
        placed++;
      }
    }
  }

  #configure(size: Size | null, seed: number, settings: Settings): void {
    const oldRoster = this.#roster;
    this.size = size;
    this.settings = this.#complete(settings);
    this.#roster = this.#emptyRoster();
    moveHouse(oldRoster, this.#roster, size);
    if (seed !== this.seed) this.random.state = this.#generator(seed).state;
    this.seed = seed;
  }

  #generator(seed: number): Random {
    return this.#ecology.generator?.(seed, this.settings) ?? seededRandom(seed);
  }

  #complete(settings: Settings): Settings {
    return withFallbacks(this.#ecology.settings(this.size !== null, this.#classes), settings);
  }

  #emptyRoster(): Roster<Actor> {
    const { size, settings, random } = this;
    return new Roster(
      this.#ecology.habitat({ size, settings, random, classes: this.#classes }),
      this.#ecology.cast(settings, this.#classes),
      this.#supervisor,
    );
  }
}
