import type { Random } from '../../engine/core/random.js';
import type { ActorData, Settings } from '../../formats/scene.js';
import type { OnViolation } from '../violation.js';
import type { Setting, StudentClass } from '../world-kind.js';
import type { ActorIndex } from './actor-index.js';
import type { ActorTypes } from './actor-types.js';
import type { Verbs } from './describe-changes.js';
import type { Acting, AdapterOptions, GridAdapter } from './grid-adapter.js';
import type { TurnPlan } from './phase-reports.js';

/** What is fixed for a kind of grid. */
export interface GridKind<Actor extends Acting> {
  readonly kind: string;
  readonly verbs: Verbs;
  settings(isBounded: boolean, classes: readonly StudentClass[]): readonly Setting[];
  actorTypes(settings: Settings, classes: readonly StudentClass[]): ActorTypes<Actor>;
  adapter(plot: AdapterOptions): GridAdapter<Actor>;
  /** By default, `seededRandom`. */
  generator?(seed: number, settings: Settings): Random;
  /** The methods that make up this actor's turn. With none, `act` is explained as a whole. */
  turnPlan?(actor: Actor): TurnPlan | undefined;
  /** The properties of the base class that a user's class must not hide. */
  readonly reservedNames?: readonly string[];
  checkedTurn?(onViolation: OnViolation): CheckedTurn<Actor>;
  /** The private fields of a built-in type, by their names in a world file. */
  saveState?(actor: Actor): Readonly<Record<string, number | Actor | null>>;
  restoreState?(actor: Actor, data: ActorData, actorWithId: (id: number) => Actor | null): void;
}

/** Calls `act` on an actor of a user's class, and holds its turn to the rules. */
export type CheckedTurn<Actor extends Acting> = (
  actor: Actor,
  actorIndex: ActorIndex<Actor>,
) => void;
