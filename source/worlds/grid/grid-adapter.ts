import type { Color } from '../../engine/core/color.js';
import type { Cell, Size } from '../../engine/core/geometry.js';
import type { Observer } from '../../engine/core/observer.js';
import type { Random } from '../../engine/core/random.js';
import type { ActorData, Settings } from '../../formats/scene.js';
import type { Species } from '../actor-type.js';
import type { OnBreach } from '../violation.js';
import type { Fact, Sprite, Stats } from '../world.js';
import type { Setting, UserClass } from '../world-kind.js';
import type { Roster } from './actor-index.js';
import type { Cast } from './actor-types.js';
import type { TurnPlan } from './explain.js';

/**
 * The few things that an engine of many actors on a grid must offer. `HabitatWorld` builds the
 * whole `World` interface on them: events, explanations, edits, statistics and snapshots.
 */
export interface Habitat<Actor> {
  readonly population: number;
  /** The id that the next newcomer gets. */
  nextId: number;

  /** In row-major order. */
  list(): Actor[];
  at(cell: Cell): Actor | null;
  /** Null for an actor that is not in the habitat. */
  look(actor: Actor, species: Species): Sprite | null;
  /** One step. `giveTurn` calls the actor's `act`. */
  step(giveTurn: (actor: Actor) => void): void;
  /** The rules tell the observer just before any actor changes or leaves. */
  observe(observer: Observer<Actor> | null): void;

  /** The cell is empty. */
  add(actor: Actor, cell: Cell): void;
  /** Takes an actor out without its knowing, so that it does not count as a death. */
  erase(actor: Actor): void;
  setDirection?(actor: Actor, direction: number): void;
  setColor?(actor: Actor, color: Color | null): void;

  /** Those that the kind's `extraStats` names. */
  stats?(): Stats;
  figures?(): Fact[];
}

export interface Acting {
  act(): void;
}

/** What is fixed for a kind of habitat. */
export interface Ecology<Actor extends Acting> {
  readonly kind: string;
  readonly verbs: Verbs;
  settings(isBounded: boolean, classes: readonly UserClass[]): readonly Setting[];
  cast(settings: Settings, classes: readonly UserClass[]): Cast<Actor>;
  habitat(plot: Plot): Habitat<Actor>;
  /** By default, `seededRandom`. */
  generator?(seed: number, settings: Settings): Random;
  /** The methods that make up this actor's turn. With none, `act` is explained as a whole. */
  turnPlan?(actor: Actor): TurnPlan | undefined;
  /** The properties of the base class that a user's class must not hide. */
  readonly reservedNames?: readonly string[];
  referee?(onBreach: OnBreach): Referee<Actor>;
  /** The private fields of a built-in type, by their names in a world file. */
  memoryOf?(actor: Actor): Readonly<Record<string, number | Actor | null>>;
  remind?(actor: Actor, data: ActorData, actorWithId: (id: number) => Actor | null): void;
}

/** Calls `act` on an actor of a user's class, and holds its turn to the rules. */
export type Referee<Actor extends Acting> = (actor: Actor, roster: Roster<Actor>) => void;

/** What an empty habitat is made from. */
export interface Plot {
  readonly size: Size | null;
  readonly settings: Settings;
  readonly random: Random;
  readonly classes: readonly UserClass[];
}

/** How a kind says that an actor brought another about, and that it went. */
export interface Verbs {
  readonly added: string;
  readonly left: string;
}
