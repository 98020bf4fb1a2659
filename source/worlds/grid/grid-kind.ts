import type { Random } from '../../engine/core/random.js';
import type { ActorData, Settings } from '../../formats/scene.js';
import type { StudentClass } from '../student-class.js';
import type { TurnFacts } from '../student-hooks.js';
import type { Setting, ShownFacts } from '../world-kind.js';
import type { ActorTypes } from './actor-types.js';
import type { Verbs } from './describe-changes.js';
import type { Acting, AdapterOptions, GridAdapter } from './grid-adapter.js';

/** What is fixed for a kind of grid. */
export interface GridKind<Actor extends Acting> extends TurnFacts<Actor> {
  readonly kind: string;
  readonly verbs: Verbs;
  settings(isBounded: boolean, classes: readonly StudentClass[]): readonly Setting[];
  actorTypes(settings: Settings, classes: readonly StudentClass[]): ActorTypes<Actor>;
  adapter(plot: AdapterOptions): GridAdapter<Actor>;
  factsOf(shown: object): ShownFacts | undefined;
  /** By default, `seededRandom`. */
  generator?(seed: number, settings: Settings): Random;
  /** The private fields of a built-in type, by their names in a world file. */
  saveState?(actor: Actor): Readonly<Record<string, number | Actor | null>>;
  restoreState?(actor: Actor, data: ActorData, actorWithId: (id: number) => Actor | null): void;
}
