// When marks are given, a wrong answer from one phase is put right before the next phase gets it,
// as a marker carries an error forward. So the slip costs only its own criterion.
import { type Actor, type Critter, Location } from '../../engine/gridworld/index.js';
import { Overtime } from '../../student-code/watchdog.js';
import type { ActorView } from '../../worlds/actor-type.js';
import type { GridState } from '../boards/grid-state.js';
import type { Answer, CritterPhase } from './answers.js';
import { faultIn, type RightCells } from './comparisons.js';

export interface Help {
  readonly rightAnswers: Partial<Record<CritterPhase, (self: ActorView) => RightCells>>;
  /** What `processActors` is given, whatever `getActors` returns. */
  readonly imposedActors?: (board: GridState, self: ActorView) => readonly ActorView[];
  /** Phases that never end, and so are not run. */
  readonly skipped: ReadonlySet<string>;
  /** Phases that throw. They are still run, since later ones may need what they do until then. */
  readonly forgiven: ReadonlySet<string>;
  readonly BuiltIn: new () => Critter;
}

/** Runs a phase, with something to go on with if it is known to fail. */
export function resultOf(
  help: Help,
  critter: Actor,
  phase: CritterPhase,
  argument: unknown,
  proceed: () => unknown,
): unknown {
  try {
    if (!help.skipped.has(phase)) return proceed();
  } catch (error) {
    if (!help.forgiven.has(phase) || error instanceof Overtime) throw error;
  }
  return standInResult(help, critter, phase, argument);
}

function standInResult(
  { BuiltIn }: Help,
  critter: Actor,
  phase: CritterPhase,
  argument: unknown,
): unknown {
  if (phase === 'selectMoveLocation') return BuiltIn.prototype[phase].call(critter, argument);
  return [];
}

/** The list to pass on in place of an answer, unless that will do. */
export function correction(
  help: Help,
  critter: Actor,
  phase: CritterPhase,
  answer: Answer,
): unknown[] | undefined {
  const { board } = answer;
  const [grid, place] = [critter.getGrid(), critter.getLocation()];
  const self = place && board.at(place);
  if (!grid || !self) return undefined;
  const wanted = help.rightAnswers[phase]?.(self);
  const imposed = phase === 'getActors' ? help.imposedActors?.(board, self) : undefined;
  const cells = imposed ?? (wanted && faultIn(answer, wanted) ? wanted.needed(board) : undefined);
  const locations = cells?.map(({ row, col }) => new Location(row, col));
  return phase === 'getActors' ? locations?.map((location) => grid.get(location)) : locations;
}
